"""What staff should look at before the marks go out."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from branchmark.batch.marks import GRADER_FAULT, MISSING, UNREADABLE, Mark
from branchmark.results import Results, TestResult
from searchlab.harness.runs import Cause
from searchlab.text import figure, listing

UNMATCHED = "Not matched to the roster"
REPEATED = "In more than one submission"
NOT_LOADED = "Did not load, or only in part"
OUT_OF_TIME = "Ran out of time"
OUT_OF_MEMORY = "Ran out of memory"
DIFFERS = "Differs from Gradescope's score"
_OF_STATUS = {GRADER_FAULT: "The grader failed", UNREADABLE: "Unreadable", MISSING: "Missing"}
# What only staff can put right comes first.
_ORDER = [_OF_STATUS[GRADER_FAULT], UNMATCHED, REPEATED, _OF_STATUS[UNREADABLE], NOT_LOADED]
_ORDER += [OUT_OF_TIME, OUT_OF_MEMORY, DIFFERS, _OF_STATUS[MISSING]]
# Gradescope may keep two decimal places.
_SAME_POINTS = 0.0051
_MOST_LINES = 4
_SKIPPED = "failed to load"


class Concern(NamedTuple):
    mark: Mark
    detail: str


def remarks_on(results: Results) -> dict[str, str]:
    """For each kind of trouble that a graded submission ran into, a note."""
    remarks = {}
    if cause := _why_not_loaded(results):
        remarks[NOT_LOADED] = cause
    for kind, applies in ((OUT_OF_TIME, _lacked_time), (OUT_OF_MEMORY, _lacked_memory)):
        if functions := dict.fromkeys(test.function for test in results.tests if applies(test)):
            remarks[kind] = f"{listing(list(functions))} {kind.lower()}."
    return remarks


def _why_not_loaded(results: Results) -> str:
    for test in results.tests:
        if test.fault == Cause.UNLOADABLE.value:
            lines = _first_lines(test)[:_MOST_LINES]
            said = [line if line.endswith((".", "?")) else f"{line}." for line in lines[:-1]]
            return " ".join([*said, *lines[-1:]]).replace("Your file", "The file")
    # A line that was skipped, such as an import, may be why a function raised an exception.
    raised = [test for test in results.tests if test.fault == Cause.EXCEPTION.value]
    return next((line for test in raised for line in _first_lines(test) if _SKIPPED in line), "")


def _lacked_time(test: TestResult) -> bool:
    return test.fault in (Cause.SLOW.value, Cause.NOT_RUN.value)


def _lacked_memory(test: TestResult) -> bool:
    """A test stores only one of its failures, so a later one may be all that tells of this."""
    given_up = test.fault == Cause.GIVEN_UP.value and "out of memory" in "".join(_first_lines(test))
    return given_up or test.fault == Cause.MEMORY.value


def _first_lines(test: TestResult) -> list[str]:
    return test.output.partition("\n\n")[0].split("\n")


def concerns(marks: list[Mark]) -> dict[str, list[Concern]]:
    """By kind. A mark may be listed under several."""
    found: dict[str, list[Concern]] = {kind: [] for kind in _ORDER}
    sent = [mark for mark in marks if mark.status != MISSING]
    uses = Counter(each for mark in sent for each in {p.identity for p in mark.entry.people} - {""})
    for mark in marks:
        entry, details = mark.entry, dict(mark.remarks)
        if mark.status in _OF_STATUS:
            details[_OF_STATUS[mark.status]] = " ".join(mark.notes)
        if set(entry.unmatched) & set(entry.people):
            details[UNMATCHED] = " ".join(entry.notes)
        if any(uses[person.identity] > 1 for person in entry.people):
            details[REPEATED] = " ".join(entry.notes)
        if difference := _difference(mark):
            details[DIFFERS] = difference
        for kind, detail in details.items():
            found[kind].append(Concern(mark, detail))
    return {kind: own for kind, own in found.items() if own}


def _difference(mark: Mark) -> str:
    recorded = mark.entry.recorded_score

    def agrees(score: float | None) -> bool:
        return score is not None and recorded is not None and abs(score - recorded) < _SAME_POINTS

    if recorded is None or mark.score is None or agrees(mark.score):
        return ""
    cause = ""
    if mark.computed and agrees(mark.computed.score):
        cause = ", the score before it was adjusted"
    elif mark.late_penalty and agrees(sum(mark.questions.values())):
        cause = ", the score before the late penalty"
    return f"Gradescope has {figure(recorded)}{cause}."
