"""One submission's results as a text file to give back to the student."""

from __future__ import annotations

import textwrap
from collections import defaultdict

from branchmark.course import Assignment
from branchmark.reports.sheets import legible
from branchmark.results import Results, TestResult
from searchlab.text import figure, listing


def feedback_text(assignment: Assignment, name: str, results: Results) -> str:
    """Meant for after marks are published. Only tests that are always hidden are left out."""
    shown = [test for test in results.tests if test.visibility != "hidden"]
    hidden = [test for test in results.tests if test.visibility == "hidden"]
    score = f"Score: {figure(round(results.score, 2))} of {figure(results.max_score)}"
    parts = [f"{assignment.settings.title}\n{name}\n{score}"]
    parts.append("\n".join(filter(None, [results.problem, *results.notes])))
    for question in assignment.questions:
        if own := [test for test in shown if test.question == str(question.number)]:
            heading = f"Question {question.number}, {question.title}: {_points(own)}"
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


def _points(tests: list[TestResult]) -> str:
    earned, possible = sum(t.score for t in tests), sum(t.max_score for t in tests)
    return f"{figure(round(earned, 2))} of {figure(round(possible, 2))}"


def _line(test: TestResult) -> str:
    return (
        f"  {'pass' if test.passed else 'FAIL'}  {test.number:<5}{_points([test]):>11}  {test.name}"
    )
