"""Errors whose message is the whole story. The command line prints them on one line."""

from __future__ import annotations

import difflib
from collections.abc import Iterable


class BranchmarkError(Exception):
    exit_status = 2


class UsageError(BranchmarkError):
    """A wrong call, or a path that does not exist."""


class CourseError(BranchmarkError):
    """A course or an assignment that cannot be used as it is."""


class MissingExtra(BranchmarkError):
    """An optional dependency is not installed."""

    def __init__(self, extra: str, needed_for: str) -> None:
        super().__init__(extra, needed_for)

    def __str__(self) -> str:
        extra, needed_for = self.args
        command = f'pip install ".[{extra}]"'
        return f"{needed_for} needs the extra '{extra}'; in Branchmark's folder, run: {command}"


class GraderFault(BranchmarkError):
    """The grader's own failure, which must never pass for a student's."""

    exit_status = 3


def suggest(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name."""
    choices = sorted(known)
    close = difflib.get_close_matches(word, choices, n=1)
    return f"did you mean '{close[0]}'?" if close else f"choose from {', '.join(choices)}"
