"""The part of a bundled reference that a homework needs."""

from __future__ import annotations

import re
from collections.abc import Iterable

from branchmark.course.code import Block, reach
from branchmark.course.composing.loans import Loan
from branchmark.course.composing.statements import (
    Namespace,
    defined_by,
    is_import,
    read_statements,
    rewritten,
)

_START = (
    "# --- Bundled solutions. `branchmark generate` rewrites these: put your own outside. ---\n"
)
_END = "# --- End of the bundled solutions. ---\n"
_REGION = re.compile(r"(?ms)^# --- Bundled solutions\..*?^# --- End of the bundled [^\n]*\n?")


def around_region(text: str) -> tuple[str, str]:
    """The course's own code in a homework's reference, before the bundled code and after it."""
    before, after, *_ = *_REGION.split(text, maxsplit=1), ""
    return before, after


def with_region(before: str, code: str, after: str) -> str:
    region = f"{_START}{code}\n\n{_END}" if code else ""
    return "\n\n\n".join(filter(None, [before.rstrip("\n"), region])).rstrip("\n") + "\n" + after


def given_by(loan: Loan) -> set[str]:
    """The names in the source's reference that the stub keeps whole."""
    blocks = read_statements(loan.source.reference)
    open_to_students = [b for b in blocks if not is_import(b) and not b.defines & {*loan.names}]
    needed = reach(open_to_students, loan.needs) & defined_by(open_to_students)
    return needed | (reach(blocks, loan.names) & set(loan.source.settings.given))


class LentReference:
    def __init__(self, loan: Loan, also: Iterable[str], namespace: Namespace) -> None:
        """`also` are the names that the suites take from it."""
        self.loan, self.whole = loan, read_statements(loan.source.reference)
        given = given_by(loan)
        wanted = reach(self.whole, [*loan.names, *given, *also])
        kept = [block for block in self.whole if block.defines & wanted]
        # What each name that is kept is called in the homework.
        self.names, present = namespace.admit(kept, loan.source.id, loan.names, given)
        self.given = {self.names[name] for name in given}
        self.blocks: list[Block] = [
            rewritten(b, self.names) for b in kept if not b.defines & present
        ]
