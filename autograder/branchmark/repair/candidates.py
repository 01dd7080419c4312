"""All the edits of a program, in the order in which to try them."""

from __future__ import annotations

import difflib
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, combinations
from math import inf

from branchmark.repair.expression_edits import expression_edits
from branchmark.repair.parts import Parts
from branchmark.repair.program import Edit, Program
from branchmark.repair.statement_edits import statement_edits

_MIRROR = str.maketrans("<", ">")
_MOST_TWINS = 6


def candidates(program: Program, suspects: Collection[int], dearest: float = inf) -> list[Edit]:
    """The usual slips come first, and among them those near the lines in `suspects`."""
    parts = Parts(program)
    within_lines = [e for e in expression_edits(program, parts) if e.cost <= dearest]
    within_lines = [edit for edit in within_lines if _changes(program, edit)]
    every = chain(within_lines, _twins(program, within_lines), statement_edits(program, parts))
    edits = [edit for edit in every if edit.cost <= dearest]

    def rank(edit: Edit) -> float:
        line = program.line_at(edit.splices[0].start)
        distance = min((abs(line - suspect) for suspect in suspects), default=0)
        return edit.cost + min(distance, 8) / 8

    # The first of any that are alike is kept, since it is the cheapest.
    distinct: dict[object, Edit] = {}
    for edit in sorted(edits, key=rank):
        distinct.setdefault(edit.splices, edit)
    return list(distinct.values())


def _changes(program: Program, edit: Edit) -> bool:
    return any(program.source[start:end] != text for start, end, text in edit.splices)


def _twins(program: Program, edits: Iterable[Edit]) -> Iterator[Edit]:
    """One slip is often made twice: for both players, or where a table is read and written."""
    alike: dict[tuple[str, ...], list[Edit]] = defaultdict(list)
    for edit in edits:
        texts = [text for s in edit.splices for text in (program.source[s.start : s.end], s.text)]
        alike[tuple(text.translate(_MIRROR) for text in texts)].append(edit)
    for group in alike.values():
        if 1 < len(group) <= _MOST_TWINS:
            pairs = combinations(group, 2) if group[0].cost <= 2 else ()
            for chosen in (*pairs, group):
                splices = tuple(splice for edit in chosen for splice in edit.splices)
                yield Edit(chosen[0].cost + 1, chosen[0].label, splices)


def changed_lines(before: str, after: str) -> tuple[list[int], int]:
    """The lines of `before` at which the texts differ, and how many lines change."""
    matcher = difflib.SequenceMatcher(None, before.split("\n"), after.split("\n"), autojunk=False)
    lines: list[int] = []
    size = 0
    for tag, start, end, new_start, new_end in matcher.get_opcodes():
        if tag != "equal":
            # Where lines are only added, the line before them stands for the place.
            lines += range(start + 1, end + 1) or [max(start, 1)]
            size += max(end - start, new_end - new_start)
    return lines, size
