"""Each agent looks `self.depth` rounds ahead, and returns Pac-Man's best action. See README.md."""

import util
from game import Agent


class MultiAgentSearchAgent(Agent):
    def __init__(self, depth=2):
        super().__init__(index=0)
        self.depth = int(depth)
        self.evaluationFunction = lambda gameState: gameState.getScore()


class MinimaxAgent(MultiAgentSearchAgent):
    def getAction(self, gameState):
        """Return a best action against ghosts that play as well as they can."""
        util.raiseNotDefined()


class AlphaBetaAgent(MultiAgentSearchAgent):
    def getAction(self, gameState):
        """Return a minimax action, skipping every state that cannot change it."""
        util.raiseNotDefined()


class ExpectimaxAgent(MultiAgentSearchAgent):
    def getAction(self, gameState):
        """Return a best action against ghosts whose legal actions are all equally likely."""
        util.raiseNotDefined()
