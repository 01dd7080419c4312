"""Judges path searches by their expansions, on graphs that the student's code never holds."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from branchmark.errors import CourseError
from branchmark.judging.base import Corpus, Judge, Question
from branchmark.topics.paths.frontier_keys import BeamReplay, DepthFirstReplay, GreedyReplay, Replay
from branchmark.topics.paths.generators import is_consistent, random_graphs, smaller_graphs
from branchmark.topics.paths.key import BoundedGraph, SolvedGraph
from branchmark.topics.paths.mistakes import mistaken_searches
from branchmark.topics.paths.notation import read_graph
from branchmark.topics.paths.probes import probes_of
from searchlab.topics.paths.bounds_check import BoundsCheck
from searchlab.topics.paths.cases import GraphCase
from searchlab.topics.paths.check import GraphCheck, expansion_limit
from searchlab.topics.paths.frontier_check import FrontierCheck
from searchlab.topics.paths.held_graph import HeldGraph

# The kit holds a verdict for every order in which a search could expand the states.
MAX_VISIBLE_STATES = 6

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
        if not isinstance(key, Replay):
            yield "bounds", ()
        elif len(key.graph.states()) > MAX_VISIBLE_STATES:
            raise CourseError(f"a visible graph has at most {MAX_VISIBLE_STATES} states: {case}")
        else:
            yield from (("after", (history,)) for history in key.histories([]))

    def is_fair(self, case: GraphCase) -> bool:
        """Whether the case keeps the handouts' promises, and every correct style can finish it."""
        if not is_consistent(case):
            return False
        key = self.key(case)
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

    def corpus(
        self, name: str, size: int, states: int, costs: Sequence[float], **more: Any
    ) -> Corpus:
        """Random graphs that are fair to this algorithm. `more` goes to `random_graphs`."""
        informed = self.algorithm in _INFORMED
        make = random_graphs(states, costs, informed=informed, accept=self.is_fair, **more)
        return Corpus(f"{self.algorithm}/{name}", size, make)

    def smaller(self, case: GraphCase) -> Iterator[GraphCase]:
        return filter(self.is_fair, smaller_graphs(case))

    def probes(self) -> Sequence[GraphCase]:
        return [case for case in probes_of(self.algorithm) if self.is_fair(case)]

    def models(self) -> Iterator[tuple[str, Callable[..., Any]]]:
        return mistaken_searches(self.algorithm)
