"""The problems that the playgrounds make, and the driver that watches a search on them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from searchlab.harness.drivers import Ask
from searchlab.problems.graph import WeightedGraph
from searchlab.problems.grid import Cell, Grid
from searchlab.protocols import State

MUD, MUD_COST = "~", 5


class MuddyGrid(Grid):
    """A `Grid` in which a move onto a cell of mud, '~', costs five times as much."""

    def __init__(
        self, rows: Sequence[str], start: Sequence[int], goal: Sequence[int], diagonal: bool = True
    ) -> None:
        super().__init__([row.replace(MUD, ".") for row in rows], start, goal, diagonal)
        self._ground = rows

    def successors(self, state: Cell) -> list[tuple[str, Cell, float]]:
        return [
            (action, (x, y), cost * (MUD_COST if self._ground[y][x] == MUD else 1))
            for action, (x, y), cost in super().successors(state)
        ]


def problem_of(drawn: dict[str, Any]) -> MuddyGrid | WeightedGraph:
    if "rows" in drawn:
        return MuddyGrid(drawn["rows"], drawn["start"], drawn["goal"], drawn["diagonal"])
    return WeightedGraph(drawn["edges"], drawn["start"], drawn["goals"])


def name_of(state: State) -> str:
    return state if isinstance(state, str) else f"{state[0]},{state[1]}"


def estimate(drawn: dict[str, Any], state: State) -> Any:
    if "rows" not in drawn:
        return drawn["h"][state]
    across, down = (abs(one - other) for one, other in zip(state, drawn["goal"]))
    return {"straight": math.hypot(across, down), "blocks": across + down, "zero": 0}[drawn["h"]]


def drive(search: Any, payload: dict[str, Any], ask: Ask) -> Any:
    drawn = payload["drawn"]
    problem: Any = problem_of(drawn)
    successors, known = problem.successors, set(problem.states())

    def watched(state: State) -> Any:
        if state not in known:
            raise ValueError(f"{state!r} is not a state of this problem")
        ask("expand", name_of(state), False)
        return successors(state)

    problem.successors = watched
    given = [lambda state: estimate(drawn, state)] * payload["informed"]
    return search(problem, *given, *payload["arguments"])
