"""Asks a heuristic about many states in one call, and finds a move that makes it inconsistent."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from numbers import Real
from operator import sub
from typing import Any, TypeAlias

from searchlab.checking.base import Finding, is_number
from searchlab.harness.drivers import Ask
from searchlab.harness.metering import untraced
from searchlab.harness.runs import Call, Run, Runner
from searchlab.problems.eight_puzzle import every_state
from searchlab.problems.sliding_puzzle import Tiles, draw_tiles
from searchlab.text import figure, show

# One number for each state.
Estimates: TypeAlias = bytes | tuple[float, ...]

TOLERANCE = 1e-9
# For all 181,440 states. It leaves each call some hundreds of times what it needs.
EXHAUSTIVE_TIME_FACTOR = 30


def estimate(heuristic: Any, states: Iterable[Any], extra: Sequence[Any], ask: Ask) -> Any:
    """`heuristic(state, *extra)` for each state. Small whole numbers are packed as hex."""
    values = []
    for state in states:
        try:
            values.append(heuristic(state, *extra))
        except Exception:
            ask("raised on", list(state))
            raise
    try:
        return bytes(values).hex()
    except (TypeError, ValueError):
        return [value if isinstance(value, Real) else show(value)[:30] for value in values]


def drive(heuristic: Any, payload: dict[str, Any], ask: Ask) -> Any:
    """Without `states`, every state of the 8-puzzle."""
    if "states" in payload:
        return estimate(heuristic, payload["states"], payload["extra"], ask)
    with untraced():
        return estimate(heuristic, every_state(), payload["extra"], ask)


def run_batch(student: Runner, call: Call) -> Run:
    return student.run(call, lambda kind, state: None)


def raised_on(run: Run) -> str:
    """Which state of the batch caused the run's fault."""
    state = run.steps[-1].subject if run.steps else None
    return f"The state was {show(tuple(state))}." if type(state) is list else ""


def unpack(packed: Any, size: int) -> Estimates | int:
    """The estimates, or the place of the first that is no number."""
    if type(packed) is str:
        try:
            packed = bytes.fromhex(packed)
        except ValueError:
            return 0
    if type(packed) not in (bytes, list) or len(packed) != size:
        return 0
    if isinstance(packed, bytes):
        return packed
    return next((at for at, value in enumerate(packed) if not is_number(value)), tuple(packed))


def not_a_number(function: str, packed: Any, at: int) -> Finding:
    got = packed[at] if type(packed) is list and at < len(packed) else packed
    return Finding(f"`{function}` did not return a number.", "a number", str(got)[:80])


def steep_moves(
    values: Estimates, starts: Sequence[int], ends: Sequence[int], cost: float
) -> list[tuple[int, int]]:
    """The moves across which the estimate changes by more than `cost`, higher end first."""
    changes = list(map(sub, map(values.__getitem__, starts), map(values.__getitem__, ends)))
    if max(map(abs, changes)) <= cost + TOLERANCE:
        return []
    return [
        (start, end) if change > 0 else (end, start)
        for start, end, change in zip(starts, ends, changes)
        if abs(change) > cost + TOLERANCE
    ]


def inconsistency(function: str, high: float, low: float, cost: float) -> Finding:
    problem = (
        f"`{function}` is not consistent: its estimate falls from {figure(high)} to {figure(low)}"
        f" across this one move, which costs {figure(cost)}."
    )
    return Finding(problem, f"a fall of at most {figure(cost)}", f"a fall of {figure(high - low)}")


def side_by_side(boards: Iterable[tuple[str, Tiles]]) -> str:
    """Boards in a row, each under its caption."""
    columns = [[caption, *draw_tiles(tiles).split("\n")] for caption, tiles in boards]
    widths = [max(map(len, column)) + 6 for column in columns]
    rows = ("".join(map(str.ljust, cells, widths)) for cells in zip(*columns))
    return "\n".join(f"  {row}".rstrip() for row in rows)
