"""What the checks of path searches share: running a case, judging the path, and drawing both."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any

from searchlab.checking.base import (
    ANSWER,
    EFFICIENCY,
    SOUNDNESS,
    Finding,
    Findings,
    Technique,
    close,
)
from searchlab.harness.runs import Call, Limits, Run, Runner, Step
from searchlab.problems.routes import follow, path_cost
from searchlab.protocols import IllegalMove, Problem
from searchlab.text import count, figure, listing, show
from searchlab.topics.paths.cases import GraphCase
from searchlab.topics.paths.drawing import MAX_STATES, Row, draw_rows
from searchlab.topics.paths.driver import as_state
from searchlab.topics.paths.held_graph import HeldGraph
from searchlab.topics.paths.likeness import Trace
from searchlab.topics.paths.naming.base import NamedSearch

# What a real search earns for a path that is dearer, unproved or badly written down.
PART_CREDIT = 0.5
# With more edges than this, a case whose answer alone is judged gets more expansions and time.
_MANY_EDGES = 100
# How many of its states are drawn, and how many actions of each.
_GLIMPSE = 4


def expansions(run: Run) -> list[str]:
    return [step.subject for step in run.steps]


def expansion_limit(case: GraphCase) -> int:
    """Several times what a search that remembers nothing needs on any scored graph."""
    return 20_000 if is_vast(case) else min(1500, 60 + 10 * len(case["edges"]) ** 2)


def is_vast(case: GraphCase) -> bool:
    return case.get("answer_only", False) and len(case["edges"]) > _MANY_EDGES


def chose_wrongly(run: Run, found: Findings) -> bool:
    """Whether some expansion, and not only the return, was against the algorithm."""
    finding = found.get(ANSWER) or found.get(SOUNDNESS)
    return finding is not None and finding.step is not None and finding.step < len(run.steps)


def path_fault(problem: Problem, returned: Any) -> str | None:
    """Why `returned` is not a list of actions that reaches a goal."""
    if not isinstance(returned, (list, tuple)):
        return "must return a list of actions, or None when there is no path."
    try:
        end = follow(problem, returned)[-1]
    except IllegalMove as error:
        return f"must return a list of actions that can be followed from the start, but {error}."
    return None if problem.is_goal(end) else f"returned a path that ends at {end}, not at a goal."


@dataclass(frozen=True)
class GraphCheck(NamedSearch):
    """`key.solution()` says what may be returned:

    `path`, a right answer or None; `limit`, the most that a path may cost, if anything; and
    `may_fail`, whether None is right. `key.distances()` is what a `Trace` needs.
    """

    scene = f"{__package__}.scene:GraphScene"
    retries_afresh = True
    namer = "searches:name_search"

    informed: bool = False
    # Paths are measured by their number of actions, and costs are ignored.
    by_steps: bool = False

    @abstractmethod
    def review(self, graph: HeldGraph, run: Run, key: Any, cost: float | None) -> Findings:
        """Judges the expansions. `cost` is that of the path returned, if there is one."""

    def needed(self, graph: HeldGraph, run: Run, key: Any) -> int:
        """How many of the expansions were not wasted."""
        return len(run.steps)

    def likeness(
        self, trace: Trace, path: list[str], run: Run, found: Findings
    ) -> Technique | None:
        """ABSENT for a fault that another algorithm explains, and SHOWN for a run that none does.

        `path` is the states of the answer, if it reaches a goal.
        """
        return None

    def rows(self, case: GraphCase, run: Run, key: Any) -> list[Row]:
        return [Row(name) for name in expansions(run)]

    def run(self, student: Runner, case: GraphCase) -> Run:
        graph = HeldGraph(case)
        payload = {
            "start": graph.describe(case["start"]),
            "states": case.get("states", {}),
            "unorderable": case.get("unorderable", False),
            "informed": self.informed,
            "arguments": case.get("arguments", []),
        }
        if case.get("answer_only"):
            payload |= graph.whole() | {"twice": case.get("twice", False)}
        if "before" in case:
            payload["before"] = HeldGraph(case["before"]).whole()
        call = Call(
            self.function,
            payload,
            f"{__package__}.driver:drive",
            time_factor=5 if is_vast(case) else 1,
            node_factor=expansion_limit(case) / Limits.nodes,
            fresh=not {"states", "before", "twice"}.isdisjoint(case),
        )
        return student.run(call, graph.answer)

    def size(self, graph: HeldGraph, path: list[Any]) -> float:
        return len(path) if self.by_steps else path_cost(graph, path)

    def compare(self, case: GraphCase, run: Run, key: Any) -> Findings:
        graph = HeldGraph(case)
        reached = path_fault(graph, run.value) is None
        found = self._review(graph, run, key, self.size(graph, run.value) if reached else None)
        wrong = self._wrong_answer(graph, run.value, key.solution())
        if wrong:
            traced = found.get(SOUNDNESS) if reached or run.value is None else None
            why, step = (traced.why, traced.step) if traced else ("", len(run.steps))
            return {ANSWER: wrong._replace(why=why, step=step)}
        unseen = set(follow(graph, run.value or [])[:-1]).difference(expansions(run))
        # What was learnt of a problem in one call holds in the next.
        if unseen and SOUNDNESS not in found and not case.get("twice"):
            why = f"returning a path through {min(unseen)}, which it never expanded."
            found[SOUNDNESS] = self.unsound(why, len(run.steps))
        return found

    def _review(self, graph: HeldGraph, run: Run, key: Any, cost: float | None) -> Findings:
        return {} if graph.case.get("answer_only") else self.review(graph, run, key, cost)

    def credit(self, case: GraphCase, run: Run, key: Any, aspect: str) -> float:
        graph, expanded = HeldGraph(case), set(expansions(run))
        if aspect == EFFICIENCY:
            return self.needed(graph, run, key) / len(run.steps)
        if path_fault(graph, run.value) is None:
            return PART_CREDIT * (set(follow(graph, run.value)[:-1]) <= expanded)
        if run.value is None or not Trace(graph, expansions(run), {}).meets_a_goal():
            return 0.0
        return PART_CREDIT * (SOUNDNESS not in self._review(graph, run, key, None))

    def technique(self, case: GraphCase, run: Run, key: Any, found: Findings) -> Technique | None:
        if case.get("answer_only"):
            return None
        graph = HeldGraph(case)
        trace = Trace(graph, expansions(run), key.distances())
        path = [] if path_fault(graph, run.value) else follow(graph, run.value)
        if trace.is_walk():
            is_lost = bool(found) and not trace.meets_a_goal()
            return Technique.GUESSED if is_lost or chose_wrongly(run, found) else None
        return self.likeness(trace, path, run, found)

    def _wrong_answer(self, graph: HeldGraph, got: Any, right: dict[str, Any]) -> Finding | None:
        path, limit = right["path"], right["limit"]
        if got is None:
            problem = None if right["may_fail"] else "returned None, but should have found a path."
        elif path is None:
            problem = "must return None here: there is no path for it to find."
        else:
            problem = path_fault(graph, got)
            size = 0 if problem else self.size(graph, got)
            if limit is not None and size > limit and not close(size, limit):
                problem = f"returned a path that is too {'long' if self.by_steps else 'costly'}."
        if problem is None:
            return None
        expected = self._tell(graph, path)
        if path and limit is None:
            expected = f"a path to a goal, such as {show(path)}"
        elif path and limit > self.size(graph, path):
            expected = f"a cost of at most {figure(limit)}, such as {expected}"
        return Finding(f"`{self.function}` {problem}", expected, self._tell(graph, got))

    def _tell(self, graph: HeldGraph, path: Any) -> str:
        if path_fault(graph, path):
            return show(path)
        size = self.size(graph, path)
        return (
            f"{show(path)} ({count(size, 'action') if self.by_steps else f'cost {figure(size)}'})"
        )

    def unsound(self, why: str, step: int) -> Finding:
        problem = f"`{self.function}` got a right answer, but not by following the algorithm."
        return Finding(problem, why=why, step=step)

    def wasteful(self, why: str, step: int) -> Finding:
        problem = f"`{self.function}` got a right answer, but expanded more than it needed to."
        return Finding(problem, why=why, step=step)

    def draw(self, case: GraphCase, run: Run, key: Any) -> str:
        parts = [self._draw_graph(case), draw_rows(self.rows(case, run, key))]
        if "before" in case:
            first = self._draw_graph({**case["before"], "arguments": case.get("arguments", [])})
            again = (
                "The states are the same in both calls, and the first must leave nothing behind."
            )
            parts[:0] = [f"First call: {first}", again]
            parts[2] = f"Second call: {parts[2]}"
        if case.get("twice"):
            parts[0] += (
                "\nThis is the second call on one problem, which hands out the same lists of"
                "\nsuccessors each time. A search must not add to them or take from them."
            )
        return "\n\n".join(parts)

    def _draw_graph(self, case: GraphCase) -> str:
        graph = HeldGraph(case)
        given = ["problem", *["heuristic"] * self.informed, *map(show, case.get("arguments", []))]
        goals = listing(case["goals"], "or") or "no goal"
        lines = [f"{self.function}({', '.join(given)}), from {case['start']} to {goals}:"]
        names = graph.states()
        width = max(map(len, names))
        most = _GLIMPSE if is_vast(case) else MAX_STATES
        for name in names[:most]:
            estimate = f"h = {figure(graph.h(name)):<8}" if self.informed else ""
            moves = [f"{head} (cost {figure(cost)})" for _, head, cost in graph.successors(name)]
            if is_vast(case) and len(moves) > most:
                moves[most:] = [f"and {len(moves) - most} more"]
            lines.append(f"  {name:<{width}}  {estimate}-> {', '.join(moves) or 'nothing'}")
        if len(names) > most:
            lines.append(f"  ... and {count(len(names) - most, 'more state')}")
        if graph.goals.isdisjoint([case["start"], *(head for _, head, _ in case["edges"])]):
            lines.append(f"No edge leads to {goals}, so there is no path.")
        for name, value in case.get("states", {}).items():
            if name in names:
                lines.append(f"Your search sees {name} as the state {as_state(value)!r}.")
        if case.get("unorderable"):
            lines.append("These states cannot be compared with <.")
        if case.get("numbered"):
            lines.append("The actions of each state are numbered from 0.")
        if case.get("mixed"):
            lines.append("Some actions are numbers and some are text, so < fails on them.")
        return "\n".join(lines)

    def behaviour(self, case: GraphCase, run: Run) -> Any:
        """Only a probe's trace counts, since on other cases it depends on the tie-break.

        A probe has no ties, except between twins such as A1 and A2, which read alike here.
        """
        graph = HeldGraph(case)
        if path_fault(graph, run.value):
            outcome: Any = "no path" if run.value is None else ["not a path", not run.value]
        else:
            outcome = [self.size(graph, run.value) if case.get("probe") else "a path"]
        if case.get("probe") == "extent":
            return [outcome, set(graph.states()) - graph.goals <= set(expansions(run))]
        if case.get("probe") != "trace":
            return outcome
        return [outcome, [name[0] for name in expansions(run) if name not in graph.goals]]

    def describe(self, case: GraphCase, step: Step) -> str:
        return f"expand {step.subject}"
