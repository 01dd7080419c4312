"""Mistaken heuristics, as they come out under each way of measuring a distance."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache
from itertools import product

from glimmer.heuristic_check import digest_of
from glimmer.maze import Maze, Square
from situations import Situation, Situations, situations_of

Distance = Callable[[Square, Square], float]


def _distances(maze: Maze) -> Iterator[Distance]:
    """Across and down, and then through open doors: in moves, in cost, and in cost backwards."""
    yield lambda a, b: abs(a[0] - b[0]) + abs(a[1] - b[1])

    @cache
    def costs(start: Square, rubble: str) -> dict[Square, int]:
        marks = {"#": "#", "~": rubble}
        rows = ["".join(marks.get(mark, ".") for mark in row) for row in maze.rows]
        # A lamp that is walled in keeps every square from being a goal.
        bare = Maze("/".join([*rows, "#" * maze.width, "!" * maze.width]), start)
        return {each.square: cost for each, cost in Situations(bare).spent.items()}

    yield lambda a, b: costs(a, ".")[b]
    yield lambda a, b: costs(a, "~")[b]
    yield lambda a, b: costs(b, "~")[a]


def _sums(distance: Distance, at: Situation, lift: Square | None) -> list[float]:
    total = sum(distance(at.square, thing) for thing in at.left)
    if not lift:
        return [total]
    direct, onward = distance(at.square, lift), [distance(thing, lift) for thing in at.left]
    rests = [direct, min(onward, default=direct), max(onward, default=direct)]
    return [total + rest for rest in (0, 0 if at.left else direct, *rests)]


def _tours(distance: Distance, at: Situation, lift: Square | None) -> list[float]:
    """With ties going to the first and to the last in order, and as a set would give them."""
    totals = []
    for order in (sorted(at.left), sorted(at.left, reverse=True), list(at.left)):
        square, total = at.square, 0.0
        while order:
            nearest = min(order, key=lambda thing, square=square: distance(square, thing))
            order.remove(nearest)
            square, total = nearest, total + distance(square, nearest)
        totals += [total, total + distance(square, lift)] if lift else [total]
    return totals


@cache
def formulas_on(text: str) -> dict[str, str]:
    """The slug of each, by the digest of its values in this maze."""
    space, found = situations_of({"maze": text}), {}
    kinds = {"adds_up_distances": _sums, "nearest_first_tour": _tours}
    for (slug, formula), distance in product(kinds.items(), _distances(space.maze)):
        for values in zip(*(formula(distance, at, space.maze.lift) for at in space.spent)):
            found[str(digest_of(values))] = slug
    return found
