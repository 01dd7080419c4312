"""Lays a run's steps and its trace end to end, and finds the moment at which it went wrong."""

from __future__ import annotations

import itertools
import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from searchlab.checking.base import Case, Check, Finding
from searchlab.harness.runs import Cause, Run, Runner, Step
from searchlab.viewer.tracer import ASK, CALL, EXPANSION, LINE, RAISE, RETURN
from searchlab.viewer.values import brief
from searchlab.viewer.watching import Event, Trace, watch

END = "end"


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

    @cached_property
    def moments(self) -> list[Moment]:
        between: dict[int, list[Event]] = {}
        asks: dict[int, Event] = {}
        for event in self.trace.events:
            if event.kind == ASK:
                asks[event.steps] = event
            else:
                between.setdefault(event.steps, []).append(event)
        moments: list[Moment] = []
        for index, step in enumerate(self.run.steps):
            moments += map(self._seen, between.get(index, ()))
            asked = asks.get(index)
            where = step.where or (asked.where if asked else "")
            text = self.check.describe(self.case, step)
            moments.append(Moment(ASK, text, where, asked, step, index + 1))
        moments += map(self._seen, between.get(len(self.run.steps), ()))
        expansions = itertools.count(1)
        moments = [
            m._replace(number=next(expansions)) if m.kind == EXPANSION else m for m in moments
        ]
        return [*moments, self._end()]

    def _seen(self, event: Event) -> Moment:
        signature = self.trace.calls[event.call].signature
        name = signature.partition("(")[0]
        text = {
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
            return Moment(
                END, f"answer {brief(self.run.value)}", event.where if event else "", event
            )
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
        return cls(check, case, key, run, watch(check, student, module, case, run), finding)
