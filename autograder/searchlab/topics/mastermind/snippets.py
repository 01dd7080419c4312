"""Python that rebuilds a case of Mastermind."""

from __future__ import annotations

import itertools
from collections.abc import Callable
from typing import Any

from searchlab.checking.base import Check
from searchlab.checking.snippets import Snippet, Writer
from searchlab.checking.spelling import call, literal, long_text
from searchlab.checking.tally import Failure
from searchlab.mastermind import Code, Reply, all_codes
from searchlab.topics.mastermind.cases import CodesCase
from searchlab.topics.mastermind.check import CodebreakerCheck, EliminationCheck, GuessCheck
from searchlab.topics.mastermind.driver import MAX_GUESSES

_OWN_HELPERS = (
    "# The test corrects your earlier functions. These lines do not, so mend those first."
)
_MOST_SPELT_OUT = 12


def codemaker(secret: Code, score: Callable[[Code, Code], Reply]) -> Callable[[Code], Reply]:
    """An `ask` that prints each guess with its reply, and ends a game that would never end."""
    numbers = itertools.count(1)

    def ask(guess: Code) -> Reply:
        if (number := next(numbers)) > MAX_GUESSES:
            raise RuntimeError(f"the game is stopped after {MAX_GUESSES} guesses")
        reply = score(guess, secret)
        print(f"  guess {number}: {guess} gets {reply}")
        return reply

    return ask


def _with_candidates(case: CodesCase, lines: list[str]) -> Snippet:
    size, candidates = (case["colours"], case["pegs"]), list(case["candidates"])
    spelt = literal(candidates)
    if candidates == all_codes(*size):
        spelt = call("all_codes", *size)
    elif len(candidates) > _MOST_SPELT_OUT and case["colours"] < 10:
        text = long_text(" ".join("".join(map(str, code)) for code in candidates))
        spelt = f"[tuple(map(int, code)) for code in ({text}).split()]"
    lines = [_OWN_HELPERS, f"candidates = {spelt}", *lines]
    is_needed = any("all_codes(" in line for line in lines)
    return Snippet(lines, ("from searchlab.mastermind import all_codes",) * is_needed, (), False)


def _elimination(check: Check, failure: Failure, key: Any) -> Snippet:
    case = failure.case
    lines = [f"print({check.function}(candidates, {case['guess']}, {case['reply']}))"]
    if isinstance(failure.run.value, dict) and failure.run.value.get("changed"):
        lines.append("print('The candidates are now', candidates)")
    return _with_candidates(case, lines)


def choosing(function: str, case: CodesCase) -> Snippet:
    codes = call("all_codes", case["colours"], case["pegs"])
    return _with_candidates(case, [f"print({function}({codes}, candidates))"])


def _guess(check: Check, failure: Failure, key: Any) -> Snippet:
    return choosing(check.function, failure.case)


def _game(check: CodebreakerCheck, failure: Failure, key: Any) -> Snippet:
    """Where the codemaker had no secret, any code that fits its replies gives the same game."""
    case, table, turns = failure.case, check.table(failure.case), check.turns(*failure[:2])
    fitting = (c for c in table.codes if all(table.reply(g, c) == reply for g, reply in turns))
    lines = [
        _OWN_HELPERS,
        f"ask = codemaker({literal(case['secret'] or next(fitting))}, score)",
        f"print({check.function}({call('all_codes', case['colours'], case['pegs'])}, ask))",
    ]
    imports = ("from searchlab.mastermind import all_codes", f"from {__name__} import codemaker")
    return Snippet(lines, imports, ("score",), is_exact=False)


SNIPPETS: dict[type, Writer] = {
    EliminationCheck: _elimination,
    GuessCheck: _guess,
    CodebreakerCheck: _game,
}
