"""Submissions in styles unlike the samples, each labelled with the kind of its fault."""

import csv

import pytest
from support import ROOT

from branchmark.grading import grade
from searchlab.checking.marks import BANDS

INPUTS = ROOT.parent / "shared" / "inputs"


def labelled():
    if not INPUTS.is_dir():
        reason = "the labelled submissions are not in ../shared/inputs"
        return [pytest.param(None, marks=pytest.mark.skip(reason))]
    with (INPUTS / "cases.tsv").open(encoding="utf-8") as table:
        return [pytest.param(row, id=row["file"]) for row in csv.DictReader(table, delimiter="\t")]


@pytest.mark.exhaustive
@pytest.mark.parametrize("row", labelled())
def test_each_gets_a_mark_in_its_band_and_no_false_name(course, row):
    id, function, _ = row["file"].split("--")
    assignment = course.assignment(id)
    with assignment.as_submission((INPUTS / row["file"]).read_text(encoding="utf-8")) as path:
        results = grade(assignment, path, functions=[function])
    least, most = BANDS[row["kind"]]
    assert results.grader_fault is None
    assert least <= round(results.score / results.max_score, 6) <= most
    assert row["not_named"] not in {slug for test in results.tests for slug in test.mistakes}
