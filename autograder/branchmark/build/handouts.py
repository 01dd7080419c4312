"""Keeps a handout's points in step with the suites and the settings."""

from __future__ import annotations

import re

from branchmark.course import Assignment
from branchmark.errors import CourseError
from branchmark.suite.dry_run import Plan
from branchmark.text_files import read_text
from searchlab.checking.marks import BANDS, LEAST_FOR_ATTEMPT, MOST_WITHOUT_TECHNIQUE
from searchlab.text import count, figure

_TABLE = re.compile(r"(<!-- points -->\n).*?(<!-- /points -->\n?)", re.DOTALL)
_MARKS = re.compile(r"(<!-- marks -->\n).*?(<!-- /marks -->\n?)", re.DOTALL)


def _how_marks_are_given(assignment: Assignment) -> str:
    if not assignment.settings.gives_part_marks:
        return "A test earns its points when all its cases pass, and nothing otherwise.\n"

    def band(kind: str) -> str:
        return f"{BANDS[kind][0] * 100:.0f} to {BANDS[kind][1]:.0%}"

    return f"""\
Each function is marked by itself. A test that fails still earns part of its points, by how many of
its cases are right. An answer that is right by luck earns nothing. The function's total is then:

| If the function | It earns |
|---|---|
| fails only at a corner, in an `edge` test | {band("corner")} |
| is right, but does needless work | {band("wasteful")} |
| goes wrong on some ordinary cases | {band("slip")} |
| goes wrong on most | less, but {LEAST_FOR_ATTEMPT:.0%} for a search that is a real attempt |
| lacks the technique that the question is about | {MOST_WITHOUT_TECHNIQUE:.0%} at most |
| guesses | {BANDS["guess"][1]:.0%} at most |
"""


def _heading(number: int) -> str:
    return rf"(?m)^(#+) Question {number}\b.*$"


def _points(plans: list[Plan], question: int | None = None, visible: bool | None = None) -> float:
    chosen = [
        plan.spec for plan in plans if question is None or plan.spec.question == str(question)
    ]
    shown = [spec for spec in chosen if visible in (None, spec.visibility == "visible")]
    return round(sum(spec.points for spec in shown), 2)


def updated_handout(assignment: Assignment, plans: list[Plan]) -> str:
    """The handout with its point table and its questions' headings written afresh."""
    text = read_text(assignment.handout)
    if not _TABLE.search(text):
        raise CourseError(
            f"{assignment.handout} needs the lines <!-- points --> and <!-- /points -->"
        )

    def cells(question: int | None) -> str:
        return " | ".join(figure(_points(plans, question, shown)) for shown in (True, False, None))

    rows = ["| Question | You write | Visible | Hidden | Points |", "|---|---|--:|--:|--:|"]
    for question in assignment.questions:
        names = ", ".join(f"`{name}`" for name in question.functions)
        rows.append(f"| {question.number}. {question.title} | {names} | {cells(question.number)} |")
        points = count(_points(plans, question.number), "point")
        title = f"Question {question.number}: {question.title} ({points})".replace("\\", r"\\")
        text, found = re.subn(_heading(question.number), rf"\1 {title}", text)
        if not found:
            raise CourseError(f"{assignment.handout} has no heading 'Question {question.number}'")
    rows.append(f"| **Total** | | {cells(None)} |")
    text = _MARKS.sub(lambda match: match[1] + _how_marks_are_given(assignment) + match[2], text)
    return _TABLE.sub(lambda match: match[1] + "\n".join(rows) + "\n" + match[2], text)


def student_handout(assignment: Assignment, plans: list[Plan]) -> str:
    """The handout without its markers, and without the questions that are not set."""
    text = re.sub(r"<!-- /?(points|marks) -->\n?", "", updated_handout(assignment, plans))
    text = text.replace("(../../docs/images/lab.png)", "(searchlab/lab/assets/lab.png)")
    for question in assignment.settings.questions:
        heading = None if question.set else re.search(_heading(question.number), text)
        if heading:
            # A line of code that starts with # is no heading.
            rest = re.sub(r"(?s)```.*?```", lambda code: " " * len(code[0]), text[heading.end() :])
            following = re.search(rf"(?m)^#{{1,{len(heading[1])}}} ", rest)
            end = heading.end() + following.start() if following else len(text)
            text = text[: heading.start()] + text[end:]
    return text
