"""Judges a problem by what a search makes of it, whatever its states are."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf
from typing import Any

from glimmer.charts import Chart, read_chart
from glimmer.flaws import Exhibit, Flaw, MineCheck, Unreadable
from glimmer.flooding import Flood
from glimmer.jobs import Level, maze_of
from glimmer.maze import Maze
from glimmer.problem_names import name_breaches, name_surplus
from glimmer.rules import BASIC
from glimmer.surveys import Meeting, Overlay, Survey
from glimmer.walks import Walk, fault_of, spelt
from searchlab.checking.base import ANSWER, EFFICIENCY, SOUNDNESS, Finding, Technique
from searchlab.checking.naming import Evidence
from searchlab.checking.snippets import Snippet
from searchlab.checking.tally import Failure
from searchlab.harness.runs import Run, Runner
from searchlab.text import count

# What a case earns when only the form is wrong or the search got by, for a dearer route, and else.
NEARLY_RIGHT, DEARER, MISLEADING = 0.65, 0.5, 0.3
# What it earns for efficiency when the states did not run out.
ENDLESS = 0.1

_QUIRKS = {
    "state_cannot_be_hashed": "has a state that cannot be hashed, so no search can keep it: {}",
    "states_never_equal": "has states that hold the same, and yet are not equal, such as {}",
    "state_before_direction": "puts the state before the direction in a successor: {}",
}


def flaw_of_form(function: str, report: Any) -> Flaw | None:
    if type(report) is dict and "lacks" in report:
        problem = f"A `{function}` has no method `{str(report['lacks'])[:20]}` that can be called."
        slug = "attribute_hides_a_method" if report.get("is_hidden") else None
        return Flaw(ANSWER, Finding(problem, mistake=slug))
    if type(report) is not dict or "misshapen" not in report:
        return None
    problem = f"`{function}.successors` gave something that is not a move."
    expected = 'a list of (direction, state, cost), such as ("up", ..., 1)'
    return Flaw(ANSWER, Finding(problem, expected, str(report["misshapen"])[:400]))


def flaw_of_quirks(function: str, survey: Survey, credit: float) -> Flaw | None:
    for slug in (slug for slug in _QUIRKS if slug in survey.quirks):
        words = f"`{function}` {_QUIRKS[slug].format(survey.quirks[slug][:400])}"
        return Flaw(ANSWER, Finding(words, mistake=slug), credit=credit)
    return None


def lines_to_follow(case: Level, kind: str, exhibits: Sequence[Exhibit], *shown: str) -> list[str]:
    """Python that takes the student's problem along each route, and prints these of its state."""
    routes = [list(exhibit.route) for exhibit in exhibits]
    return [
        f"problem = {kind}({maze_of(case)!r})",
        f"for route in {routes!r}:",
        "    state = problem.start()",
        "    for move in route:",
        "        state = {way: after for way, after, _ in problem.successors(state)}[move]",
        "    print('After', route, 'the state is', state)",
        *(f"    print('  {call}:', {call})" for call in shown),
    ]


@dataclass(frozen=True)
class ProblemCheck(MineCheck):
    """The key has the `chart`, how many states are `allowed`, and the situations' `futures`.

    It also has a `probe`, with its chart: a case in which each kind of needless state shows.
    """

    def run(self, student: Runner, case: Level) -> Run:
        return student.run(self.call(case, "glimmer.spaces:survey"))

    def inspect(self, case: Level, report: Any, key: Any) -> Flaw | None:
        if flaw := flaw_of_form(self.function, report):
            return flaw
        overlay = Overlay(maze_of(case), Survey(report), read_chart(key.chart()))
        wrong = self._wrong(overlay, key)
        credit = NEARLY_RIGHT * (wrong.credit if wrong else 1)
        quirk = flaw_of_quirks(self.function, overlay.survey, credit)
        return quirk or wrong or self._surplus(overlay, key.allowed())

    def _wrong(self, overlay: Overlay, key: Any) -> Flaw | None:
        survey = overlay.survey
        if not overlay.breaches and survey.changed is None:
            return None
        why, meetings, method = _cause(overlay, key)
        shown = [
            Exhibit(each.route, f"Your state: {survey.states[each.state]}") for each in meetings
        ]
        if len(shown) > 1:
            shown[1] = shown[1]._replace(note="Your state is equal to that of [1].")
        call = survey.call_for(meetings[-1].state, method)
        got, credit = _outcome(overlay.maze, survey, overlay.chart)
        if not got:
            problem = f"`{self.function}` breaks a rule, so a search of it is right only by luck."
            return Flaw(SOUNDNESS, Finding(problem, why=why), shown, credit, call)
        cost, route = overlay.chart.left[0], overlay.chart.cheapest_route()
        expected = f"a route of cost {cost}, such as {spelt(route)}" if cost < inf else "no route"
        problem = f"A search for the cheapest route goes wrong on your `{self.function}`."
        return Flaw(ANSWER, Finding(problem, expected, got, why), shown, credit, call)

    def _surplus(self, overlay: Overlay, allowed: int) -> Flaw | None:
        survey, pair = overlay.survey, overlay.told_apart()
        if len(survey.states) <= allowed or not pair:
            return None
        finding = Finding(
            f"`{self.function}` keeps the rules, but has more states than it needs.",
            f"{len(overlay.chart.moves):,} states, one for each situation, or {allowed:,} at most",
            count(len(survey.states), "state") + ("" if survey.is_whole else ", and more to come"),
            "telling [1] from [2]. Whatever can follow one can follow the other, at the same cost,"
            " so a search does all that work twice.",
        )
        shown = [Exhibit(each.route, f"Your state: {survey.states[each.state]}") for each in pair]
        before = (
            at
            for at, (_, moves) in survey.answers.items()
            for _, to, _ in moves
            if to == pair[1].state
        )
        call = survey.call_for(next(before, 0), "successors")
        credit = allowed / len(survey.states) if survey.is_whole else ENDLESS
        return Flaw(EFFICIENCY, finding, shown, credit, call)

    def names(self, evidence: Evidence) -> Iterable[str | None]:
        case, key = evidence.case, evidence.key
        overlay = _overlay(case, evidence.run, key.chart())
        if evidence.finding.mistake or not overlay:
            return [evidence.finding.mistake]
        if overlay.survey.changed is not None:
            return ["kept_outside_the_state"]
        if overlay.breaches:
            return [name_breaches(overlay, key.futures())]
        probe, chart = key.probe()
        on_probe = _overlay(probe, evidence.run_on(probe), chart)
        return [(name_surplus(on_probe) if on_probe else None) or "state_holds_too_much"]

    def technique(self, case: Level, run: Run, key: Any, found: Any) -> Technique | None:
        """A state that is no more than the robot's square is the first question's answer."""
        if not found:
            return Technique.SHOWN if self.job == "lift" else None
        if not (overlay := _overlay(case, run, key.chart())):
            return None
        states = {meeting.state for meeting in overlay.meetings}
        is_bare = len(states) <= len({meeting.square for meeting in overlay.meetings})
        if is_bare and self.job != "lift":
            return Technique.ABSENT if overlay.confused(key.futures()) else None
        return Technique.SHOWN if len(states) > 1 else None

    def route_of(self, case: Level, run: Run, key: Any) -> Sequence[str]:
        return read_chart(key.chart()).cheapest_route()

    def snippet(self, failure: Failure, key: Any) -> Snippet | None:
        case, run, _ = failure
        flaw = self.flaw(case, run, key)
        # Only the check's own calls, in its own order, show what is kept outside a state.
        if (
            not flaw
            or not flaw.exhibits
            or case.get("earlier")
            or Survey(run.value).changed is not None
        ):
            return None
        shown = "problem.is_goal(state)", "list(problem.successors(state))"
        lines = lines_to_follow(case, self.function, flaw.exhibits, *shown)
        return Snippet(lines, ("from glimmer import Maze",))


def _overlay(case: Level, run: Run, chart: str) -> Overlay | None:
    try:
        return Overlay(maze_of(case), Survey(run.value), read_chart(chart))
    except Unreadable:
        return None


def _cause(overlay: Overlay, key: Any) -> tuple[str, Sequence[Meeting], str]:
    """The first wrong step in words, the situations that show it, and the method that took it."""
    breaches = overlay.breaches
    basic = [meeting for meeting, breach in breaches.items() if breach.kind in BASIC]
    if not basic and (pair := overlay.confused(key.futures())):
        one, other = (overlay.chart.left[meeting.situation] for meeting in pair)
        differ = f"finishing costs {one} from [1] and {other} from [2]"
        differ = differ if one != other else "the same moves do not do the same from both"
        return f"giving [1] and [2] the same state, although {differ}.", pair, "successors"
    for meeting in basic or breaches:
        method = "is_goal" if breaches[meeting].kind in ("early", "late") else "successors"
        return f"at [1], {breaches[meeting].words}", [meeting], method
    changed = (each for each in overlay.meetings if each.state == overlay.survey.changed)
    words = "asked about the state of [1] a second time, your problem gave another answer."
    return words, [next(changed, overlay.meetings[0])], "successors"


def _outcome(maze: Maze, survey: Survey, chart: Chart) -> tuple[str, float]:
    """What is wrong, if anything, with the cheapest route by the listed moves, and its credit."""
    costs = [cost for _, moves in survey.answers.values() for _, _, cost in moves]
    if not survey.is_whole or min(costs, default=1) <= 0:
        return "", DEARER
    flood = Flood(survey.answers.__getitem__)
    if flood.goal is None:
        return ("no route", MISLEADING * bool(costs)) if chart.left[0] < inf else ("", NEARLY_RIGHT)
    route = [way for _, way in flood.way_in()]
    if fault := fault_of(maze, route):
        return f"{spelt(route)}\nThis {fault}.", MISLEADING * bool(route)
    cost = Walk(maze, route).cost()
    if cost > chart.left[0]:
        return f"{spelt(route)}\nThis is legal, but costs {cost}.", DEARER
    return "", NEARLY_RIGHT
