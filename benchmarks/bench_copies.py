"""How often code that copies nothing is reported as like a known source, and a real copy is."""

from __future__ import annotations

import ast
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from benchmarks.measuring import Figure
from branchmark.copies.matching import find_copies
from branchmark.copies.sources import Source, published_sources
from branchmark.course import load_course
from branchmark.reports.findings import Author
from branchmark.text_files import read_text


def is_reported(text: str, stub: str, sources: Sequence[Source]) -> bool:
    return bool(find_copies([Author("", "")], lambda _: text, stub, sources).spreads)


def renamed(source: str) -> str:
    """With every variable renamed, a new layout and no comments."""
    tree = ast.parse(source)
    own = {n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and type(n.ctx) is ast.Store}
    return re.sub(rf"(?<![.\w])({'|'.join(own)})\b", r"my_\1", ast.unparse(tree))


def figures() -> Iterator[Figure]:
    totals: Counter[str] = Counter()
    assignments = load_course().assignments()
    for assignment in assignments:
        stub, sources = read_text(assignment.template), published_sources(assignment)
        reference, *samples = sources
        totals["copies"] += is_reported(renamed(reference.text), stub, [reference])
        # A sample's own code stands for a student who has not seen that sample.
        for sample in samples:
            text, others = stub + sample.text, [other for other in samples if other != sample]
            totals["samples"] += 1
            totals["like the reference"] += is_reported(text, stub, [reference])
            totals["like another sample"] += is_reported(text, stub, others)
    yield Figure("Renamed references reported", totals["copies"], "", at_least=len(assignments))
    yield Figure("Correct samples", totals["samples"], "")
    for name in ("like the reference", "like another sample"):
        yield Figure(f"Of those, reported as {name}", totals[name], "")
