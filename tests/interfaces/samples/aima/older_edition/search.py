"""The textbook's own file, filled in: it has its own Node, and imports more than it uses."""

from utils import DataFile, FIFOQueue, PriorityQueue, Stack, is_in, memoize, print_table


class Node:
    def __init__(self, state, parent=None, action=None, path_cost=0):
        self.state, self.parent, self.action, self.path_cost = state, parent, action, path_cost

    def children(self, problem):
        for action in problem.actions(self.state):
            state = problem.result(self.state, action)
            cost = problem.path_cost(self.path_cost, self.state, action, state)
            yield Node(state, self, action, cost)

    def __lt__(self, other):
        return self.state < other.state


def with_frontier(problem, frontier):
    closed = set()
    frontier.append(Node(problem.initial))
    while len(frontier):
        node = frontier.pop()
        if problem.goal_test(node.state):
            return node
        if node.state not in closed:
            closed.add(node.state)
            frontier.extend(node.children(problem))


def depth_first_graph_search(problem):
    return with_frontier(problem, Stack())


def breadth_first_search(problem):
    return with_frontier(problem, FIFOQueue())


def uniform_cost_search(problem):
    return with_frontier(problem, PriorityQueue(min, lambda node: node.path_cost))


def greedy_search(problem):
    return with_frontier(problem, PriorityQueue(min, problem.h))


def astar_search(problem):
    return with_frontier(problem, PriorityQueue(max, lambda n: -n.path_cost - problem.h(n)))


def iterative_deepening_search(problem):
    limit, is_deeper = 0, True
    while is_deeper:
        stack, is_deeper = [(Node(problem.initial), 0)], False
        while stack:
            node, depth = stack.pop()
            if problem.goal_test(node.state):
                return node
            if depth < limit:
                stack.extend((child, depth + 1) for child in node.children(problem))
            is_deeper |= depth == limit
        limit += 1
