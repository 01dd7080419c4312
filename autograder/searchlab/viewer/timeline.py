"""Lays a run's steps and its trace end to end, and finds the moment at which it went wrong."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import inf
from typing import Any, NamedTuple

from searchlab.checking.base import Case, Check, Finding
from searchlab.harness.drivers import find
from searchlab.harness.runs import Cause, Run, Runner, Step
from searchlab.viewer.story import Aside, Decision, Story
from searchlab.viewer.tracer import ASK, BOARD, CALL, EXPANSION, LINE, RAISE, RETURN
from searchlab.viewer.watching import Event, Trace, watch

END, DECISION = "end", "decision"

# A board of no more cells than this is spelt out in its step.
_MOST_SPELT = 16


class Moment(NamedTuple):
    """A step, something that the tracer saw between steps, or the end of the run."""

    kind: str
    text: str
    where: str = ""
    event: Event | None = None
    step: Step | None = None
    # Counts steps, or expansions, from 1. Other moments have none.
    number: int | None = None


@dataclass
class Timeline:
    """One run of one case, with all that is known of it."""

    check: Check
    case: Case
    key: Any
    run: Run
    trace: Trace
    finding: Finding | None = None
    # False for the reference's run, of which a student may see the search but not the code.
    shows_code: bool = True

    @cached_property
    def story(self) -> Story:
        return story_of(self.check)(self)

    @cached_property
    def decision(self) -> Decision | None:
        return self.story.decision() if self.finding else None

    @property
    def why(self) -> str:
        """The first wrong step in words, where more can be said than that the answer is wrong."""
        return self.decision.words if self.decision else self.finding.why if self.finding else ""

    @property
    def marked(self) -> str:
        """The 'file.py:line' at fault, or ''. A step, a return or a crash only shows a fault."""
        return self.decision.marked if self.decision else ""

    @property
    def as_traced(self) -> list[Moment]:
        """The steps and the events, before a story has added to them."""
        return _in_order(self._placed())

    def _placed(self) -> list[tuple[int, float, Moment]]:
        """Each is placed by the steps that came before it, and then by the events that did."""
        placed: list[tuple[int, float, Moment]] = []
        asks = {event.steps: event for event in self.trace.events if event.kind == ASK}
        for index, step in enumerate(self.run.steps):
            asked = asks.get(index)
            where = step.where or (asked.where if asked else "")
            text = self.check.describe(self.case, step)
            placed.append((index, inf, Moment(ASK, text, where, asked, step, index + 1)))
        expansions = itertools.count(1)
        for index, event in enumerate(self.trace.events):
            if event.kind != ASK and event.steps <= len(self.run.steps):
                number = next(expansions) if event.kind == EXPANSION else None
                placed.append((event.steps, index, self._seen(event)._replace(number=number)))
        return placed

    @cached_property
    def moments(self) -> list[Moment]:
        placed, asides, decision = self._placed(), self.story.asides(), self.decision
        if decision and decision.line:
            asides = [*asides, Aside(DECISION, _in_short(decision), decision.line)]
        elif decision and decision.after:
            last = placed[decision.after - 1][2]
            moment = Moment(DECISION, _in_short(decision), last.where, last.event)
            placed.append((decision.after, -1, moment))
        for kind, text, line in sorted(asides, key=lambda aside: aside.line.place):
            moment = Moment(kind, text, line.where, line.as_event(kind))
            placed.append((line.steps, line.events - 0.5, moment))
        moments = [*self.story.retell(_in_order(placed)), self._end()]
        return moments if self.shows_code else list(_without_code(moments))

    def _seen(self, event: Event) -> Moment:
        signature = self.trace.calls[event.call].signature
        name = signature.partition("(")[0]
        text = {
            BOARD: f"line {event.where.rpartition(':')[2]} of {name} changes the board",
            CALL: f"call {signature}",
            EXPANSION: f"expand {event.detail}",
            LINE: f"line {event.where.rpartition(':')[2]} of {name}",
            RAISE: f"{name} raises {event.detail}",
            RETURN: f"return {event.detail} from {signature}",
        }.get(event.kind, "")
        return Moment(event.kind, text, event.where, event)

    def _end(self) -> Moment:
        fault, events = self.run.fault, self.trace.events
        if fault is None:
            event = self._answering()
            return Moment(END, f"answer {self.story.answer()}", event.where if event else "", event)
        raised = [event for event in events if event.kind == RAISE]
        event = next(reversed(raised if fault.cause is Cause.EXCEPTION else events), None)
        where = event.where if event else fault.where
        return Moment(END, f"no answer: {fault.message or fault.cause.value}", where, event)

    def _answering(self) -> Event | None:
        """The return that gave the answer, or that gave what the finding complains of."""
        events, calls = self.trace.events, self.trace.calls
        places = [
            place
            for place, event in enumerate(events)
            if event.kind in (RETURN, RAISE) and calls[event.call].caller < 0
        ]
        if len(places) > 1 and self.finding:
            blame = {place: self._blame(events[place], self.finding) for place in places}
            places = [max(reversed(places), key=blame.__getitem__)]
        if self.trace.cut_short and events and events[-1].kind == LINE:
            return events[-1]  # Where it was when the tracer gave up.
        if not places:
            return None
        # `return search(...)` only hands on what the inner call decided.
        event = events[places[-1]]
        for earlier in reversed(events[: places[-1]]):
            handed_on = calls[earlier.call][1:] == (event.call, event.where)
            if not (handed_on and earlier.kind == RETURN and earlier.detail == event.detail):
                break
            event = earlier
        return event

    def _blame(self, event: Event, finding: Finding) -> tuple[bool, int, bool]:
        """How well one of many calls fits a finding: by its name, its arguments and its result."""
        name, _, arguments = self.trace.calls[event.call].signature[:-1].partition("(")
        words = " ".join([finding.problem, finding.expected, finding.got, finding.why])
        values = re.split(r"(?:^|, )\w+=", arguments)[1:]
        result = re.search(rf"(?<![\w-]){re.escape(event.detail)}(?!\w)", finding.got)
        return f"{name}(" in words, sum(v in words for v in values if len(v) > 2), bool(result)

    @cached_property
    def wrong(self) -> int | None:
        """The index of the first moment that cannot be justified. None for a run that passed."""
        if self.finding is None:
            return None
        kinds = [moment.kind for moment in self.moments]
        if DECISION in kinds:
            return kinds.index(DECISION)
        if self.decision and self.decision.number:
            return [moment.number for moment in self.moments].index(self.decision.number)
        steps = [index for index, moment in enumerate(self.moments) if moment.step]
        step = self.finding.step
        return steps[step] if step is not None and step < len(steps) else len(self.moments) - 1

    @classmethod
    def follow(
        cls,
        check: Check,
        student: Runner,
        module: str,
        case: Case,
        key: Any,
        run: Run,
        finding: Finding | None,
    ) -> Timeline:
        """Runs the case again, to see how the code in `module` came to make `run`."""
        trace = watch(check, student, module, case, run, story_of(check).reads_lines)
        return cls(check, case, key, run, trace, finding)


def story_of(check: Check) -> type[Story]:
    story: type[Story] = find(check.scene).story
    return story


def _in_order(placed: list[tuple[int, float, Moment]]) -> list[Moment]:
    return [moment for _, _, moment in sorted(placed, key=lambda each: each[:2])]


def _in_short(decision: Decision) -> str:
    return decision.words.partition(". ")[0].removesuffix(".")


def _without_code(moments: list[Moment]) -> Iterator[Moment]:
    """Of calls and lines, only a change of board is left."""
    board = ""
    for moment in moments:
        event = moment.event and moment.event._replace(where="", detail="", variables=[])
        if moment.kind not in (BOARD, CALL, LINE, RETURN, RAISE):
            yield moment._replace(where="", event=event)
        elif event and event.board and event.board != board:
            board = event.board
            rows = [row.replace(" ", "") for row in board.split("\n")[1:]]
            spelt = "/".join(rows) if sum(map(len, rows)) <= _MOST_SPELT else "this position"
            yield Moment(moment.kind, f"look at {spelt}", "", event)
