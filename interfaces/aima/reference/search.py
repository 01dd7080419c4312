"""A solution to the path searches, in the signatures of the AIMA code."""

import heapq
from itertools import count

from search import Node


def _by_priority(problem, priority):
    ages, expanded = count(), set()
    frontier = [(0, 0, Node(problem.initial))]
    while frontier:
        node = heapq.heappop(frontier)[-1]
        if problem.goal_test(node.state):
            return node
        if node.state not in expanded:
            expanded.add(node.state)
            for child in node.expand(problem):
                heapq.heappush(frontier, (priority(child), next(ages), child))
    return None


def depth_first_graph_search(problem):
    return _by_priority(problem, lambda node: -node.depth)


def breadth_first_graph_search(problem):
    return _by_priority(problem, lambda node: node.depth)


def uniform_cost_search(problem):
    return _by_priority(problem, lambda node: node.path_cost)


def greedy_best_first_graph_search(problem, h):
    return _by_priority(problem, h)


def astar_search(problem, h=None):
    return _by_priority(problem, lambda node: node.path_cost + (h or problem.h)(node))


def iterative_deepening_search(problem):
    for limit in count():
        waiting, was_cut_off = [Node(problem.initial)], False
        while waiting:
            node = waiting.pop()
            if problem.goal_test(node.state):
                return node
            if node.depth == limit:
                was_cut_off = True
            else:
                waiting += [child for child in node.expand(problem) if child not in node.path()]
        if not was_cut_off:
            return None
