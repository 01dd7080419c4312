"""What `batch` prints when it has finished."""

from __future__ import annotations

from collections import Counter

from branchmark.batch.attention import DIFFERS, concerns
from branchmark.batch.gradebooks import CHANGES, full_marks
from branchmark.batch.marks import GRADED, GRADER_FAULT, Change, Mark
from searchlab.text import count, figure

_MOST_MOVES = 15
_MOST_OF_A_KIND = 8


def summary(marks: list[Mark], reused: int, changes: list[Change] | None) -> list[str]:
    """`changes` is None on the first run."""
    lines = [_totals(marks, reused)]
    for kind, own in concerns(marks).items():
        rows = [f"  {_who(mark)}: {_score(mark) * (kind == DIFFERS)}{text}" for mark, text in own]
        lines += [f"{kind} ({len(own)}):", *_first(rows, _MOST_OF_A_KIND, "report.html")]
    return lines if changes is None else lines + _moves(changes)


def _totals(marks: list[Mark], reused: int) -> str:
    statuses = Counter({mark.submission or mark.key: mark.status for mark in marks}.values())
    totals = ", ".join(
        count(number, status) if status == GRADER_FAULT else f"{number} {status}"
        for status, number in statuses.most_common()
    )
    line = f"{totals} ({reused} from the cache)." if reused else f"{totals}."
    if scores := [m.score or 0 for m in marks if m.status == GRADED for _ in m.entry.people]:
        mean = figure(round(sum(scores) / len(scores), 1))
        line += f" Mean score: {mean} of {figure(full_marks(marks) or 0)}."
    if adjusted := sum(len(mark.entry.people) for mark in marks if mark.adjusted):
        line += f" Adjusted: {count(adjusted, 'student')}."
    return line


def _who(mark: Mark) -> str:
    return mark.submission or mark.entry.people[0].described


def _score(mark: Mark) -> str:
    return f"{figure(mark.score or 0)} here. "


def _moves(changes: list[Change]) -> list[str]:
    if not changes:
        return ["No score has moved since the last run."]
    rows = [
        f"  {change.points:>+7g}  {change.mark.entry.name}:"
        f" {figure(change.earlier.score)} to {figure(change.mark.score or 0)}"
        for change in changes
    ]
    moved = f"{count(len(rows), 'score')} moved since the last run:"
    return [moved, *_first(rows, _MOST_MOVES, CHANGES)]


def _first(rows: list[str], most: int, where: str) -> list[str]:
    more = len(rows) - most
    return rows if more <= 0 else [*rows[:most], f"  and {more} more, in {where}"]
