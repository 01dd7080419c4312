"""The driver for a heuristic. It goes by the chart, and not by the student's own idea of which
states are equal or are goals, so that a fault of their problem is not charged a second time.
"""

from __future__ import annotations

import inspect
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from math import inf
from numbers import Real
from typing import Any

from glimmer.charts import Chart, read_chart
from glimmer.jobs import maze_of
from glimmer.maze import Maze
from glimmer.spaces import WARM_UP, moves_from, states_of
from searchlab.harness.metering import lines_run
from searchlab.text import show

# In one maze: the lines that cost nothing, and how many more count as one expansion.
FREE_LINES, LINES_PER_EXPANSION = 500_000, 100


class NoNumber(Exception):
    """A heuristic gave something else."""


class Exhausted(Exception):
    """A heuristic has done more work than a search without it would."""


def class_beside(heuristic: Any, name: str) -> Any:
    """The student's class of this name, from a file that has the heuristic too."""
    own = getattr(inspect.unwrap(heuristic), "__globals__", {})
    for names in [own, *(getattr(module, "__dict__", {}) for module in list(sys.modules.values()))]:
        if name in names and (names is own or any(each is heuristic for each in names.values())):
            return names[name]
    raise NameError(f"there is no class {name}")


class Meter:
    """Counts the calls of `successors`, and the lines, of the work that it is given."""

    def __init__(self, kind: Any, most_expansions: float) -> None:
        self.searched = self.lines = 0
        self._kind, self._most = kind, most_expansions

    @contextmanager
    def _counting(self) -> Iterator[None]:
        kind = self._kind
        real: Any = getattr(kind, "successors", None)

        def successors(*arguments: Any, **named: Any) -> Any:
            self.searched += 1
            return real(*arguments, **named)

        if inspect.isfunction(real):
            kind.successors = successors
        try:
            yield
        finally:
            if inspect.isfunction(real):
                kind.successors = real

    def __call__(self, work: Callable[[], Any]) -> Any:
        if self._most == inf:
            return work()
        room, results = int(FREE_LINES + LINES_PER_EXPANSION * self._most) - self.lines, []
        with self._counting():
            self.lines += lines_run(lambda: results.append(work()), room)
        if not results or self.searched > self._most:
            raise Exhausted
        return results[0]


def charge(searched: int, lines: int) -> int:
    """The expansions that work inside a heuristic counts as."""
    return searched + max(0, lines - FREE_LINES) // LINES_PER_EXPANSION


def as_number(value: Any) -> float:
    if not isinstance(value, Real) or value != value:
        raise NoNumber(show(value))
    return float(value)


def _moves(problem: Any, state: Any) -> dict[str, tuple[Any, float]]:
    """A state that the problem cannot expand is a dead end. Its own question charges for that."""
    try:
        return {way: (after, cost) for way, after, cost in moves_from(problem, state)[0]}
    except Exception:
        return {}


def _is_goal(problem: Any, state: Any) -> bool:
    with suppress(Exception):
        return bool(problem.is_goal(state))
    return False


def _reachable(problem: Any, chart: Chart) -> list[int]:
    states = {0: problem.start()}
    for at in (at for at in range(len(chart.moves)) if at in states):
        moves = _moves(problem, states[at])
        for way, to in chart.exits(at).items():
            if way in moves:
                states.setdefault(to, moves[way][0])
    return list(states)


def _sweep(
    heuristic: Any, problem: Any, chart: Chart, meter: Meter, is_tier: bool, report: Any
) -> None:
    """Tries every situation, or in a tier only those that A* must expand."""
    states, values, calls = {0: problem.start()}, {}, 0
    route = dict(chart.onward(0))

    def estimate(situation: int, state: Any) -> float:
        nonlocal calls
        report["at"] = situation
        calls += 1
        if situation in values:
            return as_number(heuristic(state, problem))
        values[situation] = as_number(meter(lambda: heuristic(state, problem)))
        report["values"].append([situation, values[situation], calls - 1])
        if not chart.left[situation] and _is_goal(problem, state):
            report["goals"].append([situation])
        return values[situation]

    estimate(0, states[0])
    for at in (at for at in range(len(chart.moves)) if at in states and chart.left[at]):
        if is_tier and at not in route and chart.spent[at] + values[at] >= chart.left[0] - 1e-9:
            continue
        report["expanded"] += 1
        moves = _moves(problem, states[at])
        for way, to in chart.exits(at).items():
            if way not in moves:
                report["lacks_moves"] = True
                continue
            after, cost = moves[way]
            is_known = to in values and after == states[to]
            states.setdefault(to, after)
            value = values[to] if is_known else estimate(to, after)
            report["moves"].append([at, way, cost, value])


def _warm_up(heuristic: Any, kind: Any, maze: Maze) -> None:
    with suppress(Exception):  # Only the maze that comes after is judged.
        problem = kind(maze)
        for state in states_of(problem, WARM_UP):
            heuristic(state, problem)


def _unstartable(heuristic: Any, error: Exception) -> dict[str, Any]:
    try:
        heuristic(None, None)
    except NotImplementedError:
        raise  # The heuristic is not written either, which is the thing to say.
    except Exception:
        pass
    return {"unstartable": f"{type(error).__name__}: {error}".removesuffix(": ")[:300]}


def appraise(heuristic: Any, case: Any, ask: Any) -> dict[str, Any]:
    chart, is_tier = read_chart(case["chart"]), "percent" in case
    report: dict[str, Any] = {"values": [], "moves": [], "goals": [], "expanded": 0, "at": 0}
    try:
        kind, maze = class_beside(heuristic, case["problem"]), maze_of(case)
        if case.get("earlier"):
            _warm_up(heuristic, kind, Maze(case["earlier"]))
        meter = Meter(kind, len(chart.moves) if is_tier else inf)
        problem = meter(lambda: kind(maze))
        problem.start()
    except Exhausted:
        return report | {"searched": meter.searched, "lines": meter.lines, "exhausted": True}
    except Exception as error:
        return _unstartable(heuristic, error)
    try:
        _sweep(heuristic, problem, chart, meter, is_tier, report)
    except NoNumber as error:
        report["no_number"] = str(error)
    except Exhausted:
        report["exhausted"] = True
    if is_tier and report.get("lacks_moves"):
        report["reachable"] = [[at] for at in _reachable(problem, chart)]
    return report | {"searched": meter.searched, "lines": meter.lines}
