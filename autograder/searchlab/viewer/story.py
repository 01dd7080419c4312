"""A story reads a traced run in its topic's terms, and finds the first wrong decision in it."""

from __future__ import annotations

import re
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from searchlab.viewer.listing import Listing
from searchlab.viewer.tracer import RETURN
from searchlab.viewer.values import brief
from searchlab.viewer.watching import Line

if TYPE_CHECKING:
    from searchlab.viewer.timeline import Moment, Timeline

_QUOTED = re.compile(r"'[^']*'|<[^<>]*>")
_NUMBER = re.compile(r"(?<![\w.])-?(?:inf|\d+(?:\.\d+)?(?:e[+-]?\d+)?)(?![\w.])")


class Aside(NamedTuple):
    """Something that a line did which is worth a step, though it asked the grader nothing."""

    kind: str
    text: str
    line: Line


class Decision(NamedTuple):
    """The first thing that the code did, or left undone, which no correct run could."""

    # They follow "First wrong step: ".
    words: str
    # The line on which it showed. Failing that, how many steps came before it. With neither,
    # it is itself a step: the one with `number`, or else the one that the finding names.
    line: Line | None = None
    after: int | None = None
    # The 'file.py:line' that is at fault. It stays empty unless the run shows which that is.
    marked: str = ""
    # The part of the drawing that it concerns.
    subject: Any = None
    number: int | None = None


class Story:
    """Adds nothing to a run, and so marks no line."""

    # Whether the trace must hold what each line changed.
    reads_lines: ClassVar[bool] = False

    def __init__(self, timeline: Timeline) -> None:
        self.timeline, self.lines = timeline, timeline.trace.lines

    @cached_property
    def listing(self) -> Listing:
        return Listing(self.timeline.trace.sources)

    def asides(self) -> list[Aside]:
        return []

    def decision(self) -> Decision | None:
        """Asked only of a run that failed."""
        return None

    def retell(self, moments: list[Moment]) -> list[Moment]:
        """May leave out, or put in other words, what the tracer saw."""
        return moments

    def answer(self) -> str:
        """A driver may wrap what the function returned, so the trace knows that best."""
        run, trace = self.timeline.run, self.timeline.trace
        given = [e for e in trace.events if e.kind == RETURN and trace.calls[e.call].caller < 0]
        is_plain = len(given) == 1 and not (run.steps or trace.runs_before)
        return given[0].detail if is_plain else brief(run.value)


def numbers_in(text: str) -> list[float]:
    """Those in a value as the tracer spells it, apart from any in a name or a string."""
    return [float(number) for number in _NUMBER.findall(_QUOTED.sub("", text))]


def number_of(text: str) -> float | None:
    return float(text) if _NUMBER.fullmatch(text) else None
