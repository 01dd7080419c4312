"""Misplaced tiles and Manhattan distance, which differ only in what a tile costs."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from functools import cache
from math import hypot, isqrt
from typing import Any, TypeAlias

from searchlab.checking.slips import Slip, slip
from searchlab.problems.sliding_puzzle import SlidingPuzzle, Tiles

# From a tile's square, its goal square and the width.
Cost: TypeAlias = Callable[[int, int, int], float]


def _by_gaps(cost: Callable[[int, int], float]) -> Cost:
    return lambda at, home, width: cost(at // width - home // width, at % width - home % width)


def _is_away(at: int, home: int, width: int) -> float:
    return at != home


_steps = _by_gaps(lambda rows, columns: abs(rows) + abs(columns))


def _estimate(right: Cost, state: Tiles, goal: Tiles, **options: Any) -> float:
    cost, is_counted = options.get("cost", right), options.get("counts", lambda *_: True)
    home_of = options.get("home", lambda tile, goal: goal.index(tile))
    width = options.get("width", isqrt)(len(state))
    costs = [
        cost(at, home_of(tile, goal), width)
        for at, tile in enumerate(state)
        if (tile or "blank" in options) and is_counted(at, tile, goal)
    ]
    total: float = options.get("total", sum)(costs)
    return total


def misplaced(state: Tiles, goal: Tiles, **options: Any) -> float:
    return _estimate(_is_away, state, goal, **options)


def manhattan(state: Tiles, goal: Tiles, **options: Any) -> float:
    return _estimate(_steps, state, goal, **options)


_EITHER = [
    slip("counts_the_blank", blank=True),
    slip("subtracts_one_for_the_blank", blank=True, total=lambda costs: sum(costs) - 1),
    slip("subtracts_one_for_the_blank", blank=True, total=lambda costs: max(0, sum(costs) - 1)),
    slip("skips_the_blanks_square", counts=lambda at, tile, goal: goal[at]),
    slip("assumes_the_goal", home=lambda tile, goal: (tile - 1) % len(goal)),
    slip("assumes_the_goal", home=lambda tile, goal: tile),
    slip("assumes_eight_tiles", counts=lambda at, tile, goal: at < 9),
    slip("assumes_eight_tiles", counts=lambda at, tile, goal: tile < 9),
    slip("end_tile_left_out", counts=lambda at, tile, goal: at > 0),
    slip("end_tile_left_out", counts=lambda at, tile, goal: at < len(goal) - 1),
    slip("end_tile_left_out", counts=lambda at, tile, goal: tile < len(goal) - 1),
    *(slip("one_tile_counts", total=pick) for pick in (max, lambda c: c[0], lambda c: c[-1])),
    slip("total_halved", total=lambda costs: sum(costs) / 2),
    slip("total_halved", total=lambda costs: sum(costs) // 2),
]
MISPLACED_SLIPS: Sequence[Slip] = [
    *_EITHER,
    slip("counts_tiles_in_place", cost=lambda at, home, width: at == home),
    slip("counts_moves", cost=_steps),
]
MANHATTAN_SLIPS: Sequence[Slip] = [
    *_EITHER,
    slip("tile_taken_for_square", home=lambda tile, goal: goal[tile]),
    slip("assumes_three_columns", width=lambda size: 3),
    *(
        slip("wrong_width", width=width)
        for width in (lambda n: 4, lambda n: n // 2, lambda n: n // 3, lambda n: isqrt(n) + 1)
    ),
    slip("counts_misplaced_only", cost=_is_away),
    slip("diagonal_moves", cost=_by_gaps(lambda rows, columns: max(abs(rows), abs(columns)))),
    slip("straight_lines_for_tiles", cost=_by_gaps(hypot)),
    slip("distance_along_the_tuple", cost=lambda at, home, width: abs(at - home)),
    slip("gap_split_into_rows", cost=lambda at, home, width: sum(divmod(abs(at - home), width))),
    slip("rows_are_fractions", cost=lambda a, h, w: abs(a / w - h / w) + abs(a % w - h % w)),
    slip("rows_against_columns", cost=lambda a, h, w: abs(a // w - h % w) + abs(a % w - h // w)),
    *(
        slip(slug, cost=_by_gaps(cost))
        for sign in (1, -1)
        for slug, cost in (
            ("signs_kept", lambda rows, columns, sign=sign: sign * (rows + columns)),
            ("signs_kept", lambda rows, columns, sign=sign: abs(rows + sign * columns)),
            ("signs_kept", lambda rows, columns, sign=sign: abs(rows) + sign * columns),
            ("signs_kept", lambda rows, columns, sign=sign: sign * rows + abs(columns)),
        )
    ),
    *(
        slip("one_axis_only", cost=_by_gaps(cost))
        for times in (1, 2)
        for cost in (
            lambda rows, columns, times=times: times * abs(rows),
            lambda rows, columns, times=times: times * abs(columns),
        )
    ),
]


@cache
def probes() -> list[tuple[Tiles, Tiles]]:
    """Each state is a few moves from its goal, so that a heuristic that searches can answer."""
    generator, found = random.Random(0), list[tuple[Tiles, Tiles]]()
    usual = [(*range(1, size), 0) for size in (9, 9, 9, 9, 16, 16)]
    for goal in [
        *usual,
        *(tuple(generator.sample(range(n), n)) for n in (9, 9, 9, 9, 9, 9, 16, 4)),
    ]:
        puzzle, path = SlidingPuzzle(goal, goal), [goal]
        for _ in range(9):
            following = [after for _, after, _ in puzzle.successors(path[-1]) if after not in path]
            path.append(generator.choice(following))
        found += [(path[-1], goal), (path[len(found) % 5], goal)]
    return found
