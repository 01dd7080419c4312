"""What staff should look at before the marks go out."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import NamedTuple

from branchmark.batch.marks import GRADER_FAULT, MISSING, UNREADABLE, Mark
from branchmark.results import Results, TestResult
from searchlab.harness.runs import Cause
from searchlab.text import figure, listing

UNMATCHED = "Not matched to the roster"
REPEATED = "In more than one submission"
NOT_LOADED = "The file did not load"
OUT_OF_TIME = "Ran out of time"
OUT_OF_MEMORY = "Ran out of memory"
DIFFERS = "Differs from Gradescope's score"
_OF_STATUS = {GRADER_FAULT: "The grader failed", UNREADABLE: "Unreadable", MISSING: "Missing"}
# What only staff can put right comes first.
_ORDER = [_OF_STATUS[GRADER_FAULT], UNMATCHED, REPEATED, _OF_STATUS[UNREADABLE], NOT_LOADED]
_ORDER += [OUT_OF_TIME, OUT_OF_MEMORY, DIFFERS, _OF_STATUS[MISSING]]
# Gradescope may keep two decimal places.
_SAME_POINTS = 0.0051


class Concern(NamedTuple):
    mark: Mark
    detail: str


def remarks_on(results: Results) -> dict[str, str]:
    """For each kind of trouble that a graded submission ran into, a note."""
    if results.tests and all(test.fault == Cause.UNLOADABLE.value for test in results.tests):
        return {NOT_LOADED: " ".join(results.tests[0].output.split("\n")[:3])}
    by_function: dict[str, list[TestResult]] = defaultdict(list)
    for test in results.tests:
        by_function[test.function].append(test)
    remarks = {}
    for kind, applies in ((OUT_OF_TIME, _lacked_time), (OUT_OF_MEMORY, _lacked_memory)):
        if functions := [name for name, tests in by_function.items() if applies(tests)]:
            remarks[kind] = f"{listing(functions)} {kind.lower()}."
    return remarks


def _lacked_memory(tests: list[TestResult]) -> bool:
    return any(
        test.fault == Cause.MEMORY.value
        or (test.fault in (Cause.NOT_RUN.value, Cause.EXIT.value) and "of memory" in _cause(test))
        for test in tests
    )


def _lacked_time(tests: list[TestResult]) -> bool:
    """A function is also left unrun after it has kept bringing its process down."""
    faults = {test.fault for test in tests}
    crashed = _lacked_memory(tests) or faults & {Cause.RECURSION.value, Cause.EXIT.value}
    return Cause.SLOW.value in faults or (Cause.NOT_RUN.value in faults and not crashed)


def _cause(test: TestResult) -> str:
    return test.output.partition("\n\n")[0]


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
