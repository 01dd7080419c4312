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


def _spelt(case: CodesCase, codes: list[Code] | None) -> str:
    """None is all the codes, in their usual order."""
    size = case["colours"], case["pegs"]
    if codes is None or list(codes) == all_codes(*size):
        return call("all_codes", *size)
    if len(codes) <= _MOST_SPELT_OUT or case["colours"] > 9:
        return literal(list(codes))
    text = long_text(" ".join("".join(map(str, code)) for code in codes))
    return f"[tuple(map(int, code)) for code in ({text}).split()]"


def _snippet(case: CodesCase, lists: dict[str, Any], calls: list[str]) -> Snippet:
    lines = [_OWN_HELPERS, *(f"{name} = {_spelt(case, lists[name])}" for name in lists), *calls]
    if case.get("spares_lists"):
        lines += [f"print('There are now', len({name}), '{name}')" for name in lists]
    is_needed = any("all_codes(" in line for line in lines)
    return Snippet(lines, ("from searchlab.mastermind import all_codes",) * is_needed, (), False)


def _elimination(check: Check, failure: Failure, key: Any) -> Snippet:
    case, seen = failure.case, failure.run.value if isinstance(failure.run.value, dict) else {}
    calls = [
        f"left = {check.function}(candidates, {case['guess']}, {case['reply']})",
        "print(left)",
    ]
    calls += ["print('The candidates are now', candidates)"] * bool(seen.get("changed"))
    calls += ["print('It is the same list:', left is candidates)"] * bool(seen.get("is_own"))
    return _snippet(case, {"candidates": case["candidates"]}, calls)


def choosing(function: str, case: CodesCase) -> Snippet:
    lists = {"codes": None, "candidates": case["candidates"]}
    return _snippet(case, lists, [f"print({function}(codes, candidates))"])


def _guess(check: Check, failure: Failure, key: Any) -> Snippet:
    return choosing(check.function, failure.case)


def _game(check: CodebreakerCheck, failure: Failure, key: Any) -> Snippet:
    """Where the codemaker had no secret, any code that fits its replies gives the same game."""
    case, table, turns = failure.case, check.table(failure.case), check.turns(*failure[:2])
    fitting = (c for c in table.codes if all(table.reply(g, c) == reply for g, reply in turns))
    ask = f"ask = codemaker({literal(case['secret'] or next(fitting))}, score)"
    snippet = _snippet(
        case, {"codes": case.get("codes")}, [ask, f"print({check.function}(codes, ask))"]
    )
    imports = (*snippet.imports, f"from {__name__} import codemaker")
    return snippet._replace(imports=imports, helpers=("score",))


SNIPPETS: dict[type, Writer] = {
    EliminationCheck: _elimination,
    GuessCheck: _guess,
    CodebreakerCheck: _game,
}
