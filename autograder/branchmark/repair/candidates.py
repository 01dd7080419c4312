"""All the edits of a program, in the order in which to try them."""

from __future__ import annotations

import difflib
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, combinations
from math import log2

from branchmark.repair.expression_edits import expression_edits
from branchmark.repair.guard_edits import guard_edits
from branchmark.repair.idiom_edits import idiom_edits
from branchmark.repair.parts import Parts
from branchmark.repair.program import Edit, Program, Splice, mirrored
from branchmark.repair.statement_edits import statement_edits
from branchmark.repair.unbound import Lifetimes, names_read

_MOST_TWINS, _DEAREST_TWIN = 8, 4
_FOR_AN_UNREAD_NAME, _FOR_AN_UNBOUND_NAME = -1, 4
# A kind of slip is no likelier for having more forms, so past this many, each form is dearer.
_FEW, _FOR_EACH_DOUBLING = 60, 0.3


def candidates(program: Program, suspects: Collection[int], thorough: bool = True) -> list[Edit]:
    """The usual slips come first, and among them those near the lines in `suspects`."""
    parts, lifetimes = Parts(program, thorough), Lifetimes(program)
    within_lines = [edit for edit in expression_edits(program, parts) if _changes(program, edit)]
    twins = _twins(program, (edit for edit in within_lines if edit.cost <= _DEAREST_TWIN))
    others = (make(program, parts) for make in (statement_edits, guard_edits, idiom_edits))

    def weighed(edit: Edit) -> Edit:
        if lifetimes.reads_too_soon(edit):
            return edit._replace(cost=edit.cost + _FOR_AN_UNBOUND_NAME)
        if any(_uses_unread(program, parts, splice) for splice in edit.splices):
            return edit._replace(cost=edit.cost + _FOR_AN_UNREAD_NAME)
        return edit

    edits = list(map(weighed, chain(within_lines, twins, *others)))
    forms = Counter((edit.label, int(edit.cost)) for edit in edits)

    def rank(edit: Edit) -> float:
        lines = [program.line_at(splice.start) for splice in edit.splices]
        distance = min((abs(line - at) for line in lines for at in suspects), default=0)
        doublings = max(0, log2(forms[edit.label, int(edit.cost)] / _FEW))
        return edit.cost + _FOR_EACH_DOUBLING * doublings + min(distance, 8) / 8

    # The first of any that are alike is kept, since it is the cheapest.
    distinct: dict[object, Edit] = {}
    for edit in sorted(edits, key=rank):
        distinct.setdefault(edit.splices, edit)
    return [edit for edit in distinct.values() if _changes(program, edit)]


def _uses_unread(program: Program, parts: Parts, splice: Splice) -> bool:
    used = parts.unread & names_read(splice.text)
    return bool(used and used - names_read(program.source[splice.start : splice.end]))


def _changes(program: Program, edit: Edit) -> bool:
    return any(program.source[start:end] != text for start, end, text in edit.splices)


def _twins(program: Program, edits: Iterable[Edit]) -> Iterator[Edit]:
    """One slip is often made twice: for both players, or where a table is read and written."""
    alike: dict[tuple[str, ...], list[Edit]] = defaultdict(list)
    for edit in edits:
        texts = [text for s in edit.splices for text in (program.source[s.start : s.end], s.text)]
        alike[min(tuple(texts), tuple(map(mirrored, texts)))].append(edit)
    for group in alike.values():
        if 1 < len(group) <= _MOST_TWINS:
            pairs = combinations(group, 2) if group[0].cost <= 2 else ()
            for chosen in (*pairs, group):
                splices = tuple(splice for edit in chosen for splice in edit.splices)
                is_mirrored = splices[0].text == mirrored(splices[-1].text) != splices[-1].text
                yield Edit(chosen[0].cost + (0.75 if is_mirrored else 1), chosen[0].label, splices)


def shape_of(edit: Edit) -> tuple[str, ...]:
    """What an edit shares with its mirror image, which mends the same slip for the other side."""
    texts = (" ".join(re.sub(r"\w+", "x", splice.text).split()) for splice in edit.splices)
    return tuple(text.replace(">", "<").replace("=", "") for text in texts)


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
