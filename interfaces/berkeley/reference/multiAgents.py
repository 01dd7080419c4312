"""A solution to the game searches, in the signatures of the Pac-Man projects."""

from math import inf

from game import Agent


class MultiAgentSearchAgent(Agent):
    def __init__(self, depth=2):
        super().__init__(index=0)
        self.depth = int(depth)
        self.evaluationFunction = lambda gameState: gameState.getScore()

    def getAction(self, gameState):
        return self.search(gameState, 0, -inf, inf)[1]

    def search(self, state, ply, alpha, beta):
        """The state's value, and the action that achieves it."""
        rounds, agent = divmod(ply, state.getNumAgents())
        if rounds == self.depth or state.isWin() or state.isLose():
            return self.evaluationFunction(state), None
        options = []
        for action in state.getLegalActions(agent):
            value, _ = self.search(state.generateSuccessor(agent, action), ply + 1, alpha, beta)
            options.append((value, action))
            alpha, beta = (alpha, min(beta, value)) if agent else (max(alpha, value), beta)
            if self.prunes and alpha > beta:
                break
        if agent:
            return self.ghost([value for value, _ in options]), None
        return max(options, key=lambda option: option[0])


class MinimaxAgent(MultiAgentSearchAgent):
    prunes, ghost = False, min


class AlphaBetaAgent(MultiAgentSearchAgent):
    prunes, ghost = True, min


class ExpectimaxAgent(MultiAgentSearchAgent):
    prunes = False

    def ghost(self, values):
        return sum(values) / len(values)
