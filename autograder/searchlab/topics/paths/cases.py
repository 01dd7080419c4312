"""What a case of a path search holds."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypedDict


class GraphCase(TypedDict, total=False):
    # Each is a tail, a head and a cost.
    edges: Sequence[Sequence[Any]]
    start: str
    goals: list[str]
    # The heuristic, by state. It is 0 where it is left out.
    h: dict[str, float]
    # What the search is given after the heuristic, such as a weight.
    arguments: list[Any]
    # Plain values that the search sees in place of some states, such as {"A": 0}.
    states: dict[str, Any]
    # States refuse `<`.
    unorderable: bool
    # An action is its edge's place among those that leave a state.
    numbered: bool
    # Of a probe, what is compared: its "trace", or only its "answer".
    probe: str


class GridCase(TypedDict, total=False):
    # Such as ["..#", "..."]. A cell is [x, y].
    rows: list[str]
    start: Any
    goal: Any
    # An any-angle path must beat the grid's moves.
    shorter: bool
    probe: str


class TourCase(TypedDict):
    """Stop 0 is the start of a problem, and each move, [stop, action], makes a new stop."""

    arguments: list[Any]
    moves: list[list[Any]]
