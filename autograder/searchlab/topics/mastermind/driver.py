"""Calls the student's Mastermind functions."""

from __future__ import annotations

from functools import wraps
from typing import Any

from searchlab.checking.effort import with_own_lines
from searchlab.harness.drivers import Ask, Driver
from searchlab.mastermind import Reply
from searchlab.text import show
from searchlab.topics.mastermind.cases import Payload
from searchlab.topics.mastermind.reply_tables import ReplyTable, corrected_helpers

GUESS = "guess"
# No correct player needs as many in a game that is set.
MAX_GUESSES = 30
# No guess takes this many lines.
ENOUGH_LINES = 2_000


class _GaveUp(BaseException):
    """Ends a game that the student's player would never end."""


def _table(payload: Payload) -> ReplyTable:
    return ReplyTable(payload["colours"], payload["pegs"], payload["table"])


def drive_elimination(eliminate: Any, payload: Payload, ask: Ask) -> Any:
    with corrected_helpers(eliminate, _table(payload), ["score"]):
        candidates = list(payload["candidates"])
        left = eliminate(candidates, payload["guess"], payload["reply"])
    changed = candidates != payload["candidates"]
    return {"left": left, "changed": changed, "is_own": left is candidates}


def drive_guess(choose: Any, payload: Payload, ask: Ask) -> Any:
    table = _table(payload)
    with corrected_helpers(choose, table, ["score", "eliminate"]):
        return choose(list(table.codes), payload["candidates"])


def drive_game(play: Any, payload: Payload, ask: Ask) -> Any:
    table, guesses = _table(payload), list[Any]()

    def ask_codemaker(guess: Any) -> Reply:
        if table.code(guess) is None:
            raise ValueError(f"a guess must be one of the codes, but got {show(guess)}")
        if len(guesses) == MAX_GUESSES:
            raise _GaveUp
        guesses.append(guess)
        exact, inexact = ask(GUESS, list(guess))
        return exact, inexact

    with corrected_helpers(play, table, ["score", "eliminate"]):
        try:
            return play(list(payload.get("codes", table.codes)), ask_codemaker)
        except _GaveUp:
            return None


def _watching(drive: Driver, function: Any, payload: Payload, ask: Ask) -> Any:
    """The value, the lines that it took, and whether a list gained or lost a code."""
    lines, changed = ENOUGH_LINES, False

    @wraps(function)
    def watched(*arguments: Any) -> Any:
        nonlocal lines, changed
        lists = [(given, given.copy()) for given in arguments if isinstance(given, list)]
        value, lines = with_own_lines(lambda: function(*arguments), ENOUGH_LINES)
        changed = any(
            now != was and sorted(map(repr, now)) != sorted(map(repr, was)) for now, was in lists
        )
        return value

    value = drive(watched, payload, ask)
    return {"value": value, "lines": lines, "changed": changed}


def watch_guess(choose: Any, payload: Payload, ask: Ask) -> Any:
    return _watching(drive_guess, choose, payload, ask)


def watch_game(play: Any, payload: Payload, ask: Ask) -> Any:
    return _watching(drive_game, play, payload, ask)
