"""The course's search.py, edited in place: own Node, and module-level examples."""

import heapq
import itertools
import random
import sys
from collections import deque

from utils import *


class Problem:
    def __init__(self, initial, goal=None):
        self.initial, self.goal = initial, goal

    def goal_test(self, state):
        return is_in(state, self.goal) if isinstance(self.goal, list) else state == self.goal


class Node:
    def __init__(self, state, parent=None, action=None, path_cost=0):
        self.state, self.parent, self.action, self.path_cost = state, parent, action, path_cost
        self.depth = parent.depth + 1 if parent else 0

    def __lt__(self, other):
        return self.state < other.state

    def __eq__(self, other):
        return isinstance(other, Node) and self.state == other.state

    def __hash__(self):
        return hash(self.state)

    def expand(self, problem):
        for a in problem.actions(self.state):
            s = problem.result(self.state, a)
            yield Node(s, self, a, problem.path_cost(self.path_cost, self.state, a, s))


def depth_first_graph_search(problem):
    frontier, explored = [Node(problem.initial)], set()
    while frontier:
        node = frontier.pop()
        if problem.goal_test(node.state):
            return node
        explored.add(node.state)
        frontier.extend(
            c for c in node.expand(problem) if c.state not in explored and c not in frontier
        )
    return None


def breadth_first_graph_search(problem):
    return ordered(problem, lambda n: n.depth)


def iterative_deepening_search(problem):
    def dls(node, limit):
        if problem.goal_test(node.state):
            return node
        if limit == 0:
            return "cutoff"
        out = None
        for child in node.expand(problem):
            r = dls(child, limit - 1)
            if r == "cutoff":
                out = r
            elif r is not None:
                return r
        return out

    for limit in itertools.count():
        r = dls(Node(problem.initial), limit)
        if r != "cutoff":
            return r


def ordered(problem, f):
    root = Node(problem.initial)
    heap, closed = [(f(root), root)], set()
    while heap:
        _, node = heapq.heappop(heap)
        if problem.goal_test(node.state):
            return node
        if node.state not in closed:
            closed.add(node.state)
            for c in node.expand(problem):
                heapq.heappush(heap, (f(c), c))


def uniform_cost_search(problem):
    return ordered(problem, lambda n: n.path_cost)


def greedy_best_first_graph_search(problem, h=None):
    return ordered(problem, h or problem.h)


def astar_search(problem, h=None):
    h = h or problem.h
    return ordered(problem, lambda n: n.path_cost + h(n))


class EightPuzzle(Problem):
    pass


EAST, NORTH = orientations[0], orientations[1]
LIMIT = np.inf
