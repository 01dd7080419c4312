"""State spaces that are small enough to check a heuristic on every state and every move."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from heapq import heappop, heappush
from itertools import compress, count, product
from math import hypot, inf
from operator import gt
from typing import Any

from searchlab.problems.eight_puzzle import GOAL, STATES, every_move, every_state
from searchlab.problems.sliding_puzzle import SlidingPuzzle
from searchlab.text import figure
from searchlab.topics.heuristics.estimates import TOLERANCE, Estimates, side_by_side, steep_moves
from searchlab.topics.heuristics.state_checks import tell_bank

Moves = Callable[[Any], Iterable[tuple[Any, float]]]


@dataclass(eq=False)
class Space:
    """A heuristic is called as `heuristic(state, *extra)`. Every move can be undone."""

    states: Sequence[Any]
    extra: tuple[Any, ...]
    # For each cost, both ends of its moves, as places in `states`.
    moves: dict[float, tuple[list[int], list[int]]]
    distances: Sequence[float]
    # Draws some states, each with a caption.
    picture: Callable[[list[tuple[str, Any]]], str]

    def nearest(self, places: Iterable[int]) -> int | None:
        return min(places, key=self.distances.__getitem__, default=None)

    def overestimated(self, values: Estimates) -> int | None:
        above = compress(count(), map(gt, values, self.distances))
        return self.nearest(at for at in above if values[at] > self.distances[at] + TOLERANCE)

    def steep_move(self, values: Estimates) -> tuple[int, int, float] | None:
        """The inconsistent move that is nearest the goal: its higher end, its lower, its cost."""
        found = (
            (high, low, cost)
            for cost, ends in self.moves.items()
            for high, low in steep_moves(values, *ends, cost)
        )
        return min(found, key=lambda move: self.distances[move[0]], default=None)

    def draw(self, function: str, places: Sequence[int], values: Estimates | None) -> str:
        calls = [
            f"{function}({', '.join(map(repr, (self.states[at], *self.extra)))})" for at in places
        ]
        captioned = [
            (f"h = {figure(values[at])}" if values else "state", self.states[at]) for at in places
        ]
        return "\n".join([*calls, "", self.picture(captioned)]).rstrip()


def _costs_from(source: Hashable, moves_of: Moves, radius: float = inf) -> dict[Any, float]:
    """Dijkstra's algorithm. The nearest states come first."""
    costs: dict[Any, float] = {}
    frontier: list[tuple[float, Any]] = [(0, source)]
    while frontier:
        cost, state = heappop(frontier)
        if state not in costs and cost <= radius:
            costs[state] = cost
            for other, step in moves_of(state):
                heappush(frontier, (cost + step, other))
    return costs


def _space(costs: dict[Any, float], moves_of: Moves, extra: tuple[Any, ...], picture: Any) -> Space:
    places = {state: at for at, state in enumerate(costs)}
    moves: dict[float, tuple[list[int], list[int]]] = {}
    for state, at in places.items():
        for other, cost in moves_of(state):
            if places.get(other, -1) > at:
                starts, ends = moves.setdefault(cost, ([], []))
                starts.append(at)
                ends.append(places[other])
    return Space(list(costs), extra, moves, list(costs.values()), picture)


def _boards(captioned: list[tuple[str, Any]]) -> str:
    return side_by_side([*captioned, ("goal", GOAL)])


@cache
def near_goal(radius: int) -> Space:
    """The states of the 8-puzzle that are within `radius` moves of the goal."""
    puzzle = SlidingPuzzle(GOAL)

    def moves_of(state: Any) -> list[tuple[Any, float]]:
        return [(other, cost) for _, other, cost in puzzle.successors(state)]

    return _space(_costs_from(GOAL, moves_of, radius), moves_of, (GOAL,), _boards)


class EightPuzzle:
    """The whole 8-puzzle as a graph over the places in `every_state()`."""

    def __init__(self) -> None:
        self.states = list(every_state())
        self.goal = self.states.index(GOAL)
        # Where each direction of the blank leads. One that is blocked leads back to the state.
        places = list(range(STATES))
        self.directions = right, left, down, up = [places.copy() for _ in range(4)]
        for start, end in zip(*every_move()):
            if end - start == STATES // 9:
                right[start], left[end] = end, start
            else:
                down[start], up[end] = end, start

    @cached_property
    def space(self) -> Space:
        distances = bytearray(STATES)
        before, layer, depth = set[int](), {self.goal}, 0
        while layer:
            for at in layer:
                distances[at] = depth
            reached = {leads[at] for leads in self.directions for at in layer}
            before, layer, depth = layer, reached - layer - before, depth + 1
        return Space(self.states, (GOAL,), {1: every_move()}, distances, _boards)


eight_puzzle = cache(EightPuzzle)


@cache
def open_grid(width: int, height: int, goal: tuple[int, int]) -> Space:
    """No walls, and eight directions."""

    def moves_of(cell: tuple[int, int]) -> Iterable[tuple[Any, float]]:
        for dx, dy in product((-1, 0, 1), repeat=2):
            if (dx or dy) and 0 <= cell[0] + dx < width and 0 <= cell[1] + dy < height:
                yield (cell[0] + dx, cell[1] + dy), hypot(dx, dy)

    def picture(_: object) -> str:
        return "The grid has no walls. A straight move costs 1, and a diagonal one √2."

    return _space(_costs_from(goal, moves_of), moves_of, (goal,), picture)


ACROSS = (0, 0, False)


@cache
def river(foxes: int, chickens: int, seats: int, eating: bool = True) -> Space:
    """Foxes and Chickens. A state is who is on the starting bank, and whether the boat is."""

    def is_safe(fox_count: int, chicken_count: int) -> bool:
        outnumbered = eating and 0 < chicken_count < fox_count
        return min(fox_count, chicken_count) >= 0 and not outnumbered

    def moves_of(state: tuple[int, int, bool]) -> Iterable[tuple[Any, float]]:
        sign = -1 if state[2] else 1
        for aboard in product(range(seats + 1), repeat=2):
            left = state[0] + sign * aboard[0], state[1] + sign * aboard[1]
            across = foxes - left[0], chickens - left[1]
            if 0 < sum(aboard) <= seats and is_safe(*left) and is_safe(*across):
                yield (*left, not state[2]), 1

    def picture(captioned: list[tuple[str, Any]]) -> str:
        lines = [f"  {caption}: {tell_bank(state)}" for caption, state in captioned]
        return "\n".join([f"With {foxes} foxes and {chickens} chickens in all:", *lines])

    costs = _costs_from(ACROSS, moves_of)
    # Where the puzzle has no solution, the states that the start leads to are infinitely far.
    stranded = [
        state for state in _costs_from((foxes, chickens, True), moves_of) if state not in costs
    ]
    return _space(costs | dict.fromkeys(stranded, inf), moves_of, (seats,), picture)
