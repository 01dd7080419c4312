"""What `branchmark debug` prints."""

from __future__ import annotations

import textwrap
from itertools import takewhile, zip_longest
from pathlib import Path

from branchmark.results import TestResult
from branchmark.suite.declared_tests import number_order
from searchlab.checking.base import ANSWER, EDGE, EFFICIENCY, SOUNDNESS
from searchlab.checking.feedback import wrap
from searchlab.harness.runs import Cause
from searchlab.text import count, figure, place, printable
from searchlab.viewer.page import sources_of
from searchlab.viewer.timeline import END, Moment, Timeline
from searchlab.viewer.tracer import LINE, RETURN

STEPS_BEFORE, STEPS_AFTER = 12, 3
LINES_BEFORE, LINES_AFTER = 5, 4
CALLS_SHOWN, RETURNS_SHOWN = 8, 2
COLUMN = 46
HALF_OF_FEEDBACK, OPENING_LINES = 40, 3

_BEFORE_ALL = (Cause.UNLOADABLE, Cause.MISSING, Cause.UNWRITTEN)
_ASPECTS = (ANSWER, EDGE, SOUNDNESS, EFFICIENCY, "")


def most_basic_first(tests: list[TestResult]) -> list[TestResult]:
    """The failed tests. Mending an earlier one often mends later ones too."""

    def rank(test: TestResult) -> tuple[bool, bool, int]:
        return test.fault not in _BEFORE_ALL, test.fault is None, _ASPECTS.index(test.aspect)

    return sorted((test for test in tests if not test.passed), key=rank)


def failure_entry(tests: list[TestResult], mistake: str, now: str) -> str:
    """One failure, which cost the points of all of `tests`."""
    first, lost = tests[0], round(sum(test.max_score - test.score for test in tests), 2)
    lines = [f"{first.number:<6}{first.name} ({figure(lost)} lost)"]
    others = ", ".join(sorted((test.number for test in tests[1:]), key=number_order))
    notes = [
        *first.output.partition("\n\n")[0].split("\n")[:OPENING_LINES],
        mistake and f"Mistake: {mistake}",
        others and f"The same failure costs {others}.",
        now,
    ]
    return printable("\n".join([*lines, *(f"      {note}" for note in notes if note)]))


def indented(feedback: str) -> str:
    """Feedback, without the middle of a drawing that would fill many screens."""
    lines = printable(feedback).split("\n")
    if len(lines) > 2 * HALF_OF_FEEDBACK + 1:
        left_out = len(lines) - 2 * HALF_OF_FEEDBACK
        lines[HALF_OF_FEEDBACK:-HALF_OF_FEEDBACK] = [f"({left_out:,} lines left out; see --html)"]
    clipped = (line if len(line) <= 600 else line[:600] + "..." for line in lines)
    return textwrap.indent("\n".join(clipped), "  ")


def side_by_side(own: Timeline, correct: Timeline) -> str:
    """The steps of both runs, near the wrong one."""
    left, right = (
        [moment for moment in timeline.moments if moment.number or moment.kind == END]
        for timeline in (own, correct)
    )
    wrong = None if own.wrong is None else own.moments[own.wrong]
    rows = list(zip_longest(left, right))
    # Steps are numbered as on the page, so neither an answer nor a decision has a number.
    centre = sum(bool(moment.number) for moment in own.moments[: own.wrong or 0])
    if wrong and not any(moment is wrong for moment in left):
        rows.insert(centre, (wrong, None))
    first = max(0, centre - STEPS_BEFORE)
    last = first + STEPS_BEFORE + STEPS_AFTER + 1
    width = min(COLUMN, max([12, *(len(mine.text) for mine, _ in rows[first:last] if mine)]))
    lines = [f"{'':8}{'This code':<{width}}  {'Line':>4}    A correct run"]
    lines += [f"{'':8}({count(first, 'earlier step')})"] * bool(first)
    for mine, theirs in rows[first:last]:
        mark = ">" if mine and mine is wrong else " "
        number = (mine.number if mine else theirs and theirs.number) or ""
        line = mine.where.rpartition(":")[2] if mine else ""
        words = f"{_clipped(mine, width):<{width}}  {line:>4}    {_clipped(theirs, COLUMN)}"
        lines.append(f"{mark} {number:>4}  {words}".rstrip())
    if len(rows) > last:
        totals = f"this code takes {count(len(left) - 1, 'step')}, a correct run {len(right) - 1:,}"
        lines.append(f"{'':8}(in all, {totals})")
    return printable("\n".join(lines))


def _clipped(moment: Moment | None, width: int) -> str:
    text = moment.text.partition("\n")[0] if moment else ""
    return text if len(text) <= width else text[: width - 3] + "..."


def wrong_place(timeline: Timeline, folder: Path) -> str:
    """The wrong decision, the line at fault if that is known, the open calls and the variables."""
    if timeline.wrong is None:
        return ""
    moment, parts = timeline.moments[timeline.wrong], []
    if timeline.finding and timeline.why != timeline.finding.why:
        parts.append(wrap(f"The wrong decision: {timeline.why}"))
    where = timeline.marked or moment.where
    name, _, line = where.rpartition(":")
    if (source := sources_of(timeline, folder).get(name)) and line.isdecimal():
        excerpt = _excerpt(source, int(line), ">" if timeline.marked else "-")
        parts += [f"{_lead(timeline, moment)} {place(where)}:", excerpt]
    elif timeline.run.fault or timeline.trace.events:
        parts.append("No line is marked: the run does not show which one is at fault.")
    else:
        parts.append("No line is marked: this run is too long, or varies too much, to follow.")
    if moment.event:
        parts.append(_open_calls(timeline, moment.event.call, moment.where))
        if moment.event.variables:
            parts.append("Variables:\n" + textwrap.indent("\n".join(moment.event.variables), "  "))
    following = timeline.moments[timeline.wrong + 1 :][:RETURNS_SHOWN]
    if returns := list(takewhile(lambda later: later.kind == RETURN, following)):
        parts.append("\n".join(["Then:", *(_at(later.where, later.text) for later in returns)]))
    return printable("\n\n".join(parts))


def _lead(timeline: Timeline, moment: Moment) -> str:
    if timeline.marked:
        return "The wrong step is traced to"
    if moment.kind != END:
        doing = "The wrong step showed"
    elif moment.event and moment.event.kind == LINE:
        doing = "The code was still running"
    else:
        doing = "The code stopped" if timeline.run.fault else "The answer was returned"
    return f"No line is marked as the fault. {doing} at"


def _excerpt(source: list[str], line: int, sign: str) -> str:
    numbers = range(max(1, line - LINES_BEFORE), min(len(source), line + LINES_AFTER) + 1)
    return "\n".join(
        f"{sign if number == line else ' '} {number:>4}  {source[number - 1][:200]}".rstrip()
        for number in numbers
    )


def _at(where: str, text: str) -> str:
    return f"  line {where.rpartition(':')[2]:>3}: {text}"


def _open_calls(timeline: Timeline, call: int, where: str) -> str:
    stack = timeline.trace.stack(call)
    places = [call.called_at for call in stack[1:]] + [where]
    lines = [_at(at, call.signature) for call, at in zip(stack, places)]
    earlier = len(lines) - CALLS_SHOWN
    skipped = [f"  ({count(earlier, 'earlier call')})"] * (earlier > 0)
    return "\n".join(["Open calls, outermost first:", *skipped, *lines[-CALLS_SHOWN:]])
