"""A homework's handout: its own prose, with what the bundled handouts say of its questions."""

from __future__ import annotations

import re
from dataclasses import dataclass

from branchmark.course.composing.loans import Loan
from branchmark.course.composing.statements import with_words
from branchmark.course.model import Assignment
from branchmark.course.prose import cut_question, for_functions, paragraphs, sections
from branchmark.errors import CourseError
from branchmark.text_files import read_text

MARKER = "<!-- questions -->"
_ACCEPTED, _MARKS = "What is accepted", "How marks are given"
# A homework has its own.
_LEFT_OUT = ("", "Check your work", "Submit")
_MARKS_TABLE = re.compile(r"(?s)<!-- marks -->.*<!-- /marks -->\n*")


@dataclass
class LentProse:
    title: str
    # By the homework's numbers, without their headings.
    questions: dict[int, str]
    background: dict[str, str]
    accepted: str
    marks: str


def lent_prose(loan: Loan, id: str) -> LentProse:
    source, questions = loan.source, {}
    text = for_functions(read_text(source.handout), loan.names, source.functions)
    for question in source.settings.questions:
        text, questions[question.number] = cut_question(text, question.number)

    def adapted(part: str) -> str:
        part = re.sub(rf"(?<=from ){source.id}(?= import)|\b{source.id}(?=\.py\b)", id, part)
        part = re.sub(r"(?s)```.*?```|`[^`]*`", lambda code: with_words(code[0], loan.names), part)
        return re.sub(
            r"(?i)(?<=\bquestion\s)\d+", lambda n: str(loan.numbers.get(int(n[0]), n[0])), part
        ).strip()

    found = {title: adapted(body) for title, body in sections(text) if title not in _LEFT_OUT}
    accepted, marks = found.pop(_ACCEPTED, ""), _MARKS_TABLE.sub("", found.pop(_MARKS, ""))
    numbered = {new: adapted(questions[old]) for old, new in loan.numbers.items()}
    return LentProse(source.settings.title, numbered, found, accepted, marks)


def join_handout(homework: Assignment, loans: list[Loan]) -> str:
    """The questions stand at the marker, each after the background that it is the first to need."""
    before, marker, after = read_text(homework.handout).partition(MARKER)
    if not marker:
        raise CourseError(f"{homework.handout} needs the line {MARKER}, where the questions go")
    lent = [lent_prose(loan, homework.id) for loan in loans]
    parts: list[list[str]] = []
    for question in sorted(homework.settings.questions, key=lambda question: question.number):
        before, first = cut_question(before, question.number)
        after, second = cut_question(after, question.number)
        own = [text.strip() for text in (first, second) if text.strip()]
        prose = next((prose for prose in lent if question.number in prose.questions), None)
        if prose and question.number == min(prose.questions):
            _add_background(parts, prose, len(lent) > 1)
        if prose and (question.use or not own):
            own.insert(0, prose.questions[question.number])
        if question.set and own:
            parts.append([f"## Question {question.number}", *own])

    def by_source(texts: dict[str, str]) -> list[str]:
        said = {title: text for title, text in texts.items() if text}
        return [f"### {title}\n\n" * (len(lent) > 1) + text for title, text in said.items()]

    if accepted := by_source({prose.title: prose.accepted for prose in lent}):
        parts.append([f"## {_ACCEPTED}", *accepted])
    marks = by_source({prose.title: prose.marks for prose in lent})
    parts.append([f"## {_MARKS}", "<!-- marks -->\n<!-- /marks -->", *marks])
    return before + "\n\n".join(text for part in parts for text in part) + after


def _add_background(parts: list[list[str]], prose: LentProse, is_mixed: bool) -> None:
    for title, body in prose.background.items():
        said = paragraphs(body)
        # Two handouts may describe one protocol, and only one of them its extras.
        if earlier := next((part for part in parts if said and part[1:2] == said[:1]), None):
            earlier += [paragraph for paragraph in said if paragraph not in earlier]
        elif said:
            heading = f"{prose.title}: {title[0].lower()}{title[1:]}" if is_mixed else title
            parts.append([f"## {heading}", *said])
