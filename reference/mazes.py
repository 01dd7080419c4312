"""Glimmerdeep: four search problems, two heuristics and a quick collector.

A state is whatever you choose, so long as it can be hashed. README.md has the rules.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from heapq import heappop, heappush
from math import inf
from typing import Any, TypeAlias

from glimmer import Maze, Square

State: TypeAlias = Any
# (direction, next state, cost)
Move: TypeAlias = tuple[str, State, float]


class LiftProblem:
    """Reach the lift."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze

    def start(self) -> State:
        """The state before the first move."""
        return self.maze.start

    def is_goal(self, state: State) -> bool:
        """Whether the job is done."""
        return bool(state == self.maze.lift)

    def successors(self, state: State) -> Iterable[Move]:
        """A (direction, next state, cost) for each legal move."""
        return [(way, to, self.maze.cost(to)) for way, to in self.maze.neighbours(state)]


def keys_after(maze: Maze, keys: frozenset[str], square: Square) -> frozenset[str]:
    return keys | {maze.keys[square]} if square in maze.keys else keys


def is_open(maze: Maze, keys: frozenset[str], square: Square) -> bool:
    return square not in maze.doors or maze.doors[square] in keys


class DoorProblem:
    """Reach the lift, in a maze with keys and doors."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze

    def start(self) -> State:
        return self.maze.start, keys_after(self.maze, frozenset(), self.maze.start)

    def is_goal(self, state: State) -> bool:
        return bool(state[0] == self.maze.lift)

    def successors(self, state: State) -> Iterable[Move]:
        maze, (square, keys) = self.maze, state
        return [
            (way, (to, keys_after(maze, keys, to)), maze.cost(to))
            for way, to in maze.neighbours(square)
            if is_open(maze, keys, to)
        ]


class LampProblem:
    """Light every lamp, then reach the lift."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze

    def start(self) -> State:
        return self.maze.start, self.maze.lamps - {self.maze.start}

    def is_goal(self, state: State) -> bool:
        square, unlit = state
        return square == self.maze.lift and not unlit

    def successors(self, state: State) -> Iterable[Move]:
        maze, (square, unlit) = self.maze, state
        return [(way, (to, unlit - {to}), maze.cost(to)) for way, to in maze.neighbours(square)]


class GemProblem:
    """Collect every gem, in a maze with keys and doors. The robot may end anywhere."""

    def __init__(self, maze: Maze) -> None:
        self.maze = maze

    def start(self) -> State:
        maze = self.maze
        return maze.start, keys_after(maze, frozenset(), maze.start), maze.gems - {maze.start}

    def is_goal(self, state: State) -> bool:
        return not state[2]

    def successors(self, state: State) -> Iterable[Move]:
        maze, (square, keys, gems) = self.maze, state
        return [
            (way, (to, keys_after(maze, keys, to), gems - {to}), maze.cost(to))
            for way, to in maze.neighbours(square)
            if is_open(maze, keys, to)
        ]


EVERY_KEY = frozenset("abc")
LONGEST_MOVED = 3


@lru_cache(maxsize=1000)
def ways_to(maze: Maze, end: Square, keys: frozenset[str]) -> dict[Square, float]:
    """The cost of getting to `end` from each square that can, with these keys and no others."""
    costs: dict[Square, float] = {end: 0}
    waiting = [(maze.cost(end), end)]
    while waiting:
        cost, square = heappop(waiting)
        for _, before in maze.neighbours(square):
            if before not in costs and is_open(maze, keys, before):
                costs[before] = cost
                heappush(waiting, (cost + maze.cost(before), before))
    return costs


def distance(maze: Maze, start: Square, end: Square) -> float:
    """With every door open."""
    return ways_to(maze, end, EVERY_KEY).get(start, inf)


@lru_cache(maxsize=10_000)
def tree_cost(maze: Maze, places: frozenset[Square]) -> float:
    """The cheapest tree that joins the places."""
    first, *others = places
    gaps, total = {place: distance(maze, first, place) for place in others}, 0.0
    while gaps:
        joined = min(gaps, key=gaps.__getitem__)
        total += gaps.pop(joined)
        gaps = {place: min(gap, distance(maze, joined, place)) for place, gap in gaps.items()}
    return total


def to_visit(maze: Maze, square: Square, places: frozenset[Square]) -> float:
    """Any route goes to one of the places first, and then joins them all."""
    return min(distance(maze, square, place) for place in places) + tree_cost(maze, places)


def lamp_heuristic(state: State, problem: LampProblem) -> float:
    """A consistent estimate of the cost of finishing, from a state of your `LampProblem`."""
    maze, (square, unlit) = problem.maze, state
    assert maze.lift
    if not unlit:
        return distance(maze, square, maze.lift)
    return to_visit(maze, square, unlit) + min(distance(maze, lamp, maze.lift) for lamp in unlit)


def gem_heuristic(state: State, problem: GemProblem) -> float:
    """A consistent estimate of the cost of finishing, from a state of your `GemProblem`."""
    maze, (square, _, gems) = problem.maze, state
    return to_visit(maze, square, gems) if gems else 0


def leg(maze: Maze, start: Square, end: Square, keys: frozenset[str]) -> list[tuple[str, Square]]:
    costs, moves = ways_to(maze, end, keys), []
    while start != end:
        steps = [step for step in maze.neighbours(start) if step[1] in costs]
        moves.append(min(steps, key=lambda step: maze.cost(step[1]) + costs[step[1]]))
        start = moves[-1][1]
    return moves


def nearest(
    maze: Maze, start: Square, ends: Iterable[Square], keys: frozenset[str]
) -> Square | None:
    """Keys and gems lie on bare floor, so the nearest is the same from either end."""
    costs = ways_to(maze, start, keys)
    return min((end for end in sorted(ends) if end in costs), key=costs.__getitem__, default=None)


def shortened(maze: Maze, stops: list[Square], keys: frozenset[str]) -> list[Square]:
    """Turns stretches round, and moves them, for as long as that saves. The first stop stays."""
    tour: list[Any] = [*stops, None]
    gap: dict[Any, Any] = {end: {**ways_to(maze, end, keys), None: 0} for end in stops}
    gap[None] = dict.fromkeys(tour, 0)
    is_better = True
    while is_better:
        is_better = False
        for i in range(1, len(stops)):
            for j in range(i + 1, len(tour)):
                a, b, c, d = tour[i - 1], tour[i], tour[j - 1], tour[j]
                if gap[a][c] + gap[b][d] < gap[a][b] + gap[c][d]:
                    tour[i:j], is_better = tour[i:j][::-1], True
                elif j - i <= LONGEST_MOVED:
                    rest, saved = tour[:i] + tour[j:], gap[a][b] + gap[c][d] - gap[a][d]
                    for k, (e, f) in enumerate(zip(rest, rest[1:]), 1):
                        if gap[e][b] + gap[c][f] - gap[e][f] < saved:
                            tour, is_better = rest[:k] + tour[i:j] + rest[k:], True
                            break
    return tour[:-1]


def collect_gems(maze: Maze) -> list[str] | None:
    """The directions of a cheap route that collects every gem, or None if there is no route."""
    square, keys, gems = (
        maze.start,
        keys_after(maze, frozenset(), maze.start),
        maze.gems - {maze.start},
    )
    route: list[str] = []

    def go(end: Square) -> None:
        nonlocal square, keys, gems
        for way, to in leg(maze, square, end, keys):
            route.append(way)
            square, keys, gems = to, keys_after(maze, keys, to), gems - {to}

    while not gems.issubset(ways_to(maze, square, keys)):
        key = nearest(maze, square, (at for at in maze.keys if maze.keys[at] not in keys), keys)
        if key is None:
            return None
        go(key)
    stops, left = [square], set(gems)
    while stop := nearest(maze, stops[-1], left, keys):
        stops.append(stop)
        left.remove(stop)
    for stop in shortened(maze, stops, keys):
        if stop in gems:
            go(stop)
    return route
