"""Python that rebuilds a case of a game search."""

from __future__ import annotations

from typing import Any

from searchlab.checking.base import Check
from searchlab.checking.in_process import announced, arguments_of, run_case
from searchlab.checking.snippets import Snippet, Writer
from searchlab.checking.spelling import Code, call, literal
from searchlab.checking.tally import Failure
from searchlab.games.tree import spell
from searchlab.topics.trees.check import ProxyCheck, TreeCheck
from searchlab.topics.trees.odd_check import OddGameCheck
from searchlab.topics.trees.position_check import PositionCheck
from searchlab.topics.trees.position_driver import arbitrary_estimate, game_class
from searchlab.topics.trees.table_check import GraphCheck

# What the search is given after the game and the state, for each option of a case.
_GIVEN = {
    "depth": ["depth", "evaluate"],
    "clock": ["evaluate", "clock"],
    "quiescence": ["is_noisy"],
    "hints": ["hint"],
    "bounds": ["low", "high"],
}
# These say how a run is judged, and do not change it.
_JUDGING = ("capped", "excess", "most_reads", "probe")


def rebuild(**case: Any) -> tuple[Any, ...]:
    """The arguments that a test gives a search, for a `tree` written as for `GameTree`.

    The game prints each step that the search takes in it.
    """
    return arguments_of(GraphCheck(""), case)


def call_as_tested(search: Any, **case: Any) -> Any:
    """Makes a test's calls on an `OddGame`, and returns the answer of the last."""
    return run_case(OddGameCheck(""), announced(search), case)


def _spelt(failure: Failure) -> tuple[dict[str, Any], list[str]]:
    """The case with its game as Python, and the imports that that needs."""
    case = {name: value for name, value in failure.case.items() if name not in _JUDGING}
    if "tree" in case:
        case["tree"] = Code(spell(case["tree"]).replace("inf", "float('inf')"))
    else:
        case["graph"] = {name: Code(spell(node)) for name, node in case["graph"].items()}
    makers = [name for name in ("chance", "noisy", "rated", "turn") if f"{name}(" in literal(case)]
    imports = [f"from searchlab.games.tree import {', '.join(makers)}"] * bool(makers)
    return case, imports + ["from searchlab import MAX, MIN"] * ("turn" in makers)


def _search(check: Check, failure: Failure, key: Any) -> Snippet:
    case, imports = _spelt(failure)
    given = [name for option in _GIVEN if option in case for name in _GIVEN[option]]
    names = ", ".join(["game", "state", *given])
    lines = [f"{names} = {call('rebuild', **case)}", f"print({check.function}({names}))"]
    return Snippet(lines, (*imports, f"from {__name__} import rebuild"))


def _odd(check: Check, failure: Failure, key: Any) -> Snippet:
    case, imports = _spelt(failure)
    lines = [f"print({call('call_as_tested', Code(check.function), **case)})"]
    return Snippet(lines, (*imports, f"from {__name__} import call_as_tested"))


def _position(check: Check, failure: Failure, key: Any) -> Snippet:
    case, kind = failure.case, game_class(failure.case).__name__
    module = case["game"].rpartition(":")[0] or "searchlab.games"
    imports, given = [f"from {module} import {kind}"], [Code("game"), Code("state")]
    lines = [f"game = {kind}()", f"state = {call('game.parse', case['position'])}"]
    if case.get("after"):
        lines += [
            f"for move in {literal(list(case['after']))}:",
            "    state = game.succ(state, move)",
        ]
    if "depth" in case:
        given += [case["depth"], Code("arbitrary_estimate")]
        imports.append(f"from {arbitrary_estimate.__module__} import arbitrary_estimate")
    searched = call(check.function, *given, *case.get("bounds", ()))
    return Snippet([*lines, f"print({searched})"], tuple(imports))


SNIPPETS: dict[type, Writer] = {
    ProxyCheck: _search,
    TreeCheck: _search,
    PositionCheck: _position,
    OddGameCheck: _odd,
}
