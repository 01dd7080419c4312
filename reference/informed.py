"""Informed search: six algorithms that use a heuristic. README.md has the questions.

All but Theta* return a list of actions: [] when the start is a goal, None when they find no path.
"""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count
from math import dist, inf

from searchlab import Action, Problem, State
from searchlab.frontiers import PriorityQueue
from searchlab.problems.grid import Cell, Grid

Heuristic = Callable[[State], float]


def greedy_search(problem: Problem, heuristic: Heuristic) -> list[Action] | None:
    """Return any path, always expanding the state with the lowest h."""
    paths: dict[State, list[Action]] = {problem.start(): []}
    frontier: PriorityQueue[State] = PriorityQueue()
    frontier.push(problem.start(), 0)
    while frontier:
        state = frontier.pop()
        if problem.is_goal(state):
            return paths[state]
        for action, child, _ in problem.successors(state):
            if child not in paths:
                paths[child] = [*paths[state], action]
                frontier.push(child, heuristic(child))
    return None


def astar_search(problem: Problem, heuristic: Heuristic) -> list[Action] | None:
    """Return a cheapest path, always expanding the state with the lowest f = g + h."""
    return _by_weighted_f(problem, heuristic, 1)


def weighted_astar_search(
    problem: Problem, heuristic: Heuristic, weight: float
) -> list[Action] | None:
    """Return a path within `weight` times the cheapest cost, ordering by f = g + weight * h."""
    return _by_weighted_f(problem, heuristic, weight)


def _by_weighted_f(problem: Problem, heuristic: Heuristic, weight: float) -> list[Action] | None:
    start = problem.start()
    costs: dict[State, float] = {start: 0}
    came_from: dict[State, tuple[State, Action]] = {}
    # Ties in f go to the lower h, then to the older entry, so states are never compared.
    ages = count()
    frontier: list[tuple[float, float, int, float, State]] = [(0, 0, next(ages), 0, start)]
    while frontier:
        _, _, _, cost, state = heappop(frontier)
        if cost > costs[state]:
            continue  # A cheaper path was found after this entry was queued.
        if problem.is_goal(state):
            path = []
            while state in came_from:
                state, action = came_from[state]
                path.append(action)
            return path[::-1]
        for action, child, step in problem.successors(state):
            g = cost + step
            # This also re-opens an expanded state, which an inconsistent heuristic needs.
            if g < costs.get(child, inf):
                costs[child], came_from[child] = g, (state, action)
                h = heuristic(child)
                heappush(frontier, (g + weight * h, h, next(ages), g, child))
    return None


def ida_star_search(problem: Problem, heuristic: Heuristic) -> list[Action] | None:
    """Return a cheapest path, by depth-first searches under a rising bound on f = g + h."""
    on_path: set[State] = set()
    next_bound = heuristic(problem.start())

    def bounded(state: State, g: float, bound: float) -> list[Action] | None:
        nonlocal next_bound
        f = g + heuristic(state)
        if f > bound:
            next_bound = min(next_bound, f)
            return None
        if problem.is_goal(state):
            return []
        on_path.add(state)
        for action, child, step in problem.successors(state):
            if child not in on_path:
                rest = bounded(child, g + step, bound)
                if rest is not None:
                    return [action, *rest]
        on_path.remove(state)
        return None

    while next_bound < inf:
        bound, next_bound = next_bound, inf
        path = bounded(problem.start(), 0, bound)
        if path is not None:
            return path
    return None


def beam_search(problem: Problem, heuristic: Heuristic, width: int) -> list[Action] | None:
    """Search layer by layer, keeping the `width` states with the lowest h in each."""
    beam: dict[State, list[Action]] = {problem.start(): []}
    kept: set[State] = set()
    while beam:
        kept.update(beam)
        candidates: dict[State, list[Action]] = {}
        for state, path in beam.items():
            if problem.is_goal(state):
                return path
            for action, child, _ in problem.successors(state):
                if child not in kept:
                    candidates[child] = [*path, action]
        beam = {state: candidates[state] for state in sorted(candidates, key=heuristic)[:width]}
    return None


def theta_star_search(grid: Grid) -> list[Cell] | None:
    """Return waypoints from the start to the goal, each in sight of the last, or None."""
    start = grid.start()
    costs, parents, expanded = {start: 0.0}, {start: start}, set()
    frontier: PriorityQueue[Cell] = PriorityQueue()
    frontier.push(start, 0)
    while frontier:
        cell = frontier.pop()
        if grid.is_goal(cell):
            waypoints = [cell]
            while waypoints[-1] != start:
                waypoints.append(parents[waypoints[-1]])
            return waypoints[::-1]
        if cell in expanded:
            continue
        expanded.add(cell)
        for _, child, _ in grid.successors(cell):
            via = parents[cell] if grid.line_of_sight(parents[cell], child) else cell
            g = costs[via] + dist(via, child)
            if child not in expanded and g < costs.get(child, inf):
                costs[child], parents[child] = g, via
                frontier.push(child, g + dist(child, grid.goal))
    return None
