# Each search returns the Node of a goal, or None when there is no path. See README.md.

from search import Node
from utils import PriorityQueue


def depth_first_graph_search(problem):
    """Reach a goal by any path, always expanding the state that was reached last."""
    raise NotImplementedError


def breadth_first_graph_search(problem):
    """Reach a goal by the fewest actions."""
    raise NotImplementedError


def iterative_deepening_search(problem):
    """Reach a goal by the fewest actions, with depth-first searches to a rising depth limit."""
    raise NotImplementedError


def uniform_cost_search(problem):
    """Reach a goal most cheaply, always expanding the node with the cheapest path so far."""
    raise NotImplementedError


def greedy_best_first_graph_search(problem, h):
    """Reach a goal by any path, always expanding the node with the lowest h(node)."""
    raise NotImplementedError


def astar_search(problem, h=None):
    """Reach a goal most cheaply, by the lowest f = g + h. Without `h`, use `problem.h`."""
    raise NotImplementedError
