"""The fourth edition as printed: a table of reached states, and no check for stale entries."""

import heapq
import itertools
import math
from collections import deque


class Node:
    def __init__(self, state, parent=None, action=None, path_cost=0):
        self.__dict__.update(state=state, parent=parent, action=action, path_cost=path_cost)

    def __len__(self):
        return 0 if self.parent is None else 1 + len(self.parent)

    def __lt__(self, other):
        return self.path_cost < other.path_cost


failure = Node("failure", path_cost=math.inf)
cutoff = Node("cutoff", path_cost=math.inf)


def expand(problem, node):
    for a in problem.actions(node.state):
        t = problem.result(node.state, a)
        yield Node(t, node, a, node.path_cost + problem.action_cost(node.state, a, t))


def best_first_search(problem, f):
    root = Node(problem.initial)
    heap, reached = [(f(root), root)], {root.state: root}
    while heap:
        node = heapq.heappop(heap)[1]
        if problem.is_goal(node.state):
            return node
        for c in expand(problem, node):
            if c.state not in reached or c.path_cost < reached[c.state].path_cost:
                reached[c.state] = c
                heapq.heappush(heap, (f(c), c))
    return failure


def uniform_cost_search(problem):
    return best_first_search(problem, lambda n: n.path_cost)


def astar_search(problem, h=None):
    h = h or problem.h
    return best_first_search(problem, lambda n: n.path_cost + h(n))


def greedy_bfs(problem, h=None):
    return best_first_search(problem, h or problem.h)


def breadth_first_search(problem):
    return best_first_search(problem, len)


def on_path(node):
    up = node.parent
    while up is not None:
        if up.state == node.state:
            return True
        up = up.parent
    return False


def depth_first_search(problem):
    stack, seen = [Node(problem.initial)], set()
    while stack:
        n = stack.pop()
        if problem.is_goal(n.state):
            return n
        if n.state not in seen:
            seen.add(n.state)
            stack.extend(expand(problem, n))
    return failure


def iterative_deepening_search(problem):
    for limit in itertools.count(1):
        stack, result = [Node(problem.initial)], failure
        while stack:
            n = stack.pop()
            if problem.is_goal(n.state):
                return n
            if len(n) >= limit:
                result = cutoff
            elif not on_path(n):
                stack.extend(expand(problem, n))
        if result != cutoff:
            return result


def minimax_search(game, state):
    player = state.to_move

    def go(s, pick):
        if game.is_terminal(s):
            return game.utility(s, player), None
        return pick(
            ((go(game.result(s, a), min if pick is max else max)[0], a) for a in game.actions(s)),
            key=lambda p: p[0],
        )

    return go(state, max)


def alphabeta_search(game, state):
    return h_alphabeta_search(game, state, lambda *_: False, None)


def h_alphabeta_search(game, state, cutoff=lambda game, s, depth: depth > 6, h=lambda s, p: 0):
    player = state.to_move

    def go(s, a, b, depth):
        if game.is_terminal(s):
            return game.utility(s, player), None
        if cutoff(game, s, depth):
            return h(s, player), None
        mine = depth % 2 == 0
        v, move = (-math.inf if mine else math.inf), None
        for m in game.actions(s):
            w, _ = go(game.result(s, m), a, b, depth + 1)
            if mine and w > v:
                v, move, a = w, m, max(a, w)
            if not mine and w < v:
                v, move, b = w, m, min(b, w)
            if a >= b:
                break
        return v, move

    return go(state, -math.inf, math.inf, 0)
