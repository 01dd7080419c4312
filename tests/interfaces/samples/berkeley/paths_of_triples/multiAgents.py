import math
import random
import sys

import util
from game import Agent, Directions
from pacman import GameState
from util import manhattanDistance


class ReflexAgent(Agent):
    def getAction(self, gameState: GameState):
        return random.choice(gameState.getLegalActions())


def scoreEvaluationFunction(currentGameState: GameState):
    return currentGameState.getScore()


class MultiAgentSearchAgent(Agent):
    def __init__(self, evalFn="scoreEvaluationFunction", depth="2"):
        self.index = 0
        self.evaluationFunction = util.lookup(evalFn, globals())
        self.depth = int(depth)


def deepen(agent, state, who, depth, fold):
    if state.isWin() or state.isLose() or depth == 0:
        return agent.evaluationFunction(state), None
    last = who == state.getNumAgents() - 1
    scores = util.Counter()
    for a in state.getLegalActions(who):
        scores[a] = deepen(
            agent, state.generateSuccessor(who, a), 0 if last else who + 1, depth - last, fold
        )[0]
    if who == 0:
        return scores[scores.argMax()], scores.argMax()
    return fold(scores), None


class MinimaxAgent(MultiAgentSearchAgent):
    def getAction(self, gameState):
        return deepen(self, gameState, 0, self.depth, lambda c: min(c.values()))[1]


class AlphaBetaAgent(MultiAgentSearchAgent):
    def getAction(self, gameState):
        alpha, choice = -math.inf, None
        for a in gameState.getLegalPacmanActions():
            v = self.walk(gameState.generateSuccessor(0, a), 1, alpha, math.inf)
            if v > alpha:
                alpha, choice = v, a
        return choice

    def walk(self, s, ply, alpha, beta):
        depth, who = divmod(ply, s.getNumAgents())
        if depth >= self.depth or not s.getLegalActions(who):
            return self.evaluationFunction(s)
        for a in s.getLegalActions(who):
            v = self.walk(s.generateSuccessor(who, a), ply + 1, alpha, beta)
            if who == 0:
                alpha = max(alpha, v)
            else:
                beta = min(beta, v)
            if alpha >= beta:
                break
        return alpha if who == 0 else beta


class ExpectimaxAgent(MultiAgentSearchAgent):
    def getAction(self, gameState):
        return deepen(self, gameState, 0, self.depth, lambda c: c.totalCount() / float(len(c)))[1]
