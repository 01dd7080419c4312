"""Runs one function on one case in this process, and gives what part marks would go by."""

from typing import NamedTuple

from branchmark.course.staff_code import load_source
from branchmark.judging.staff_runner import LocalRunner
from searchlab.checking.base import Finding, Technique
from searchlab.harness.runs import Limits


class Weighed(NamedTuple):
    finding: Finding | None
    credit: float
    technique: Technique | None


def weigh(judge, case, code):
    """`code` is the function, or the text of a file that defines it."""

    def load():
        return vars(load_source(code, "own")) if isinstance(code, str) else {judge.function: code}

    check, key = judge.check, judge.key(case)
    run = check.run(LocalRunner(load, Limits()), case)
    found = check.failures(case, run, key)
    aspect = next(iter(found), None)
    credit = round(check.credit(case, run, key, aspect), 2) if aspect else 1.0
    return Weighed(found.get(aspect), credit, check.technique(case, run, key, found))
