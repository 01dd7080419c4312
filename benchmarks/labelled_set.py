"""Submissions that were labelled before they were graded, from the folder that BENCH_SET names.

Each is `ASSIGNMENT--FUNCTION--ANYTHING.py`, and replaces that function in the reference. The
folder's cases.tsv has the columns file, kind, lines (the faulty ones, with commas), one_slip (yes
or no) and fault.
"""

from __future__ import annotations

import csv
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from branchmark.course import Assignment, load_course
from branchmark.text_files import read_text


class Labelled(NamedTuple):
    name: str
    assignment: Assignment
    function: str
    source: str
    kind: str
    # As numbered in `source`.
    faulty_lines: set[int]
    is_one_slip: bool
    fault: str


def labelled_set() -> Iterator[Labelled]:
    if "BENCH_SET" not in os.environ:
        print("  Skipped: BENCH_SET names no folder of labelled submissions.")
        return
    folder, course = Path(os.environ["BENCH_SET"]), load_course()
    for row in csv.DictReader(read_text(folder / "cases.tsv").splitlines(), delimiter="\t"):
        id, function, _ = row["file"].split("--")
        assignment = course.assignment(id)
        reference = read_text(assignment.reference) + "\n\n"
        lines = {int(line) + reference.count("\n") for line in row["lines"].split(",") if line}
        source = reference + read_text(folder / row["file"])
        is_one_slip = row["one_slip"] == "yes"
        yield Labelled(
            row["file"], assignment, function, source, row["kind"], lines, is_one_slip, row["fault"]
        )
