"""The game of the two robots."""

from __future__ import annotations

from functools import partial
from typing import Any, TypeAlias

from searchlab import MAX, MIN, Player
from searchlab.checking.examples import same
from searchlab.checking.game_walk import RulesCase, survey
from searchlab.checking.naming import Evidence
from searchlab.checking.slips import Options, runs_on, slip, slips_behind
from searchlab.harness.runs import Run

Cell: TypeAlias = tuple[int, int]
# Whether White is to move, and then the cells of White and Black.
Position: TypeAlias = tuple[bool, Cell, Cell]

_STEPS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


class _Robots:
    def __init__(self, options: Options, width: int, height: int, white: Cell, black: Cell) -> None:
        self._get, self._cells = options.get, (tuple(white), tuple(black))
        self._size = (height, width) if "is_turned" in options else (width, height)

    def start(self) -> Any:
        return self._get("white_starts", True), *self._cells

    def player(self, state: Position) -> Player:
        return MAX if state[0] else MIN

    def is_end(self, state: Position) -> bool:
        return state[1] == state[2] and self._get("ends_on", state[0]) == state[0]

    def utility(self, state: Position) -> float:
        return float(self._get("utilities", (100, 100))[state[0]])

    def _stepped(self, state: Position, action: str, choice: str) -> tuple[bool, Cell]:
        """Whether the robot that steps is White, and where it gets to."""
        is_white = self._get(choice, bool)(state[0])
        (x, y), (dx, dy) = state[1] if is_white else state[2], self._get("turning", tuple)(
            _STEPS[action]
        )
        return is_white, (x + dx, y + dy)

    def actions(self, state: Position) -> list[str]:
        def allows(action: str) -> bool:
            is_white, cell = self._stepped(state, action, "looks_at")
            edges = zip(cell, self._size, self._get("low", (1, 1)), self._get("high", (0, 0)))
            is_blocked = self._get("blocks") and cell == state[1 + is_white]
            return not is_blocked and all(low <= at <= size + high for at, size, low, high in edges)

        return [] if self.is_end(state) and not self._get("goes_on") else [*filter(allows, _STEPS)]

    def succ(self, state: Position, action: str) -> Position:
        if action not in (_STEPS if self._get("is_lax") else self.actions(state)):
            raise ValueError(action)
        is_white, cell = self._stepped(state, action, "moves")
        cells = (cell, state[2]) if is_white else (state[1], cell)
        return (state[0] if self._get("keeps_turn") else not state[0]), *cells


_WHO = (lambda is_white: True, lambda is_white: False, lambda is_white: not is_white)
_SLIPS = [
    slip("robots_width_and_height_swapped", is_turned=True),
    slip("robots_move_after_the_end", goes_on=True),
    slip("robots_black_first", white_starts=False),
    slip("robots_turn_not_passed", keeps_turn=True),
    slip("robots_cannot_meet", blocks=True),
    slip("illegal_move_accepted", is_lax=True),
    *(slip("robots_end_on_one_turn", ends_on=turn) for turn in (True, False)),
    *(slip("robots_utility_for_mover", utilities=both) for both in ((100, -100), (-100, 100))),
    *(slip("robots_wrong_utility", utilities=(value, value)) for value in (-100, 0, 1)),
    *(slip("robots_wrong_one_moves", looks_at=who) for who in _WHO),
    *(slip("robots_wrong_one_moves", moves=who) for who in _WHO),
    *(slip("robots_wrong_one_moves", looks_at=who, moves=who) for who in _WHO),
    slip("robots_steps_turned", turning=lambda step: (step[0], -step[1])),
    slip("robots_steps_turned", turning=lambda step: (-step[0], step[1])),
    slip("robots_steps_turned", turning=lambda step: step[::-1]),
    slip("robots_steps_turned", turning=lambda step: (-step[1], step[0])),
    slip("robots_edge_misplaced", low=(0, 0), high=(-1, -1)),
    *(slip("robots_edge_misplaced", low=low) for low in ((0, 0), (0, 1), (1, 0), (2, 2))),
    *(slip("robots_edge_misplaced", high=high) for high in ((-1, -1), (-1, 0), (0, -1), (1, 1))),
]
_PROBES: list[RulesCase] = [
    {"arguments": arguments, "depth": depth, "illegal": list(_STEPS)}
    for arguments, depth in (
        ([3, 2, (1, 1), (2, 1)], 1),
        ([2, 3, (2, 3), (1, 2)], 2),
        ([4, 3, (1, 3), (4, 1)], 3),
    )
]


def name_robots(evidence: Evidence) -> list[str]:
    def agrees(options: Options, seen: tuple[RulesCase, Run]) -> bool:
        return same(seen[1].value, survey(partial(_Robots, options), seen[0]))

    probed, failed = runs_on(evidence.run_on, _PROBES), (evidence.case, evidence.run)
    return slips_behind(_SLIPS, agrees, failed, probed) if probed else []
