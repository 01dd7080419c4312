"""One failure of a search on a graph, and the probes that can be put to the same code."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

from searchlab.checking.base import Case, Check, close
from searchlab.checking.naming import Evidence, can_be_matched
from searchlab.harness.runs import Cause, Run
from searchlab.problems.graph import parse_edges
from searchlab.problems.routes import follow
from searchlab.topics.paths.cases import GraphCase
from searchlab.topics.paths.check import GraphCheck, expansions, path_fault
from searchlab.topics.paths.held_graph import HeldGraph

if TYPE_CHECKING:
    from collections.abc import Mapping

GOALS = "GVWXYZ"
LINE = "S>A 1, A>B 2, B>C 3, C>G 4"
# Not a whole number, so that one which is rounded shows.
WEIGHT = 2.5
# Room for every state of a probe that is not about the width.
_WIDE_BEAM = 5


class Unanswered(Exception):
    """A probe ran out of time or memory. More of them could use up the student's allowance."""


def answered(evidence: Evidence, case: Case, check: Check | None = None) -> Run:
    run = evidence.run_on(case, check)
    if not can_be_matched(run):
        raise Unanswered
    return run


class Seen:
    """What a search did on one graph."""

    def __init__(self, case: GraphCase, run: Run) -> None:
        self.graph, self.run, self.value = HeldGraph(case), run, run.value
        cause = run.fault and run.fault.cause
        self.names = [name for name in expansions(run) if name not in self.graph.goals]
        # Each state once, by its first expansion.
        self.order = list(dict.fromkeys(self.names))
        self.repeats = len(self.order) < len(self.names)
        self.is_endless = cause in (Cause.NODES, Cause.RECURSION)
        self.crashed = cause is Cause.EXCEPTION
        self.gave_up = not cause and not run.value
        # The states of the answer, such as "SAG", if it reaches a goal.
        is_path = not cause and path_fault(self.graph, run.value) is None
        self.route = "".join(follow(self.graph, run.value)) if is_path else ""

    @property
    def met_a_goal(self) -> bool:
        return any(self.graph.goals.intersection(self.graph.children(n)) for n in self.order)

    @property
    def rounds(self) -> list[list[str]]:
        """The states that it expanded from each time that it began at the start."""
        rounds: list[list[str]] = []
        for name in self.names:
            if name == self.graph.start() or not rounds:
                rounds.append([])
            rounds[-1].append(name)
        return rounds

    def takes(self, first: str, second: str) -> bool:
        """Whether it expanded the first, and not the second before it."""
        return [name for name in self.order if name in (first, second)][:1] == [first]


class Inquiry:
    def __init__(self, evidence: Evidence) -> None:
        self.evidence, self.check = evidence, cast(GraphCheck, evidence.check)
        self.case: GraphCase = evidence.case
        self.failed = Seen(self.case, evidence.run)
        self.graph = self.failed.graph
        # That of a frontier, or None for a search that holds one path.
        self.order: str | None = getattr(self.check, "order", None)
        self.deepens: bool = getattr(self.check, "deepens", False)
        self.is_weighted = self.order == "f" and "arguments" in self.case
        self.weight = WEIGHT if self.is_weighted else 1
        self.solution: dict[str, Any] = evidence.key.solution()

    def probe_case(
        self, edges: str, h: Mapping[str, float] | None = None, scale: float = 1, **more: Any
    ) -> GraphCase:
        """Of the states that the edges name, those in GOALS are goals."""
        triples = [[tail, head, cost * scale] for tail, head, cost in parse_edges(edges)]
        names = dict.fromkeys(name for triple in triples for name in triple[:2])
        # A beam is promised that h is 0 only at goals.
        level = dict.fromkeys(names if self.order == "beam" else (), 1)
        estimates = {n: value * scale for n, value in {**level, **(h or {})}.items()}
        case: Any = {
            "edges": triples,
            "start": "S",
            "goals": list(GOALS),
            "h": {name: value for name, value in estimates.items() if name not in GOALS},
            "answer_only": True,
        }
        if "arguments" in self.case:
            case["arguments"] = [_WIDE_BEAM if self.order == "beam" else WEIGHT]
        return cast(GraphCase, case | more)

    def probe(self, edges: str, h: Mapping[str, float] | None = None, **more: Any) -> Seen:
        case = self.probe_case(edges, h, **more)
        return Seen(case, answered(self.evidence, case))

    def both_ways(
        self, edges: str, h: Mapping[str, float] | None = None, **more: Any
    ) -> list[Seen]:
        """With the successors in either order, so that no order of the student's is lucky."""
        backwards = ",".join(edges.split(",")[::-1])
        return [self.probe(way, h, **more) for way in (edges, backwards)]

    def routes(self, edges: str, h: Mapping[str, float] | None = None, **more: Any) -> set[str]:
        return {seen.route for seen in self.both_ways(edges, h, **more)}

    def passes(self, variant: GraphCase) -> bool:
        """Whether the failure is gone on a case with the same graph, and so the same key."""
        run = answered(self.evidence, variant)
        return not self.check.failures(variant, run, self.evidence.key)

    @cached_property
    def walks_a_line(self) -> bool:
        """Code that cannot do even this fails most probes for that one reason."""
        return bool(self.probe(LINE).route)

    @cached_property
    def is_lost(self) -> bool:
        """It gave up, though it had to find a path."""
        return self.failed.gave_up and not self.failed.route and not self.solution["may_fail"]

    @cached_property
    def is_garbled(self) -> bool:
        """It returned something, which is no path to a goal."""
        return bool(self.failed.value) and not self.failed.route

    @cached_property
    def is_dear(self) -> bool:
        limit = self.solution["limit"]
        if not self.failed.route or limit is None:
            return False
        size = self.check.size(self.graph, self.failed.value)
        return bool(size > limit) and not close(size, limit)

    @cached_property
    def repeated(self) -> str | None:
        """The state that the failure is about, if it is about expanding one again."""
        names, step = expansions(self.evidence.run), self.evidence.finding.step
        if self.failed.is_endless and self.failed.repeats:
            return names[-1]
        is_again = step is not None and step < len(names) and names[step] in names[:step]
        return names[step or 0] if is_again else None

    @cached_property
    def chose_wrongly(self) -> bool:
        """It took a wrong state, or the wrong moment to stop, or ended with a dearer path."""
        finding = self.evidence.finding
        return self.is_dear or bool(finding.why and not self.repeated)

    @cached_property
    def has_merges(self) -> bool:
        """Whether the run came upon a second route to some state."""
        heads = [head for name in self.failed.order for head in self.graph.children(name)]
        return len({self.graph.start(), *heads}) <= len(heads)

    @cached_property
    def has_fractions(self) -> bool:
        numbers = [*(cost for _, _, cost in self.case["edges"]), *self.case.get("h", {}).values()]
        return any(
            number % 1 or number * self.case.get("arguments", [1])[0] % 1 for number in numbers
        )
