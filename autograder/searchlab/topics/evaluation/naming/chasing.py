"""Names a mistake in the robots' evaluation, by how it changes with the gap between them."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from searchlab.checking.base import close
from searchlab.checking.naming import Evidence
from searchlab.topics.evaluation.check import sign
from searchlab.topics.evaluation.naming.signs import values_on

_GAPS = [(dx, dy) for dx, dy in product(range(-4, 5), repeat=2) if dx or dy]
_PROBE = [((5 + dx, 5 + dy), (5, 5)) for dx, dy in _GAPS]


def name_chase(evidence: Evidence) -> Iterator[str]:
    at = dict(zip(_GAPS, values_on(evidence, {"game": "Robots", "positions": _PROBE})))
    if len(set(at.values())) < 2:
        return
    # For a step closer along x, and then along y: the gaps that it leaves, and how the value moves.
    along_x, along_y = (
        {
            (abs(gap[axis]), abs(gap[1 - axis]), sign(gap[axis])): sign(at[nearer] - at[gap])
            for gap in _GAPS
            if gap[axis] and (nearer := _step(gap, axis)) in at and gap[1 - axis] >= 0
        }
        for axis in (0, 1)
    )
    steps = [*along_x.items(), *along_y.items()]
    moves = {move for _, move in steps}
    is_mirrored = all(close(at[x, y], at[abs(x), abs(y)]) for x, y in _GAPS)
    if not is_mirrored:
        if {1, -1} <= moves:
            yield "signs_kept"
    elif any(not any(along.values()) for along in (along_x, along_y)):
        yield "one_axis_ignored"
    elif evidence.case["claim"] == "equal":
        if not all(close(at[x, y], at[y, x]) for x, y in _GAPS):
            yield "axes_weighed_differently"
    elif moves <= {-1, 0}:
        yield "value_for_min"
    elif all(move == (own > other) for (own, other, _), move in steps):
        yield "one_axis_counts"
    elif all(move == (own <= other) for (own, other, _), move in steps):
        yield "shorter_axis_counts"
    elif moves == {0, 1}:
        yield "distance_rounded"


def _step(gap: tuple[int, int], axis: int) -> tuple[int, int]:
    x, y = gap
    return (x, y - sign(y)) if axis else (x - sign(x), y)
