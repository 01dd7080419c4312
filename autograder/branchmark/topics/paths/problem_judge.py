"""Judges a problem that the student modelled against the staff's own."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from types import SimpleNamespace
from typing import Any

from branchmark.judging.base import Judge
from branchmark.topics.paths.river_mistakes import SIZES, has_the_usual_rules, river_mistakes
from searchlab import Problem
from searchlab.checking.base import UNNAMED
from searchlab.checking.naming import Evidence, can_be_matched
from searchlab.topics.paths.cases import TourCase
from searchlab.topics.paths.problem_check import ProblemModelCheck, tour


@dataclass(frozen=True)
class ProblemModelJudge(Judge):
    """The class must offer the same moves as `model`, with states of any form."""

    id = "ProblemModelJudge"
    checked_by = ProblemModelCheck

    model: Callable[..., Problem]

    def case(self, *arguments: Any) -> TourCase:
        """A tour that takes every move of every state that can be reached."""
        problem = self.model(*arguments)
        stops, seen, moves = [problem.start()], set(), []
        for stop, state in enumerate(stops):
            if state not in seen and not problem.is_goal(state):
                seen.add(state)
                for action, following, _ in problem.successors(state):
                    stops.append(following)
                    moves.append([stop, list(action) if isinstance(action, tuple) else action])
        return {"arguments": list(arguments), "moves": moves}

    def key(self, case: TourCase) -> Any:
        return SimpleNamespace(facts=cache(lambda: tour(self.model, case)))

    def name_by_models(self, evidence: Evidence) -> Iterable[str]:
        is_river = getattr(self.model, "__name__", "") == "FoxesAndChickens"
        if not is_river or not has_the_usual_rules(evidence.case, evidence.key.facts()):
            return ()
        tours = []
        for case in (self.case(*size) for size in SIZES):
            run = evidence.run_on(case)
            if not can_be_matched(run):
                return [UNNAMED]
            tours.append((case, run.value))
        # These rules see more than a sample's likeness does, so where none fits, none is named.
        return [*river_mistakes((evidence.case, evidence.run.value), tours)] or [UNNAMED]
