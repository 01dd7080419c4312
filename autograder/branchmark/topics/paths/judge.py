"""Judges path searches by their expansions, on graphs that the student's code never holds."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import Any

from branchmark.errors import CourseError
from branchmark.judging.base import Corpus, Judge, Question, extended
from branchmark.topics.paths.frontier_keys import BeamReplay, DepthFirstReplay, GreedyReplay, Replay
from branchmark.topics.paths.generators import (
    crowded_graph,
    is_consistent,
    random_graphs,
    smaller_graphs,
)
from branchmark.topics.paths.key import BoundedGraph, SolvedGraph
from branchmark.topics.paths.mistakes import mistaken_searches
from branchmark.topics.paths.notation import read_graph
from branchmark.topics.paths.probes import probes_of
from searchlab.topics.paths.bounds_check import BoundsCheck
from searchlab.topics.paths.cases import GraphCase
from searchlab.topics.paths.check import GraphCheck, expansion_limit, is_vast
from searchlab.topics.paths.frontier_check import FrontierCheck, ends_at_a_fault
from searchlab.topics.paths.held_graph import HeldGraph

# The kit holds a verdict for every order in which a search could expand the states.
MAX_VISIBLE_STATES = 6
# A larger visible graph must have few ties: the kit holds each step of each right run.
MAX_VISIBLE_HISTORIES = 100
_SPARE_HISTORIES, _MOST_DRAWS = 8, 1000

# For each algorithm that keeps a frontier: its replay, and what the frontier is ordered by.
_FRONTIERS: dict[str, tuple[type[Replay], str]] = {
    "depth-first": (DepthFirstReplay, ""),
    "breadth-first": (Replay, "depth"),
    "uniform-cost": (Replay, "g"),
    "greedy": (GreedyReplay, "h"),
    "A*": (Replay, "f"),
    "weighted A*": (Replay, "f"),
    "beam": (BeamReplay, "beam"),
}
_DEEPENING = ("iterative deepening", "IDA*")
_INFORMED = ("greedy", "A*", "weighted A*", "beam", "IDA*")
_OPTIMAL = ("breadth-first", "uniform-cost", "A*")
_BY_STEPS = ("depth-first", "breadth-first", "iterative deepening")
ALGORITHMS = (*_FRONTIERS, *_DEEPENING, "backtracking")


@dataclass(frozen=True)
class GraphJudge(Judge):
    """`algorithm` is one of ALGORITHMS."""

    id = "GraphJudge"
    form = "graph"
    read_case = staticmethod(read_graph)

    algorithm: str

    def __post_init__(self) -> None:
        if self.algorithm not in ALGORITHMS:
            raise CourseError(f"{self.algorithm!r} is not one of {', '.join(ALGORITHMS)}")

    @property
    def check(self) -> GraphCheck:
        common = (self.function, self.algorithm in _INFORMED, self.algorithm in _BY_STEPS)
        if self.algorithm in _FRONTIERS:
            return FrontierCheck(*common, _FRONTIERS[self.algorithm][1])
        return BoundsCheck(*common, self.algorithm in _DEEPENING)

    def key(self, case: GraphCase) -> SolvedGraph:
        common = (HeldGraph(case), self.algorithm in _BY_STEPS, self.algorithm in _INFORMED)
        if self.algorithm in _FRONTIERS:
            return _FRONTIERS[self.algorithm][0](*common)
        key = BoundedGraph(*common)
        key.deepens = self.algorithm in _DEEPENING
        return key

    def questions(self, case: GraphCase) -> Iterator[Question]:
        key = self.key(case)
        yield "solution", ()
        if case.get("answer_only"):
            return
        yield "distances", ()
        if not isinstance(key, Replay):
            yield "bounds", ()
        elif ends_at_a_fault(key.graph):
            histories = list(islice(key.histories([]), MAX_VISIBLE_HISTORIES + 1))
            if len(histories) > MAX_VISIBLE_HISTORIES:
                raise CourseError(f"this visible graph has too many ties; add answer_only: {case}")
            yield from (("after", (history,)) for history in histories)
        elif len(key.graph.states()) > MAX_VISIBLE_STATES:
            raise CourseError(f"a visible graph has at most {MAX_VISIBLE_STATES} states: {case}")
        else:
            yield from (("after", (history,)) for history in key.histories([]))

    def is_fair(self, case: GraphCase) -> bool:
        """Whether the case keeps the handouts' promises, and every correct style can finish it."""
        if not is_consistent(case):
            return False
        key = self.key(case)
        if case.get("ordinary") and not self._is_ordinary(key):
            return False
        if self.algorithm == "beam":
            return all(key.h(name) > 0 or name in case["goals"] for name in key.graph.states())
        if self.algorithm not in (*_DEEPENING, "backtracking", "depth-first"):
            return True
        deepens, room = self.algorithm in _DEEPENING, expansion_limit(case) // 3
        walks = key.walks(deepens, min(room, 60))
        if walks is None or not deepens:
            return walks is not None
        bounds = {f for _, f in walks}
        return sum(f <= bound for _, f in walks for bound in bounds) + 2 * len(walks) <= room

    def _is_ordinary(self, key: SolvedGraph) -> bool:
        has_free_action = any(cost == 0 for _, _, cost in key.graph.case["edges"])
        if has_free_action or key.solution()["may_fail"] or not key.path:
            return False
        # A search that remembers no state is wasteful, and must be able to finish to show it.
        most = expansion_limit(key.graph.case) // 2
        return self.algorithm not in _OPTIMAL or key.walks(True, most) is not None

    def ordinary(self, *cases: GraphCase, **more: Any) -> list[GraphCase]:
        """These cases, for a test that is not about corners. `more` holds other fields."""
        marked = [extended(case, {"ordinary": True, **more}) for case in cases]
        for case in marked:
            if not self._is_ordinary(self.key(case)):
                raise CourseError(f"this graph is a corner for {self.algorithm}: {case}")
        return marked

    def corpus(
        self, name: str, size: int, states: int, costs: Sequence[float], **more: Any
    ) -> Corpus:
        """Random graphs that are fair to this algorithm. `more` goes to `random_graphs`."""
        informed = self.algorithm in _INFORMED
        make = random_graphs(states, costs, informed=informed, accept=self.is_fair, **more)
        return Corpus(f"{self.algorithm}/{name}", size, make)

    def corner_corpus(
        self, name: str, size: int, costs: Sequence[float], has_path: bool = True, **more: Any
    ) -> Corpus:
        """Random graphs on which the search must find a path, or on which it must find none."""

        def accept(case: GraphCase) -> bool:
            right = self.key(case).solution()
            fits = not right["may_fail"] if has_path else right["path"] is None
            return fits and self.is_fair(case)

        make = random_graphs(9, costs, informed=self.check.informed, accept=accept, **more)
        return Corpus(f"{self.algorithm}/{name}", size, make)

    def crowded(self, size: int, states: int, arguments: Sequence[Any] = ()) -> Corpus:
        """Ordinary graphs that keep many states waiting, and find cheaper paths to many."""

        def make(generator: Random) -> GraphCase:
            while True:
                case = crowded_graph(generator, states, self.check.informed) | {"ordinary": True}
                if arguments:
                    case["arguments"] = [generator.choice(arguments)]
                if self.is_fair(case):
                    return case

        return Corpus(f"{self.algorithm}/crowded", size, make)

    def examples(self, corpus: Corpus) -> list[GraphCase]:
        """Public cases of an ordinary corpus, with so few ties that a kit can hold them."""

        def is_untied(case: GraphCase) -> bool:
            key = self.key(case)
            most = len(key.graph.states()) + _SPARE_HISTORIES
            return not isinstance(key, Replay) or not any(islice(key.histories([]), most, None))

        drawn = replace(corpus, size=_MOST_DRAWS).cases("public")
        cases = list(islice(filter(is_untied, drawn), corpus.size))
        if len(cases) < corpus.size:
            raise CourseError(f"the graphs of {corpus.name!r} have too many ties for a kit")
        return cases

    def smaller(self, case: GraphCase) -> Iterator[GraphCase]:
        """A vast case is about its size, and each run of it is dear."""
        return filter(self.is_fair, () if is_vast(case) else smaller_graphs(case))

    def probes(self) -> Sequence[GraphCase]:
        return [case for case in probes_of(self.algorithm) if self.is_fair(case)]

    def models(self) -> Iterator[tuple[str, Callable[..., Any]]]:
        return mistaken_searches(self.algorithm)
