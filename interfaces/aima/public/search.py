"""Stands in for the AIMA code's `search`: its two classes, and none of its searches."""

import sys
from collections import deque

from utils import *

infinity = math.inf


class Problem:
    def __init__(self, initial, goal=None):
        self.initial, self.goal = initial, goal

    def actions(self, state):
        raise NotImplementedError

    def result(self, state, action):
        raise NotImplementedError

    def goal_test(self, state):
        return state in self.goal if isinstance(self.goal, list) else state == self.goal

    def path_cost(self, c, state1, action, state2):
        return c + 1


class Node:
    """A state, and the way to it. Nodes are equal, and ordered, by their states alone."""

    def __init__(self, state, parent=None, action=None, path_cost=0):
        self.state, self.parent, self.action, self.path_cost = state, parent, action, path_cost
        self.depth = 0 if parent is None else parent.depth + 1

    def child_node(self, problem, action):
        there = problem.result(self.state, action)
        cost = problem.path_cost(self.path_cost, self.state, action, there)
        return Node(there, parent=self, action=action, path_cost=cost)

    def expand(self, problem):
        return list(map(functools.partial(self.child_node, problem), problem.actions(self.state)))

    def path(self):
        """The nodes from the root to this one."""
        nodes = deque([self])
        while nodes[0].parent is not None:
            nodes.appendleft(nodes[0].parent)
        return list(nodes)

    def solution(self):
        """The actions from the root to this node."""
        return [node.action for node in self.path() if node.parent is not None]

    def __eq__(self, other):
        return self.state == other.state if isinstance(other, Node) else NotImplemented

    def __lt__(self, other):
        return self.state < other.state

    def __hash__(self):
        return hash(self.state)

    def __repr__(self):
        return f"Node({self.state!r})"
