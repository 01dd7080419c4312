"""Straight-line and octile distance."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil, floor, hypot, sqrt
from typing import Any, TypeAlias

from searchlab.checking.slips import Slip, slip

Point: TypeAlias = Sequence[float]
# From the two differences, which have no sign unless a slip leaves it.
Formula: TypeAlias = Callable[[float, float], float]


def _octile(dx: float, dy: float, diagonal: float = sqrt(2)) -> float:
    return max(dx, dy) + (diagonal - 1) * min(dx, dy)


def _distance(right: Formula, point: Point, goal: Point, **options: Any) -> float:
    gaps = options.get("gaps", lambda x, y, u, v: (x - u, y - v))(*point, *goal)
    sizes = [sign * gap or abs(gap) for sign, gap in zip(options.get("signs", (0, 0)), gaps)]
    distance: float = options.get("rounding", float)(options.get("formula", right)(*sizes))
    return distance


straight = partial(_distance, hypot)
octile = partial(_distance, _octile)

_EITHER = [
    slip("no_diagonals", formula=lambda dx, dy: dx + dy),
    slip("coordinates_added", gaps=lambda x, y, u, v: (x + u, y + v)),
    slip("coordinates_added", gaps=lambda x, y, u, v: (x - u, y + v)),
    slip("coordinates_added", gaps=lambda x, y, u, v: (x + u, y - v)),
    slip("coordinates_mixed_up", gaps=lambda x, y, u, v: (x - y, u - v)),
    slip("coordinates_mixed_up", gaps=lambda x, y, u, v: (x - v, y - u)),
    slip("coordinates_mixed_up", gaps=lambda x, y, u, v: (x - u, y - u)),
    slip("coordinates_mixed_up", gaps=lambda x, y, u, v: (x - u, x - v)),
    slip("coordinates_mixed_up", gaps=lambda x, y, u, v: (x - v, y - v)),
    slip("goal_taken_for_origin", gaps=lambda x, y, u, v: (x, y)),
    slip("one_axis_only", gaps=lambda x, y, u, v: (x - u, x - u)),
    slip("one_axis_only", gaps=lambda x, y, u, v: (y - v, y - v)),
    slip("one_axis_only", gaps=lambda x, y, u, v: (x - u, 0)),
    slip("one_axis_only", gaps=lambda x, y, u, v: (0, y - v)),
    *(slip("distance_rounded", rounding=rounding) for rounding in (floor, ceil)),
    *(slip("distance_rounded", rounding=partial(round, ndigits=places)) for places in range(7)),
    *(slip("signs_kept", signs=(x, y)) for x in (0, 1, -1) for y in (0, 1, -1) if x or y),
]
STRAIGHT_SLIPS: Sequence[Slip] = [
    *_EITHER,
    slip("root_not_taken", formula=lambda dx, dy: dx**2 + dy**2),
    # As `** 1 / 2` is read.
    slip("root_not_taken", formula=lambda dx, dy: (dx**2 + dy**2) / 2),
    slip("squares_not_taken", formula=lambda dx, dy: sqrt(dx + dy)),
    slip("squares_not_taken", formula=lambda dx, dy: sqrt(2 * dx + 2 * dy)),
    slip("squares_subtracted", formula=lambda dx, dy: sqrt(dx**2 - dy**2)),
    slip("squares_subtracted", formula=lambda dx, dy: sqrt(abs(dx**2 - dy**2))),
    slip("root_of_one_term", formula=lambda dx, dy: dx**2 + abs(dy)),
    slip("root_of_one_term", formula=lambda dx, dy: abs(dx) + dy**2),
    slip("grid_moves_for_a_line", formula=_octile),
    slip("diagonal_costs_one", formula=max),
]
_DIAGONALS = (1.4, 1.41, 1.414, 1.4142, 1.41421, 1.414214, 1.42, 1.5, sqrt(2) - 1, 2 + sqrt(2))
OCTILE_SLIPS: Sequence[Slip] = [
    *_EITHER,
    slip("diagonal_costs_one", formula=max),
    slip("diagonals_counted_twice", formula=partial(_octile, diagonal=1 + sqrt(2))),
    *(slip("diagonal_cost_wrong", formula=partial(_octile, diagonal=d)) for d in _DIAGONALS),
    slip("straight_moves_left_out", formula=lambda dx, dy: sqrt(2) * min(dx, dy)),
    slip("sides_exchanged", formula=lambda dx, dy: min(dx, dy) + (sqrt(2) - 1) * max(dx, dy)),
    slip("sides_exchanged", formula=lambda dx, dy: abs(dx - dy) + sqrt(2) * max(dx, dy)),
    slip("sides_exchanged", formula=lambda dx, dy: dx + dy + (sqrt(2) - 2) * max(dx, dy)),
    slip("longer_side_assumed", formula=lambda dx, dy: dx + (sqrt(2) - 1) * dy),
    slip("longer_side_assumed", formula=lambda dx, dy: dy + (sqrt(2) - 1) * dx),
    slip("longer_side_assumed", formula=lambda dx, dy: dx - dy + sqrt(2) * min(dx, dy)),
    slip("longer_side_assumed", formula=lambda dx, dy: dy - dx + sqrt(2) * min(dx, dy)),
    slip("straight_line_on_a_grid", formula=hypot),
]
_OFFSETS = ((0, 0), (3, 0), (0, -2), (1, 1), (2, 5), (7, 3), (-4, 1), (2, -9), (-5, -3), (-1, -6))
PROBES = [((u + dx, v + dy), (u, v)) for u, v in ((0, 0), (2, 7)) for dx, dy in _OFFSETS]
