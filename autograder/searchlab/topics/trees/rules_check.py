"""Checks a student's game for two players, and names the rule that it breaks."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from searchlab.checking.base import is_number
from searchlab.checking.examples import same
from searchlab.checking.game_rules import GameModelCheck
from searchlab.harness.runs import Cause, Run
from searchlab.protocols import MAX, MIN
from searchlab.topics.trees.catalogue import CATALOGUE

if TYPE_CHECKING:
    from searchlab.checking.naming import Evidence

# What the rules say to one question in each state, and what the student's game says.
_Answers = list[tuple[Any, Any]]


class RulesCheck(GameModelCheck):
    catalogue = CATALOGUE

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        case, run, key = evidence.case, evidence.run, evidence.key

        def is_due_to(part: str) -> bool:
            plain = {name: value for name, value in case.items() if name != part}
            return part in case and not evidence.run_on(plain).fault and not broken(plain)

        def broken(other: Any) -> list[str | None]:
            return _broken_rules(key.facts(), evidence.run_on(other))

        if run.fault and run.fault.cause is not Cause.EXCEPTION:
            return []
        if is_due_to("beside"):
            return ["games_share_state"]
        if not run.fault:
            return _broken_rules(key.facts(), run)
        if "unhashable type" in run.fault.message:
            return ["state_not_hashable"]
        if run.fault.message.startswith("IllegalMove"):
            return ["legal_move_refused"]
        return ["refuses_with_another_error"] if is_due_to("illegal") else []


def _broken_rules(facts: list[list[Any]], run: Run) -> list[str | None]:
    """Once a state has gone wrong so may all that is said of it, so later faults are not named."""
    found = run.value if isinstance(run.value, list) else []
    given = {repr(f[:2]): f[2] for f in found if isinstance(f, list) and len(f) == 3}
    answers: dict[str, _Answers] = {}
    wrong: dict[str, tuple[Any, Any]] = {}
    for moves, question, expected in facts:
        if (place := repr([moves, question])) in given:
            method = "state" if question.startswith("state") else question.partition("(")[0]
            answers.setdefault(method, []).append((expected, given[place]))
            if not same(given[place], expected):
                wrong.setdefault(method, (expected, given[place]))
    if "state" in wrong:
        return ["succ_changes_its_state"]
    names: list[str | None] = []
    if first := next((method for method in wrong if method in ("is_end", "actions")), None):
        names.append(_of_the_end(*wrong[first]) if first == "is_end" else _of_moves(*wrong[first]))
    if "player" in wrong:
        names.append(_of_turns(answers["player"]))
    elif "utility" in wrong and "is_end" not in wrong:
        names.append(_of_utilities(answers["utility"]))
    return names + ["nim_accepts_illegal_move"] * ("succ" in wrong and not first)


def _of_the_end(expected: bool, got: Any) -> str:
    return "ends_too_late" if expected else "ends_too_soon"


def _of_moves(expected: list[Any], got: Any) -> str | None:
    if not isinstance(got, list):
        return None
    if not expected:
        return "finished_game_has_moves"
    if any(move not in expected for move in got):
        return "illegal_move_offered"
    return "legal_move_missing" if any(move not in got for move in expected) else None


def _of_turns(answers: _Answers) -> str | None:
    if any(got not in (MAX, MIN) for _, got in answers):
        return "not_a_player"
    if len({expected for expected, _ in answers}) < 2:
        return None
    is_exchanged = all(expected != got for expected, got in answers)
    return "players_exchanged" if is_exchanged else "turn_out_of_step"


def _of_utilities(answers: _Answers) -> str | None:
    if not all(is_number(got) for _, got in answers) or len({one for one, _ in answers}) < 2:
        return None
    if len({got for _, got in answers}) == 1:
        return "nim_utility_for_mover"
    if all(got == -expected for expected, got in answers):
        return "nim_last_stick_loses"
    worth = [got for _, got in sorted(set(answers))]
    is_in_order = len(worth) == len(dict(answers)) and worth == sorted(worth)
    return "utility_on_another_scale" if is_in_order else None
