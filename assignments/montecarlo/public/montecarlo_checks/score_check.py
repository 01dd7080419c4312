"""Checks one UCB1 score."""

from __future__ import annotations

from collections.abc import Iterable
from math import inf
from typing import Any

from montecarlo_checks.cases import ScoreCase, scoring
from montecarlo_checks.catalogue import CATALOGUE
from montecarlo_checks.formulas import Formula, mistaken_formulas
from montecarlo_checks.letter_check import SLIP_CREDIT
from searchlab.checking.base import ANSWER, Check, Finding, Findings, Technique, close, is_number
from searchlab.checking.naming import Evidence, can_be_matched, only
from searchlab.harness.runs import Call, Run, Runner
from searchlab.text import figure, show

_PROBES = scoring(3.5, 5, 40, 0.7), scoring(-2.0, 7, 12, 2.5), scoring(1.0, 3, 9, 0.3)
_NAMES = "total", "visits", "parent_visits", "exploration"


class ScoreCheck(Check):
    has_models = False
    catalogue = CATALOGUE

    def run(self, student: Runner, case: ScoreCase) -> Run:
        return student.run(Call(self.function, case["arguments"]))

    def compare(self, case: ScoreCase, run: Run, key: Any) -> Findings:
        if _gives(run, expected := _score(Formula(), case)):
            return {}
        problem = f"`{self.function}` returned the wrong score."
        return {ANSWER: Finding(problem, figure(expected), show(run.value))}

    def draw(self, case: ScoreCase, run: Run, key: Any) -> str:
        arguments = (f"{name}={value}" for name, value in zip(_NAMES, case["arguments"]))
        return f"{self.function}({', '.join(arguments)})"

    def credit(self, case: ScoreCase, run: Run, key: Any, aspect: str) -> float:
        return SLIP_CREDIT if case["arguments"][1] and _slips(case, run) else 0.0

    def technique(self, case: ScoreCase, run: Run, key: Any, found: Findings) -> Technique | None:
        if not case["arguments"][1] or not is_number(run.value):
            return None
        return (
            Technique.ABSENT if found and "no_exploration" in _slips(case, run) else Technique.SHOWN
        )

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        if not can_be_matched(run := evidence.run):
            return []
        if not evidence.case["arguments"][1]:
            return ["unvisited_not_infinite" if run.fault or is_number(run.value) else None]
        return [only(set.intersection(*(_slips(p, evidence.run_on(p)) for p in _PROBES)))]


def _score(formula: Formula, case: ScoreCase) -> float:
    total, visits, parent_visits, exploration = case["arguments"]
    return formula(total, int(visits), int(parent_visits), exploration) if visits else inf


def _gives(run: Run, score: float) -> bool:
    return is_number(run.value) and close(run.value, score)


def _slips(case: ScoreCase, run: Run) -> set[str]:
    formulas = mistaken_formulas(case["arguments"][3])
    return {slug for slug, formula in formulas if _gives(run, _score(formula, case))}
