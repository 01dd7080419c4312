"""Calls the student's Mastermind functions."""

from __future__ import annotations

from typing import Any

from searchlab.harness.drivers import Ask
from searchlab.mastermind import Reply
from searchlab.text import show
from searchlab.topics.mastermind.cases import Payload
from searchlab.topics.mastermind.reply_tables import ReplyTable, corrected_helpers

GUESS = "guess"
# No correct player needs as many in a game that is set.
MAX_GUESSES = 30


class _GaveUp(BaseException):
    """Ends a game that the student's player would never end."""


def _table(payload: Payload) -> ReplyTable:
    return ReplyTable(payload["colours"], payload["pegs"], payload["table"])


def drive_elimination(eliminate: Any, payload: Payload, ask: Ask) -> Any:
    with corrected_helpers(eliminate, _table(payload), ["score"]):
        candidates = list(payload["candidates"])
        left = eliminate(candidates, payload["guess"], payload["reply"])
    return {"left": left, "changed": candidates != payload["candidates"]}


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
            return play(list(table.codes), ask_codemaker)
        except _GaveUp:
            return None
