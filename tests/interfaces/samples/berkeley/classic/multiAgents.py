"""As most students write it: a function for each side, and a loop of its own for the root."""

import random

import util
from game import Agent, Directions
from pacman import GameState
from util import manhattanDistance


def scoreEvaluationFunction(currentGameState: GameState):
    return currentGameState.getScore()


class MultiAgentSearchAgent(Agent):
    def __init__(self, evalFn="scoreEvaluationFunction", depth="2"):
        self.index = 0
        self.evaluationFunction = util.lookup(evalFn, globals())
        self.depth = int(depth)

    def isLeaf(self, state, depth):
        return state.isWin() or state.isLose() or depth == self.depth

    def following(self, state, agent, depth):
        if agent == state.getNumAgents() - 1:
            return 0, depth + 1
        return agent + 1, depth


class MinimaxAgent(MultiAgentSearchAgent):
    def combine(self, values):
        return min(values)

    def value(self, state, agent, depth):
        if self.isLeaf(state, depth):
            return self.evaluationFunction(state)
        values = [
            self.value(state.generateSuccessor(agent, action), *self.following(state, agent, depth))
            for action in state.getLegalActions(agent)
        ]
        if agent == 0:
            return max(values, default=float("-inf"))
        return self.combine(values) if values else float("inf")

    def getAction(self, gameState: GameState):
        actions = gameState.getLegalActions(0)
        scores = [self.value(gameState.generateSuccessor(0, action), 1, 0) for action in actions]
        return actions[scores.index(max(scores))]


class ExpectimaxAgent(MinimaxAgent):
    def combine(self, values):
        return sum(values) / len(values)


class AlphaBetaAgent(MultiAgentSearchAgent):
    def value(self, state, agent, depth, alpha, beta):
        if self.isLeaf(state, depth):
            return self.evaluationFunction(state)
        search = self.maxValue if agent == 0 else self.minValue
        return search(state, agent, depth, alpha, beta)

    def maxValue(self, state, agent, depth, alpha, beta):
        v = float("-inf")
        for action in state.getLegalActions(agent):
            child = state.generateSuccessor(agent, action)
            v = max(v, self.value(child, *self.following(state, agent, depth), alpha, beta))
            if v > beta:
                return v
            alpha = max(alpha, v)
        return v

    def minValue(self, state, agent, depth, alpha, beta):
        v = float("inf")
        for action in state.getLegalActions(agent):
            child = state.generateSuccessor(agent, action)
            v = min(v, self.value(child, *self.following(state, agent, depth), alpha, beta))
            if v < alpha:
                return v
            beta = min(beta, v)
        return v

    def getAction(self, gameState):
        best, choice = float("-inf"), Directions.STOP
        for action in gameState.getLegalActions(0):
            score = self.value(gameState.generateSuccessor(0, action), 1, 0, best, float("inf"))
            if score > best:
                best, choice = score, action
        return choice
