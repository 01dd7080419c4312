"""Asks an agent for a move, and tells whether it thought about it."""

from __future__ import annotations

from typing import Any

from searchlab.checking.effort import with_own_lines
from searchlab.harness.drivers import Ask
from searchlab.topics.othello.driver import drive_move

# So few that counting them takes nothing from the clock.
ENOUGH_LINES = 200


def drive_counted_move(choose_move: Any, payload: Any, ask: Ask) -> Any:
    value, lines = with_own_lines(lambda: drive_move(choose_move, payload, ask), ENOUGH_LINES)
    return {"value": value, "lines": lines}
