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
    # Some actions are numbers and some are text, so they refuse `<`.
    mixed: bool
    # It has a path and no corner, and stays so as it shrinks.
    ordinary: bool
    # The expansions are not judged, so the case may be of any size.
    answer_only: bool
    # The search is first called on this other graph, whose states are the same.
    before: GraphCase
    # The search is first called on this very problem, which keeps its lists of successors.
    twice: bool
    # Of a probe, what is compared: its "trace", its "extent", or only its "answer".
    probe: str


class GridCase(TypedDict, total=False):
    # Such as ["..#", "..."]. A cell is [x, y].
    rows: list[str]
    start: Any
    goal: Any
    # An any-angle path must beat the grid's moves.
    shorter: bool
    # No shortest path by grid moves can be straightened, so a shorter one goes another way.
    taut: bool
    ordinary: bool
    # The search is first called on this other map.
    before: GridCase
    probe: str


class _Company(TypedDict, total=False):
    # The arguments of other problems of the same class, which are in use at the same time.
    beside: list[Any]


class TourCase(_Company):
    """Stop 0 is the start of a problem, and each move, [stop, action], makes a new stop."""

    arguments: list[Any]
    moves: list[list[Any]]
