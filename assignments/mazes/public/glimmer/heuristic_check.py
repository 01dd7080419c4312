"""Judges a heuristic on the student's own states: is it consistent, and what does it save?"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Any

from glimmer.appraisals import ROUNDING, Appraisal
from glimmer.charts import Chart, read_chart
from glimmer.flaws import Exhibit, Flaw, MineCheck, Unreadable
from glimmer.jobs import JOBS, Level, maze_of, name_of
from glimmer.maze import RUBBLE_COST
from glimmer.problem_check import lines_to_follow
from glimmer.walks import spelt
from searchlab.checking.base import ANSWER, EFFICIENCY, SOUNDNESS, Finding, Technique
from searchlab.checking.naming import Evidence, digest
from searchlab.checking.snippets import Snippet
from searchlab.checking.tally import Failure
from searchlab.harness.runs import Cause, Run, Runner
from searchlab.text import count, figure

# The most that a case earns with a value that is too high, and with a drop.
TOO_HIGH, DROPS = 0.6, 0.7
# A problem that reaches less of a tier's maze leaves too little to measure.
_LEAST_REACHED = 0.05


def digest_of(values: Iterable[float]) -> int:
    return digest([figure(round(value, 6)) for value in values])


@dataclass(frozen=True)
class HeuristicCheck(MineCheck):
    """The key has a `probe`, and the digests of some mistaken `formulas` on it."""

    # The text of each maze's chart, which the driver goes by.
    charts: Mapping[str, str] = field(repr=False, compare=False)
    patience = 5

    def chart(self, case: Level) -> Chart:
        return read_chart(self.charts[name_of(case)])

    def run(self, student: Runner, case: Level) -> Run:
        more = {"chart": self.charts[name_of(case)], "problem": JOBS[self.job].problem}
        return student.run(self.call(case, "glimmer.estimates:appraise", **more))

    def _untried(self, because: str) -> Flaw:
        problem = JOBS[self.job].problem
        words = (
            f"`{self.function}` cannot be tried, because `{problem}` {because}. Mend that first."
        )
        return Flaw(ANSWER, Finding(words))

    def inspect(self, case: Level, report: Any, key: Any) -> Flaw | None:
        if type(report) is dict and "unstartable" in report:
            return self._untried(f"does not start ({str(report['unstartable'])[:300]})")
        seen = Appraisal(report, self.chart(case))
        if "no_number" in report:
            got = str(report["no_number"])[:400]
            finding = Finding(f"`{self.function}` gave no number at [1].", "an int or a float", got)
            return Flaw(ANSWER, finding, [Exhibit(seen.chart.route_to(seen.at))])
        if not seen.moves and seen.chart.exits(0) and not seen.is_exhausted:
            return self._untried("gives no legal move from the start")
        flaw = self._wrong(seen)
        if "percent" not in case:
            return flaw
        weak = self._weak(seen, case["percent"])
        return flaw._replace(credit=flaw.credit * weak.credit) if flaw and weak else flaw or weak

    def _wrong(self, seen: Appraisal) -> Flaw | None:
        values, chart = seen.values, seen.chart

        def flaw(aspect: str, finding: Finding, at: int, credit: float, *more: Exhibit) -> Flaw:
            shown = [Exhibit(chart.route_to(at), f"Your estimate: {figure(values[at])}"), *more]
            return Flaw(aspect, finding, shown, credit, (self.function, seen.calls[at]))

        credit = TOO_HIGH * (1 - len(seen.too_high) / max(1, len(values)))
        for at in (at for at in seen.goals if abs(values[at]) > ROUNDING):
            problem = f"`{self.function}` is not 0 at [1], where the job is done."
            finding = Finding(problem, "0", figure(values[at]), mistake="above_zero_when_done")
            return flaw(
                ANSWER, finding if values[at] > 0 else finding._replace(mistake=None), at, credit
            )
        for at in (at for at, value in values.items() if value < -ROUNDING):
            finding = Finding(
                f"`{self.function}` is negative at [1].", "0 or more", figure(values[at])
            )
            return flaw(ANSWER, finding, at, TOO_HIGH / 2)
        if not seen.drops:
            return None
        if seen.too_high:
            at = min(seen.too_high, key=chart.left.__getitem__)
            rest = spelt([way for _, way in chart.onward(at)])
            finding = Finding(
                f"`{self.function}` overestimates, so A* could return a route that is too dear.",
                f"{figure(chart.left[at])} at most",
                figure(values[at]),
                f"the estimate at [1]. These moves finish the job for {chart.left[at]}: {rest}.",
                mistake="estimate_too_high",
            )
            return flaw(ANSWER, finding, at, credit)
        at, way, _, cost, after = seen.drops[0]
        finding = Finding(
            f"`{self.function}` is not consistent.",
            f"a fall of {figure(cost)} at most",
            f"a fall of {figure(values[at] - after)}",
            f"the estimates at [1] and [2]. One move {way}, which costs {figure(cost)}, lowers the"
            f" estimate from {figure(values[at])} to {figure(after)}.",
            mistake="estimate_falls_too_fast",
        )
        second = Exhibit([*chart.route_to(at), way], f"Your estimate: {figure(after)}")
        return flaw(SOUNDNESS, finding, at, DROPS, second)

    def _weak(self, seen: Appraisal, percent: int) -> Flaw | None:
        values, chart = seen.values, seen.chart
        if any(values[at] >= chart.left[at] + RUBBLE_COST for at in seen.too_high):
            return self._untried("has other costs or goals than the rules give")
        if seen.blind < _LEAST_REACHED * sum(spent < chart.left[0] for spent in chart.spent):
            return self._untried("reaches too little of this maze")
        most, total = seen.blind * percent // 100, seen.expanded + seen.inside
        if total <= most and not seen.is_exhausted:
            return None
        expected = (
            f"{most:,} expansions at most: {percent}% of the {seen.blind:,} with no heuristic"
        )
        if seen.is_exhausted or seen.expanded <= most:
            got = (
                f"{seen.expanded:,} by A*, and {seen.inside:,} inside the heuristic\nIt made"
                f" {count(seen.searched, 'call')} of `successors`, and ran {seen.lines:,} lines."
            ) + "\nIt was then stopped." * seen.is_exhausted
            slug = (
                "heuristic_searches"
                if 2 * seen.searched > seen.inside
                else "heuristic_repeats_work"
            )
            problem = f"`{self.function}` does too much work of its own."
            credit = 0.0 if seen.is_exhausted else most / total
            return Flaw(EFFICIENCY, Finding(problem, expected, got, mistake=slug), (), credit)
        at = max({move.at: 0 for move in seen.moves}, key=lambda at: chart.left[at] - values[at])
        finding = Finding(
            f"`{self.function}` is too weak for this tier. It is furthest out at [1], from where"
            f" finishing costs {chart.left[at]}.",
            expected,
            f"{total:,}, which is {total / seen.blind:.1%}",
            mistake="estimate_too_low",
        )
        shown = [Exhibit(chart.route_to(at), f"Your estimate: {figure(values[at])}")]
        return Flaw(EFFICIENCY, finding, shown, most / total, (self.function, seen.calls[at]))

    def _seen(self, case: Level, run: Run) -> Appraisal | None:
        try:
            return None if run.fault else Appraisal(run.value, self.chart(case))
        except Unreadable:
            return None

    def names(self, evidence: Evidence) -> Iterable[str | None]:
        """A tiny maze fits many formulas, so they are told apart on the probe."""
        slug, probe = evidence.finding.mistake, evidence.key.probe()
        if evidence.run.fault:
            is_hopeless = self.chart(evidence.case).left[0] == inf
            is_crash = evidence.run.fault.cause is Cause.EXCEPTION
            is_only_there = is_hopeless and is_crash and not evidence.run_on(probe).fault
            return ["crashes_when_walled_off"] if is_only_there else []
        if slug not in ("estimate_too_high", "estimate_falls_too_fast"):
            return [slug]
        seen = self._seen(probe, evidence.run_on(probe))
        if not seen or not seen.drops:
            return [slug]
        values, tolls = seen.values, seen.chart.tolls
        if formula := evidence.key.formulas().get(
            str(digest_of(values[at] for at in sorted(values)))
        ):
            return [formula]
        if all(values[m.at] - tolls[m.at] + 1 <= m.cost + m.after + ROUNDING for m in seen.drops):
            return ["too_high_on_rubble"]
        return ["estimate_too_high" if seen.too_high else slug]

    def technique(self, case: Level, run: Run, key: Any, found: Any) -> Technique | None:
        """One that never passes the number of things to do knows nothing of distance."""
        maze, seen = maze_of(case), self._seen(case, run)
        things = len(maze.lamps | maze.gems) + 1
        if not seen or not seen.values or not 2 * things < seen.chart.left[0] < inf:
            return None
        return Technique.SHOWN if max(seen.values.values()) > things else Technique.ABSENT

    def measure(self, case: Level, run: Run) -> Mapping[str, float]:
        seen = self._seen(case, run)
        return {"expansions": seen.expanded + seen.inside} if seen else {}

    def route_of(self, case: Level, run: Run, key: Any) -> Sequence[str]:
        return self.chart(case).cheapest_route()

    def snippet(self, failure: Failure, key: Any) -> Snippet:
        case, run, _ = failure
        kind, flaw, call = (
            JOBS[self.job].problem,
            self.flaw(case, run, key),
            f"{self.function}(state, problem)",
        )
        imports = ["from glimmer import Maze"]

        def try_states(maze: str, statement: str) -> list[str]:
            imports.append("from glimmer.spaces import states_of")
            return [
                f"problem = {kind}({maze})",
                "for state in states_of(problem):",
                f"    {statement}",
            ]

        lines = try_states(f"Maze({case['earlier']!r})", call) if case.get("earlier") else []
        if flaw and flaw.exhibits:
            lines += lines_to_follow(case, kind, flaw.exhibits, call)
        else:
            lines += try_states(repr(maze_of(case)), f"print(state, {call})")
        return Snippet(lines, tuple(dict.fromkeys(imports)), (kind,))
