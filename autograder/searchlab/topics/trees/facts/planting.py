"""Runs a search on a game whose answer is plain from how it was made."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from searchlab.checking.afresh import Afresh
from searchlab.checking.base import Case, Check, Findings, close, is_number
from searchlab.checking.naming import Evidence
from searchlab.games.tree import Tree
from searchlab.harness.runs import Run, Runner
from searchlab.protocols import MAX, Player
from searchlab.topics.trees.check import TreeCheck
from searchlab.topics.trees.named_check import NamedCheck


def planted(model: Case, nodes: Tree, first: Player = MAX, **changes: Any) -> Case:
    """A case for the function that `model` is for. `changes` apply to the options that it takes."""
    usual = {"depth": 4, "hints": "rough", "clock": 90, "bounds": [-50, 50]}
    options = {"quiescence": True, "random_opponent": True, **usual, **changes}
    return {"tree": nodes, "first": first} | {k: v for k, v in options.items() if k in model}


def run_planted(evidence: Evidence, nodes: Tree, first: Player = MAX, **changes: Any) -> Run:
    case = planted(evidence.case, nodes, first, **changes)
    return evidence.run_on(case, TreeCheck(evidence.check.function))


def gives_value(evidence: Evidence) -> bool:
    return isinstance(evidence.check, NamedCheck) and evidence.check.gives_value


def pair_of(run: Run) -> tuple[Any, Any]:
    """The value and the move, or None for each if no pair came back."""
    is_pair = isinstance(run.value, (tuple, list)) and len(run.value) == 2
    return (run.value[0], run.value[1]) if is_pair else (None, None)


def has_value(run: Run, value: float) -> bool:
    claimed = pair_of(run)[0]
    return is_number(claimed) and close(claimed, value)


@dataclass(frozen=True)
class _OnNewLoad(Check):
    check: Check

    def run(self, student: Runner, case: Case) -> Run:
        return self.check.run(Afresh(student), case)

    def compare(self, case: Case, run: Run, key: Any) -> Findings:
        return self.check.compare(case, run, key)

    def draw(self, case: Case, run: Run, key: Any) -> str:
        return self.check.draw(case, run, key)


def run_alone(evidence: Evidence, case: Case) -> Run:
    """With nothing left over from other calls."""
    return evidence.run_on(case, _OnNewLoad(evidence.check.function, evidence.check))
