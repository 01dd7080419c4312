"""What a heuristic said of a maze's situations, beside the chart of what is true."""

from __future__ import annotations

from functools import cached_property
from typing import Any, NamedTuple

from glimmer.charts import BARRED, Chart
from glimmer.estimates import charge
from glimmer.flaws import require, rows_of

ROUNDING = 1e-9


class Move(NamedTuple):
    at: int
    way: str
    to: int
    # The rules' cost, or the student's own if that is more: their problem answers for that.
    cost: float
    after: float


class Appraisal:
    """The report of `estimates.appraise`. Raises Unreadable for anything else."""

    def __init__(self, report: Any, chart: Chart) -> None:
        require(type(report) is dict)
        self.chart, numbers = chart, range(len(chart.moves))
        counts = [report.get(name) for name in ("expanded", "searched", "lines", "at")]
        [[self.expanded, self.searched, self.lines, self.at]] = rows_of(
            [counts], int, int, int, int
        )
        rows = rows_of(report.get("values"), int, float, int)
        self.values = {at: value for at, value, _ in rows}
        self.calls = {at: call for at, _, call in rows}
        self.goals = [at for at, in rows_of(report.get("goals"), int)]
        self.reachable = [at for at, in rows_of(report.get("reachable", []), int)] or numbers
        self.is_exhausted = bool(report.get("exhausted"))
        require(all(at in numbers for at in [*self.values, *self.reachable, self.at]))
        require(self.values.keys() >= set(self.goals) and min(counts) >= 0)
        self.moves = []
        for at, way, cost, after in rows_of(report.get("moves"), int, str, float, float):
            to = chart.exits(at).get(way, BARRED) if at in self.values else BARRED
            require(to in self.values)
            self.moves.append(Move(at, way, to, max(cost, chart.tolls[to]), after))

    @cached_property
    def drops(self) -> list[Move]:
        return [m for m in self.moves if self.values[m.at] > m.cost + m.after + ROUNDING]

    @cached_property
    def too_high(self) -> list[int]:
        return [at for at, value in self.values.items() if value > self.chart.left[at] + ROUNDING]

    @property
    def inside(self) -> int:
        return charge(self.searched, self.lines)

    @cached_property
    def blind(self) -> int:
        """The expansions with no heuristic, among what the student's problem reaches."""
        spent, cheapest = self.chart.spent, self.chart.left[0]
        return sum(spent[at] < cheapest for at in self.reachable)
