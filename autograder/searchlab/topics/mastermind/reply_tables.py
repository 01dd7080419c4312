"""Mastermind's replies as a table that the grader wrote, and what is done with one."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from typing import Any

from searchlab.mastermind import Code, Reply, all_codes

# A reply is one character: this one, plus exact * (pegs + 1), plus inexact.
FIRST_CHARACTER = ord("0")
_MOST_REMEMBERED = 2_000


class ReplyTable:
    """`text` has a row for each guess, and in it a character for each code."""

    def __init__(self, colours: int, pegs: int, text: str) -> None:
        self.codes = all_codes(colours, pegs)
        self.places = {code: place for place, code in enumerate(self.codes)}
        self.won: Reply = (pegs, 0)
        self._text, self._width = text, len(self.codes)
        self._replies = {
            chr(FIRST_CHARACTER + number): divmod(number, pegs + 1)
            for number in range((pegs + 1) ** 2)
        }

    def reply(self, guess: Code, code: Code) -> Reply:
        return self._replies[self._text[self.places[guess] * self._width + self.places[code]]]

    def row(self, guess: Code) -> str:
        start = self.places[guess] * self._width
        return self._text[start : start + self._width]

    def code(self, value: Any) -> Code | None:
        """`value` as one of this game's codes, if it is one."""
        if not isinstance(value, (tuple, list)) or any(type(peg) is not int for peg in value):
            return None
        return tuple(value) if tuple(value) in self.places else None


@contextmanager
def corrected_helpers(function: Any, table: ReplyTable, names: list[str]) -> Iterator[None]:
    """While `function` runs, wrong answers from the student's earlier functions are put right.

    A fault then costs points only in the question where it was made.
    """

    def fitting(candidates: Any, guess: Code, reply: Reply) -> list[Code]:
        return [code for code in candidates if table.reply(guess, code) == tuple(reply)]

    corrections: dict[str, Any] = {"score": (table.reply, tuple), "eliminate": (fitting, list)}
    scope = getattr(inspect.unwrap(function), "__globals__", {})
    own = {name: scope[name] for name in names if callable(scope.get(name))}
    scope.update({name: _corrected(helper, *corrections[name]) for name, helper in own.items()})
    if "score" in own and "eliminate" in own:
        scope["eliminate"] = _with_quick_score(scope["eliminate"], scope)
    try:
        yield
    finally:
        scope.update(own)


def _with_quick_score(eliminate: Any, scope: dict[str, Any]) -> Any:
    """Eliminating once for each reply is right, but scores the same pairs over and over."""
    score = scope["score"]
    known: dict[Any, Any] = {}

    @wraps(score)
    def remembering(*pair: Any, **options: Any) -> Any:
        try:
            return score(*pair, **options) if options else known[pair]
        except (KeyError, TypeError):
            reply = score(*pair, **options)
        if isinstance(reply, tuple) and not options and set(map(type, pair)) == {tuple}:
            known[pair] = reply
        return reply

    @wraps(eliminate)
    def helper(*arguments: Any, **options: Any) -> Any:
        if len(known) > _MOST_REMEMBERED:
            known.clear()
        scope["score"] = remembering
        try:
            return eliminate(*arguments, **options)
        finally:
            scope["score"] = score

    return helper


def _corrected(own: Any, right: Callable[..., Any], shape: Callable[[Any], Any]) -> Any:
    @wraps(own)
    def helper(*arguments: Any, **options: Any) -> Any:
        expected = None
        # Looking into an iterator would use it up.
        if arguments and not options and hasattr(arguments[0], "__len__"):
            try:  # noqa: SIM105 (This runs for every pair of codes, and `suppress` is slow.)
                expected = right(*arguments)
            except (LookupError, TypeError):
                pass
        if expected is None:
            return own(*arguments, **options)
        try:
            # A right answer is handed on as it is, for it may be of the student's own type.
            answer = own(*arguments)
            if isinstance(answer, (set, frozenset)):
                return answer if answer == set(expected) else expected
            if hasattr(answer, "__next__"):
                return iter(expected)
            return answer if shape(answer) == expected else expected
        except Exception:
            return expected

    for name in ("cache_clear", "cache_info"):
        with suppress(AttributeError):
            setattr(helper, name, getattr(own, name))
    return helper
