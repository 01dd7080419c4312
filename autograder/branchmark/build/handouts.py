"""Keeps a handout in step with the suites and the settings."""

from __future__ import annotations

import re
from dataclasses import asdict
from functools import partial

from branchmark.course import Assignment
from branchmark.course.prose import cut_question, for_functions, with_values, without_value_markers
from branchmark.errors import CourseError, suggest
from branchmark.suite.dry_run import Plan
from branchmark.text_files import read_text
from searchlab.checking.marks import BANDS, LEAST_FOR_ATTEMPT, MOST_WITHOUT_TECHNIQUE
from searchlab.text import count, figure, listing

_TABLE = re.compile(r"(<!-- points -->\n).*?(<!-- /points -->\n?)", re.DOTALL)
_MARKS = re.compile(r"(<!-- marks -->\n).*?(<!-- /marks -->\n?)", re.DOTALL)
_SCALED = re.compile(r"(?s)(.*?)(?: *([*/]) *([1-9]\d*(?:\.\d+)?))?(?: +in +(\w+)s)?")
_WHEN = {
    "visible": "at once",
    "after_due_date": "after the due date",
    "after_published": "when marks are published",
    "hidden": "at no time",
}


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


def _point_table(assignment: Assignment, plans: list[Plan]) -> str:
    questions = [question for question in assignment.settings.questions if question.set]
    has_written = any(question.by_hand for question in questions)

    def row(first: str, second: str, number: int | None) -> str:
        written = sum(q.points or 0 for q in questions if q.by_hand and number in (None, q.number))
        tested = [_points(plans, number, shown) for shown in (True, False)]
        cells = [*tested, *[written] * has_written, round(_points(plans, number) + written, 2)]
        return f"| {first} |{second} | {' | '.join(map(figure, cells))} |\n"

    columns = ["Visible", "Hidden", *["By hand"] * has_written, "Points"]
    text = f"| Question | You write | {' | '.join(columns)} |\n|---|---|{'--:|' * len(columns)}\n"
    for question in questions:
        names = ", ".join(f"`{name}`" for name in question.functions) or "An answer in words"
        title = question.title.replace("|", r"\|")
        text += row(f"{question.number}. {title}", f" {names}", question.number)
    text += row("**Total**", "", None)
    if has_written:
        tested = count(_points(plans), "point")
        text += f"\nThe autograder gives up to {tested}. The staff mark the rest by hand.\n"
    return text


def _value(assignment: Assignment, wanted: str) -> str:
    """What stands after `<!-- = wanted -->`. A limit may be scaled: `call_seconds * 4`."""
    settings = assignment.settings
    packages = listing([f"`{name}`" for name in settings.requires])
    words = {
        "python": assignment.course.settings.hosted_python,
        "requires": (
            f"{packages}: run `python -m pip install -r requirements.txt`"
            if packages
            else "only its standard library"
        ),
        "visible": _WHEN[settings.visibility.visible],
        "hidden": _WHEN[settings.visibility.hidden],
    }
    limits = asdict(settings.limits)
    name, sign, factor, unit = _SCALED.fullmatch(wanted).groups()  # type: ignore[union-attr]
    if wanted in words:
        return words[wanted]
    if name not in limits:
        hint = suggest(name, [*words, *limits])
        raise CourseError(f"{assignment.handout} asks for the setting {wanted!r}; {hint}")
    scaled = round(limits[name] * float(factor or 1) ** (-1 if sign == "/" else 1), 2)
    return count(scaled, unit) if unit else figure(scaled)


def with_settings(text: str, assignment: Assignment, plans: list[Plan]) -> str:
    """With the point table, the questions' headings and each marked value written afresh."""
    for question in filter(lambda question: question.set, assignment.settings.questions):
        worth = (question.points or 0) if question.by_hand else _points(plans, question.number)
        points = count(worth, "point") + ", marked by hand" * question.by_hand
        title = f"Question {question.number}: {question.title} ({points})".replace("\\", r"\\")
        text = re.sub(_heading(question.number), rf"\1 {title}", text)
    text = with_values(text, partial(_value, assignment))
    text = _MARKS.sub(lambda match: match[1] + _how_marks_are_given(assignment) + match[2], text)
    return _TABLE.sub(lambda match: match[1] + _point_table(assignment, plans) + match[2], text)


def updated_handout(assignment: Assignment, plans: list[Plan]) -> str:
    text = read_text(assignment.handout)
    if not _TABLE.search(text):
        raise CourseError(
            f"{assignment.handout} needs the lines <!-- points --> and <!-- /points -->"
        )
    for question in assignment.settings.questions:
        if question.set and not re.search(_heading(question.number), text):
            raise CourseError(f"{assignment.handout} has no heading 'Question {question.number}'")
    return with_settings(text, assignment, plans)


def student_handout(assignment: Assignment, plans: list[Plan]) -> str:
    """The handout without its markers, and without what it says of questions that are not set."""
    text = re.sub(r"<!-- /?(points|marks) -->\n?", "", updated_handout(assignment, plans))
    text = text.replace("(../../docs/images/lab.png)", "(searchlab/lab/assets/lab.png)")
    text = text.replace("](public/", "](")  # In the kit, those files lie beside the handout.
    questions, first = assignment.settings.questions, assignment.questions[0].number
    for question in (question for question in questions if not question.set):
        text, _ = cut_question(text, question.number)
    untested = "|".join(str(q.number) for q in questions if q not in assignment.questions) or "$^"
    text = re.sub(rf"(check\.py |--debug |--show )(?:{untested})\b", rf"\g<1>{first}", text)
    every = [name for question in questions for name in question.functions]
    return without_value_markers(for_functions(text, assignment.functions, every))
