"""Counts plies down, tests for the end by the legal actions, and breaks ties at random."""

import math
import random

from game import Agent


class Searcher(Agent):
    def __init__(self, depth="2"):
        self.depth = int(depth)

    def value(self, state, agent, plies):
        if plies == 0 or not state.getLegalActions(0):
            return self.evaluationFunction(state)
        children = [state.getNextState(agent, move) for move in state.getLegalActions(agent)]
        after = (agent + 1) % state.getNumAgents()
        values = [self.value(child, after, plies - 1) for child in children]
        return self.ghost(values) if agent else max(values)

    def getAction(self, gameState):
        moves = gameState.getLegalActions()
        if len(moves) == 1:
            return moves[0]
        plies = self.depth * gameState.getNumAgents() - 1
        values = [self.value(gameState.generatePacmanSuccessor(m), 1, plies) for m in moves]
        return random.choice([move for move, v in zip(moves, values) if v == max(values)])


class MinimaxAgent(Searcher):
    ghost = min


class ExpectimaxAgent(Searcher):
    def ghost(self, values):
        return sum(value * (1.0 / len(values)) for value in values)


class AlphaBetaAgent(Searcher):
    def getAction(self, gameState):
        def search(state, ply, alpha, beta):
            agent, move = ply % state.getNumAgents(), None
            if ply == self.depth * state.getNumAgents() or state.isLose() or state.isWin():
                return self.evaluationFunction(state), None
            for action in reversed(state.getLegalActions(agent)):
                value = search(state.generateChild(agent, action), ply + 1, alpha, beta)[0]
                if agent == 0 and value > alpha:
                    alpha, move = value, action
                elif agent and value < beta:
                    beta = value
                if alpha >= beta:
                    break
            return (beta if agent else alpha), move

        return search(gameState, 0, -math.inf, math.inf)[1]
