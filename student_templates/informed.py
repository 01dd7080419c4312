"""Informed search: six algorithms that use a heuristic. README.md has the questions.

All but Theta* return a list of actions: [] when the start is a goal, None when they find no path.
"""

from collections.abc import Callable

from searchlab import Action, Problem, State
from searchlab.frontiers import PriorityQueue
from searchlab.problems.grid import Cell, Grid

Heuristic = Callable[[State], float]


def greedy_search(problem: Problem, heuristic: Heuristic) -> list[Action] | None:
    """Return any path, always expanding the state with the lowest h."""
    raise NotImplementedError


def astar_search(problem: Problem, heuristic: Heuristic) -> list[Action] | None:
    """Return a cheapest path, always expanding the state with the lowest f = g + h."""
    raise NotImplementedError


def weighted_astar_search(
    problem: Problem, heuristic: Heuristic, weight: float
) -> list[Action] | None:
    """Return a path within `weight` times the cheapest cost, ordering by f = g + weight * h."""
    raise NotImplementedError


def ida_star_search(problem: Problem, heuristic: Heuristic) -> list[Action] | None:
    """Return a cheapest path, by depth-first searches under a rising bound on f = g + h."""
    raise NotImplementedError


def beam_search(problem: Problem, heuristic: Heuristic, width: int) -> list[Action] | None:
    """Search layer by layer, keeping the `width` states with the lowest h in each."""
    raise NotImplementedError


def theta_star_search(grid: Grid) -> list[Cell] | None:
    """Return waypoints from the start to the goal, each in sight of the last, or None."""
    raise NotImplementedError
