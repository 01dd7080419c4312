"""The fourth edition: other methods, a node that stands for failure, and the game comes first."""

import heapq
import math
from collections import namedtuple
from itertools import count

Node = namedtuple("Node", "state parent action path_cost depth", defaults=(None, None, 0, 0))
failure = Node("failure", path_cost=math.inf)


def expand(problem, node):
    for action in problem.actions(node.state):
        state = problem.result(node.state, action)
        cost = node.path_cost + problem.action_cost(node.state, action, state)
        yield Node(state, node, action, cost, node.depth + 1)


def best_first_search(problem, f):
    ages, closed = count(), set()
    heap = [(0, 0, Node(problem.initial))]
    while heap:
        node = heapq.heappop(heap)[2]
        if problem.is_goal(node.state):
            return node
        if node.state not in closed:
            closed.add(node.state)
            for child in expand(problem, node):
                heapq.heappush(heap, (f(child), -next(ages), child))
    return failure


def depth_first_search(problem):
    return best_first_search(problem, lambda node: -node.depth)


def breadth_first_search(problem):
    return best_first_search(problem, lambda node: node.depth)


def uniform_cost_search(problem):
    return best_first_search(problem, lambda node: node.path_cost)


def greedy_bfs(problem, h=None):
    return best_first_search(problem, h or problem.h)


def astar_search(problem, h=None):
    return best_first_search(problem, lambda node: node.path_cost + (h or problem.h)(node))


def iterative_deepening_search(problem):
    def within(node, limit):
        yield node
        if node.depth < limit:
            for child in expand(problem, node):
                yield from within(child, limit)

    for limit in count():
        deepest = 0
        for node in within(Node(problem.initial), limit):
            if problem.is_goal(node.state):
                return node
            deepest = max(deepest, node.depth)
        if deepest < limit:
            return failure


def h_alphabeta_search(game, state, cutoff=None, h=None, prunes=True):
    player = state.to_move

    def search(state, depth, alpha, beta):
        sign = 1 if state.to_move == player else -1
        if game.is_terminal(state):
            return sign * game.utility(state, player), None
        if cutoff and cutoff(game, state, depth):
            return sign * h(state, player), None
        choice = None
        for move in game.actions(state):
            window = (-beta, -alpha) if prunes else (-math.inf, math.inf)
            value = -search(game.result(state, move), depth + 1, *window)[0]
            if value > alpha:
                alpha, choice = value, move
            if alpha >= beta:
                break
        return alpha, choice

    return search(state, 0, -math.inf, math.inf)


def alphabeta_search(game, state):
    return h_alphabeta_search(game, state)


def minimax_search(game, state):
    return h_alphabeta_search(game, state, prunes=False)
