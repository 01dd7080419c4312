"""Turns a homework, which refers to bundled questions, into an ordinary assignment.

That is written afresh in a private folder whenever the homework is loaded. So no job needs to know
of homeworks, a zip carries all that it refers to, and an upgrade changes the files that `batch`
takes its digest of.
"""

from __future__ import annotations

import tempfile
from dataclasses import asdict
from functools import cache
from pathlib import Path

from branchmark.course.composing.code import join_code
from branchmark.course.composing.files import lent_files
from branchmark.course.composing.handout import join_handout
from branchmark.course.composing.loans import loans_of, settings_with
from branchmark.course.composing.reference import given_by, with_region
from branchmark.course.composing.statements import defined_by, split_statements
from branchmark.course.model import Assignment, Course, files_under
from branchmark.course.tables import read_table, toml_text
from branchmark.errors import CourseError

# The course that each composed folder stands for.
_homes: dict[Path, Path] = {}


def compose(homework: Assignment) -> Assignment:
    if not homework.handout.is_file():
        raise CourseError(f"{homework.handout} is missing")
    loans, home = loans_of(homework), homework.course.root
    used = {question.number for question in homework.settings.questions if question.use}
    code = join_code(homework, [part for loan in loans if (part := loan.only(used)).pairs])
    # What came with a question that was copied out is in the homework's own code by now.
    own = defined_by(split_statements(code.before + code.after))
    for loan in loans if own else ():
        copied = loan.only(set(loan.numbers.values()) - used)
        kept = given_by(copied) - loan.names.keys()
        code.given |= own & {name + end for name in kept for end in ("", f"_{loan.source.id}")}
    stated = homework.folder / "assignment.toml"
    limits = read_table(stated).get("limits", ())
    settings = settings_with(homework.settings, limits, loans, code.given)

    paths = [*files_under(homework.folder).values(), homework.template, home / "course.toml"]
    files = {path: path.read_bytes() for path in paths if path.is_file()} | code.files
    files |= lent_files(homework, loans)
    files[stated] = toml_text(asdict(settings)).encode()
    files[homework.handout] = join_handout(homework, loans).encode()
    files[homework.reference] = with_region(code.before, code.solutions, code.after).encode()
    root = Path(tempfile.mkdtemp(dir=_private_folder().name)).resolve()
    _homes[root] = home
    for path, data in files.items():
        place = root / path.relative_to(home)
        place.parent.mkdir(parents=True, exist_ok=True)
        place.write_bytes(data)
    return Assignment(Course(root, homework.course.settings), homework.id, settings, homework)


def with_own_paths(message: str) -> str:
    """Names the files that an author can edit. Their own lines keep their numbers."""
    for root, home in _homes.items():
        message = message.replace(str(root), str(home))
    return message


@cache
def _private_folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory("-homework")
