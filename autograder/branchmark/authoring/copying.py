"""Copies questions that a homework refers to into its own files, to be changed or kept still."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from branchmark.build.generated import generate
from branchmark.course import Assignment, Course
from branchmark.course.composing.code import join_code
from branchmark.course.composing.handout import MARKER, lent_prose
from branchmark.course.composing.loans import Loan, loans_of
from branchmark.course.prose import cut_question
from branchmark.errors import CourseError, UsageError, suggest
from branchmark.text_files import read_text
from searchlab.files import write_atomically


def copy_questions(course: Course, id: str, wanted: Sequence[str] = ()) -> list[int]:
    """Each is named by its number or its function; by default, all. Returns their numbers."""
    course.assignment(id)  # Refuses a homework that needs mending, before anything is written.
    homework = course.as_written(id)
    used = [question.number for question in homework.settings.questions if question.use]
    loans = [part for loan in loans_of(homework) if (part := loan.only(used)).pairs]
    if not loans:
        raise UsageError(f"{id} refers to no bundled question: its tests are its own already")
    numbers = sorted({number for name in wanted or [""] for number in _find(loans, name)})
    copied = [part for loan in loans if (part := loan.only(numbers)).pairs]
    names = [name for loan in loans for name in loan.names.values()]
    code = join_code(homework, copied, reserved=names)
    files = code.files | {
        homework.reference: f"{code.before.rstrip()}\n\n{code.solutions}{code.after}".encode(),
        homework.handout: _with_prose(homework, copied).encode(),
    }
    settings = homework.folder / "assignment.toml"
    text = _as_copied(settings, [set_.use for loan in copied for _, set_ in loan.pairs])
    for path, data in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    write_atomically(settings, text)
    generate(course.assignment(id))
    return numbers


def _find(loans: list[Loan], wanted: str) -> list[int]:
    known: dict[str, list[int]] = {}
    for loan in loans:
        for lent, set_ in loan.pairs:
            for name in (str(set_.number), set_.use, *map(loan.names.__getitem__, lent.functions)):
                known.setdefault(name, []).append(set_.number)
    if wanted and wanted not in known:
        raise UsageError(f"{wanted!r} is no bundled question in use; {suggest(wanted, known)}")
    return known[wanted] if wanted else [n for loan in loans for n in loan.numbers.values()]


def _as_copied(settings: Path, uses: list[str]) -> str:
    """Changes one word for each, so that the author's comments and layout stay."""
    text = read_text(settings)
    for use in uses:
        line = rf"""(?m)^([^#\n]*?)\buse(?=\s*=\s*["']{re.escape(use)}["'])"""
        text, found = re.subn(line, r"\1copied_from", text)
        if not found:
            raise CourseError(f'{settings}: write that question as use = "{use}", and try again')
    return text


def _with_prose(homework: Assignment, loans: list[Loan]) -> str:
    """Each question's text, and after it whatever the author had added."""
    before, _, after = read_text(homework.handout).partition(MARKER)
    sections = ""
    for loan in loans:
        for number, text in lent_prose(loan, homework.id).questions.items():
            before, first = cut_question(before, number)
            after, second = cut_question(after, number)
            parts = [f"## Question {number}", text, first.strip(), second.strip()]
            sections += "\n\n".join(filter(None, parts)) + "\n\n"
    return before + sections + MARKER + after
