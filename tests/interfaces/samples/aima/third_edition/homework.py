"""One file of any name, which takes its tools from the textbook's modules."""

import numpy as np
from search import *


def depth_first_graph_search(problem):
    stack, reached = [Node(problem.initial)], {problem.initial}
    while stack:
        node = stack.pop()
        if problem.goal_test(node.state):
            return node
        for child in node.expand(problem):
            if child.state not in reached:
                reached.add(child.state)
                stack.append(child)


def breadth_first_graph_search(problem):
    queue, done = deque([Node(problem.initial)]), set()
    while queue:
        node = queue.popleft()
        if problem.goal_test(node.state):
            return node
        done.add(node.state)
        queue.extend([n for n in node.expand(problem) if n.state not in done and n not in queue])
    return None


def limited(problem, node, left):
    if problem.goal_test(node.state):
        return node
    if not left:
        return "cutoff"
    outcome = None
    for child in node.expand(problem):
        found = limited(problem, child, left - 1)
        if isinstance(found, Node):
            return found
        outcome = outcome or found
    return outcome


def iterative_deepening_search(problem):
    limit = 0
    while (found := limited(problem, Node(problem.initial), limit)) == "cutoff":
        limit += 1
    return found


def best_first_graph_search(problem, f, display=False):
    f = memoize(f, "f")
    waiting, done = PriorityQueue("min", f), set()
    waiting.append(Node(problem.initial))
    while waiting:
        node = waiting.pop()
        if problem.goal_test(node.state):
            return node
        done.add(node.state)
        for child in node.expand(problem):
            if child in waiting and f(child) < waiting[child]:
                del waiting[child]
            if child not in waiting and child.state not in done:
                waiting.append(child)
    return None


greedy_best_first_graph_search = best_first_graph_search


def uniform_cost_search(problem, display=False):
    return best_first_graph_search(problem, lambda node: node.path_cost)


def astar_search(problem, h=None, display=False):
    h = h or problem.h
    return best_first_graph_search(problem, lambda node: node.path_cost + h(node))


def minmax_decision(state, game):
    me = game.to_move(state)

    def worth(state, pick, then):
        if game.terminal_test(state):
            return game.utility(state, me)
        return pick(worth(game.result(state, move), then, pick) for move in game.actions(state))

    return max(game.actions(state), key=lambda move: worth(game.result(state, move), min, max))


def alpha_beta_search(state, game):
    player = game.to_move(state)
    ends = lambda state, depth: game.terminal_test(state)
    return alpha_beta_cutoff_search(state, game, 0, ends, lambda end: game.utility(end, player))


def alpha_beta_cutoff_search(state, game, d=4, cutoff_test=None, eval_fn=None):
    def mine(state, alpha, beta, depth):
        if cutoff_test(state, depth):
            return eval_fn(state)
        high = -np.inf
        for move in game.actions(state):
            high = max(high, theirs(game.result(state, move), max(alpha, high), beta, depth + 1))
            if high >= beta:
                break
        return high

    def theirs(state, alpha, beta, depth):
        if cutoff_test(state, depth):
            return eval_fn(state)
        low = np.inf
        for move in game.actions(state):
            low = min(low, mine(game.result(state, move), alpha, min(beta, low), depth + 1))
            if low <= alpha:
                break
        return low

    top, choice = -np.inf, None
    for move in game.actions(state):
        score = theirs(game.result(state, move), top, np.inf, 1)
        if score > top:
            top, choice = score, move
    return choice
