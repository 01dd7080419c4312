"""Joins the code of the questions on loan to a homework's own."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from branchmark.course.composing.loans import Loan
from branchmark.course.composing.reference import LentReference, around_region
from branchmark.course.composing.samples import lent_samples
from branchmark.course.composing.statements import (
    Namespace,
    defined_by,
    joined,
    read_statements,
    split_statements,
    with_words,
)
from branchmark.course.composing.suites import LentSuite
from branchmark.course.model import SUITES, Assignment, files_under
from branchmark.course.tables import read_table, toml_text
from branchmark.errors import CourseError
from branchmark.text_files import read_text


@dataclass
class Code:
    # The homework's own reference, before and after the solutions that are lent.
    before: str
    solutions: str
    after: str
    given: set[str]
    # Suites, samples and data, by the places that they would have in the homework's folder.
    files: dict[Path, bytes]


def join_code(homework: Assignment, loans: list[Loan], reserved: Iterable[str] = ()) -> Code:
    """`reserved` are names that other code will define. The homework's own names never change."""
    read_statements(homework.reference)  # Refuses a slip of syntax, with its line.
    before, after = around_region(_text(homework.reference))
    own, graded = split_statements(before + after), [n for x in loans for n in x.names.values()]
    for name in sorted(defined_by(own).intersection(graded)):
        raise CourseError(
            f"{homework.reference} defines {name}, but that question is in use as it is bundled;"
            f" to change it, run `branchmark copy {homework.id} {name}` first"
        )
    namespace = Namespace(own, [*graded, *reserved])
    suites = [{suite: LentSuite(loan, suite) for suite in SUITES} for loan in loans]
    references = [
        LentReference(loan, [n for s in lent.values() for n in s.taken_from_reference()], namespace)
        for loan, lent in zip(loans, suites)
    ]
    solutions = [block for reference in references for block in reference.blocks]
    texts = dict(lent_samples(homework, references, [*own, *solutions]))
    files: dict[Path, bytes] = {}
    for suite in SUITES:
        path = homework.folder / f"test_{suite}.py"
        in_suite, tests = Namespace(read_statements(path)), []
        for lent, reference in zip(suites, references):
            tests += (fitted := lent[suite].fitted(in_suite, reference.names))
            files |= _data(homework, reference.loan.source, joined(fitted))
        if tests:
            texts[path] = "\n\n".join(filter(None, [_text(path), joined(tests)]))
    texts |= _survivors(homework, references)
    files |= {path: text.encode() for path, text in texts.items()}
    given = {name for reference in references for name in reference.given}
    return Code(before, joined(solutions), after, given, files)


def _text(path: Path) -> str:
    return read_text(path) if path.is_file() else ""


def _data(homework: Assignment, source: Assignment, tests: str) -> dict[Path, bytes]:
    """The files that these tests name. A file of the homework's own takes the place of one."""
    return {
        homework.folder / name: path.read_bytes()
        for name, path in files_under(source.folder).items()
        if f'"{path.name}"' in tests and not (homework.folder / name).exists()
    }


def _survivors(homework: Assignment, references: list[LentReference]) -> dict[Path, str]:
    path = homework.folder / "survivors.toml"
    table: dict[str, Any] = read_table(path) if path.is_file() else {"format": 1}
    known = toml_text(table)
    for reference in references:
        theirs, names = reference.loan.source.folder / path.name, reference.names
        lent = read_table(theirs) if theirs.is_file() else {}
        for name in filter(names.__contains__, lent.get("tuning", ())):
            table.setdefault("tuning", []).append(names[name])
        for excuse in lent.get("survivors", ()):
            if excuse["within"] in names:
                lines = [with_words(line, names) for line in excuse["lines"]]
                renamed = {"within": names[excuse["within"]], "lines": lines}
                table.setdefault("survivors", []).append(excuse | renamed)
    return {} if toml_text(table) == known else {path: toml_text(table)}
