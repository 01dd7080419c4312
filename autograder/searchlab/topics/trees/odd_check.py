"""Checks a search's answer on an odd game. It runs in the worker, and is not traced."""

from __future__ import annotations

from searchlab.checking.base import ANSWER, EFFICIENCY, Finding, Findings, close
from searchlab.checking.decisions import PositionKey, compare_decision
from searchlab.checking.feedback import wrap
from searchlab.harness.runs import Call, Run, Runner
from searchlab.text import count
from searchlab.topics.trees.cases import OddCase
from searchlab.topics.trees.check import VALUE_ALONE
from searchlab.topics.trees.drawing import game_code, given_in_words
from searchlab.topics.trees.named_check import NamedCheck
from searchlab.topics.trees.odd_games import DRIVER, MANY_CALLS, MOST_NODES, STOPPED, OddGame
from searchlab.topics.trees.techniques import claimed_value

_EARLIER_CALLS = {
    "game": "on another game, with the same states but every value negated",
    "games": f"on another game, and {MANY_CALLS - 1} more, with either player to move",
    "evaluator": "on this game, with an evaluator that gives the opposite estimates",
    "shallower": "on this game, with one ply less",
    "deeper": "on this game, with one ply more",
    "state": "on this game, at its start",
}


class OddGameCheck(NamedCheck):
    retries_afresh = True

    def run(self, student: Runner, case: OddCase) -> Run:
        return student.run(Call(self.function, case, DRIVER))

    def compare(self, case: OddCase, run: Run, key: PositionKey) -> Findings:
        if run.value == STOPPED:
            # Repeated work doubles with each ply of a long game. Other tests charge for it.
            problem = f"`{self.function}` was stopped after more than {MOST_NODES:,} nodes."
            return {EFFICIENCY: Finding(problem, step=0)}
        finding = compare_decision(self.function, run.value, key.value(), key.moves())
        return {ANSWER: finding._replace(step=0)} if finding else {}

    def credit(self, case: OddCase, run: Run, key: PositionKey, aspect: str) -> float:
        value = claimed_value(run)
        return VALUE_ALONE * (value is not None and close(value, key.value()))

    def draw(self, case: OddCase, run: Run, key: PositionKey) -> str:
        options = dict[str, object](case)
        odd = [f"{name}={options[name]}" for name in ("delay", "decoys", "opaque") if name in case]
        code = f"OddGame({', '.join([game_code(case), *odd])})" if odd else game_code(case)
        notes = _notes(case) + [f"`OddGame` is in {OddGame.__module__}."] * bool(odd)
        return f"{', '.join([code, *given_in_words(case)])}\n\n{wrap(' '.join(notes))}".rstrip()


def _notes(case: OddCase) -> list[str]:
    notes = []
    if "graph" in case:
        notes.append(
            "Each state lists those that its moves lead to, and some can be reached twice."
        )
    if "delay" in case:
        notes.append(f"The game ends only after {count(case['delay'], 'more forced move')}.")
    if "decoys" in case:
        notes.append(
            f"Wherever there is a choice, {count(case['decoys'], 'copy', 'copies')} of the first"
            " move come before the others, and as many after. The actions are 1, 2, 3 and so on."
        )
    if "opaque" in case:
        notes.append("Its actions can be hashed and compared with `==`, but not with `<` or `>`.")
    if "earlier" in case:
        notes.append(f"An earlier call was made {_EARLIER_CALLS[case['earlier']]}.")
    if "after" in case:
        notes.append(f"This one is at the state after the moves {', '.join(case['after'])}.")
    return notes
