"""One submission's results as a text file to give back to the student."""

from __future__ import annotations

import textwrap
from collections import defaultdict
from typing import NamedTuple

from branchmark.course import Assignment
from branchmark.reports.sheets import legible
from branchmark.results import Results, TestResult
from searchlab.text import figure, listing


class Decision(NamedTuple):
    """A mark as staff have adjusted it."""

    score: float | None
    max_score: float | None
    questions: dict[str, float]
    changes: list[str]
    reason: str


def feedback_text(
    assignment: Assignment, name: str, results: Results, decision: Decision | None = None
) -> str:
    """Meant for after marks are published. Only tests that are always hidden are left out."""
    shown = [test for test in results.tests if test.visibility != "hidden"]
    hidden = [test for test in results.tests if test.visibility == "hidden"]
    score = decision.score if decision else results.score
    parts = [
        _heading(assignment, name, score, results.max_score),
        _explain(decision, results.score),
    ]
    parts.append("\n".join(filter(None, [results.problem, *results.notes])))
    for question in assignment.questions:
        if own := [test for test in shown if test.question == str(question.number)]:
            heading = f"Question {question.number}, {question.title}: {_points(own)}"
            tested = sum(test.score for test in results.tests if test.question == own[0].question)
            if (
                decision
                and abs((points := decision.questions.get(own[0].question, tested)) - tested) > 1e-3
            ):
                heading += f" from the tests, adjusted to {figure(points)}"
            parts.append("\n".join([heading, *map(_line, own)]))
    if hidden:
        parts.append(f"Tests that are not shown: {_points(hidden)}")
    numbers_of: dict[str, list[str]] = defaultdict(list)
    for test in shown if not results.problem else ():
        # A passed test says more than one line only when it has advice.
        if not test.passed or "\n" in test.output:
            numbers_of[test.output].append(test.number)
    for output, numbers in numbers_of.items():
        heading = f"{'Tests' if len(numbers) > 1 else 'Test'} {listing(numbers)}"
        parts.append(f"{heading}\n{'-' * len(heading)}\n{textwrap.indent(output, '  ')}")
    return legible("\n\n".join(filter(None, parts))) + "\n"


def text_without_results(
    assignment: Assignment, name: str, cause: str, decision: Decision | None
) -> str:
    score, most = (decision.score, decision.max_score) if decision else (None, None)
    parts = [_heading(assignment, name, score, most), _explain(decision, None), cause]
    return legible("\n\n".join(filter(None, parts))) + "\n"


def _heading(assignment: Assignment, name: str, score: float | None, most: float | None) -> str:
    lines = [assignment.settings.title, name]
    if score is not None:
        lines.append(f"Score: {figure(round(score, 2))}" + (f" of {figure(most)}" if most else ""))
    return "\n".join(lines)


def _explain(decision: Decision | None, computed: float | None) -> str:
    if decision is None:
        return ""
    lines = [f"Adjusted by the course staff: {', '.join(decision.changes) or 'nothing'}."]
    if decision.reason:
        lines.append(f"Reason: {decision.reason}")
    if computed is not None and computed != decision.score:
        lines.append(f"Before that, the score was {figure(round(computed, 2))}.")
    return "\n".join(lines)


def _points(tests: list[TestResult]) -> str:
    earned, possible = sum(t.score for t in tests), sum(t.max_score for t in tests)
    return f"{figure(round(earned, 2))} of {figure(round(possible, 2))}"


def _line(test: TestResult) -> str:
    return (
        f"  {'pass' if test.passed else 'FAIL'}  {test.number:<5}{_points([test]):>11}  {test.name}"
    )
