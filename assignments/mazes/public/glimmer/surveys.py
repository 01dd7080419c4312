"""What a problem said of its states, laid over the chart of what is true."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from math import isfinite
from typing import Any, NamedTuple

from glimmer.charts import Chart
from glimmer.flaws import require, rows_of
from glimmer.flooding import Answer
from glimmer.maze import DIRECTIONS, Maze, Square, moved
from glimmer.rules import Breach, breach_of

_MOST_MEETINGS = 5000


class Survey:
    """The report of `spaces.survey`. Raises Unreadable for anything else."""

    def __init__(self, report: Any) -> None:
        require(type(report) is dict and type(report.get("states")) is list and report["states"])
        self.states = list(map(str, report["states"]))
        self.quirks = dict(rows_of(report.get("quirks"), str, str))
        self.changed = report.get("changed")
        self.answers: dict[int, tuple[bool, list[tuple[str, int, float]]]] = {
            number: (is_goal, []) for number, is_goal in rows_of(report.get("asked"), int, bool)
        }
        numbers = range(len(self.states))
        require(0 in self.answers and all(number in numbers for number in self.answers))
        require(self.changed is None or type(self.changed) is int and self.changed in self.answers)
        for at, way, to, cost in rows_of(report.get("moves"), int, str, int, float):
            require(at in self.answers and way in DIRECTIONS and to in numbers and isfinite(cost))
            self.answers[at][1].append((way, to, cost))
        self.is_whole = len(self.answers) == len(self.states)

    def call_for(self, state: int, method: str) -> tuple[str, int]:
        """The method, and how many calls of it came before the one for this state."""
        asked = [
            n for n, (is_goal, _) in self.answers.items() if method == "is_goal" or not is_goal
        ]
        return (method, asked.index(state)) if state in asked else ("is_goal", 0)


class Meeting(NamedTuple):
    """A legal route, with the state and the situation that it leads to."""

    state: int
    situation: int
    square: Square
    route: Sequence[str]


class Overlay:
    def __init__(self, maze: Maze, survey: Survey, chart: Chart) -> None:
        self.maze, self.survey, self.chart = maze, survey, chart
        self.meetings, met = [Meeting(0, 0, maze.start, ())], {(0, 0)}
        for state, situation, square, route in self.meetings:
            exits = chart.exits(situation)
            for way, to, _ in survey.answers.get(state, (False, ()))[1]:
                if way in exits and (to, exits[way]) not in met and len(met) < _MOST_MEETINGS:
                    met.add((to, exits[way]))
                    self.meetings.append(Meeting(to, exits[way], moved(square, way), (*route, way)))

    def _agrees(self, answer: Answer, situation: int) -> bool:
        """A quick test, which spares replaying the route."""
        due = [(way, self.chart.tolls[to]) for way, to in self.chart.exits(situation).items()]
        said = [(way, cost) for way, _, cost in answer[1]]
        return answer[0] == (not self.chart.left[situation]) and sorted(said) == sorted(due)

    @cached_property
    def breaches(self) -> dict[Meeting, Breach]:
        found = {}
        for meeting in self.meetings:
            answer = self.survey.answers.get(meeting.state)
            is_doubtful = answer and not self._agrees(answer, meeting.situation)
            if answer and is_doubtful and (breach := breach_of(self.maze, meeting.route, answer)):
                found[meeting] = breach
        return found

    def confused(self, futures: Sequence[int]) -> tuple[Meeting, Meeting] | None:
        """Two situations on one square, with different futures, that have the same state."""
        first: dict[tuple[int, Square], Meeting] = {}
        for meeting in self.meetings:
            other = first.setdefault((meeting.state, meeting.square), meeting)
            if futures[other.situation] != futures[meeting.situation]:
                return other, meeting
        return None

    def told_apart(self) -> tuple[Meeting, Meeting] | None:
        """Two states for one situation, if possible on a square where nothing is picked up."""
        first: dict[int, Meeting] = {}
        pairs = [
            (first.setdefault(meeting.situation, meeting), meeting) for meeting in self.meetings
        ]
        things = {*self.maze.keys, *self.maze.lamps, *self.maze.gems}
        pairs = [pair for pair in pairs if pair[0] is not pair[1]]
        return min(pairs, key=lambda pair: pair[0].square in things, default=None)
