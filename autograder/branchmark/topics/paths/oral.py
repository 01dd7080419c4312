"""Oral questions on a search of a graph."""

from __future__ import annotations

import random
import re

from branchmark.oral import Graded, Question, Subject
from branchmark.topics.paths.worksheet.graphs import DrawnCase, draw_graph
from branchmark.topics.paths.worksheet.searches import AStar, BreadthFirst, DepthFirst, UniformCost
from branchmark.worksheets import Figure, Kind, words
from branchmark.worksheets.versions import worthy_cases
from searchlab.harness.runs import Run, Step

_FIRST_EXPANSIONS = 8
# For each algorithm, the best to ask about first: the exercise whose graphs suit it.
_GRAPHS: dict[str, Kind] = {
    "A*": AStar(),
    "uniform-cost": UniformCost(),
    "weighted A*": AStar(),
    "greedy": AStar(),
    "breadth-first": BreadthFirst(),
    "depth-first": DepthFirst(),
    "beam": AStar(),
    "IDA*": AStar(),
    "iterative deepening": BreadthFirst(),
    "backtracking": UniformCost(),
}
# What an algorithm is given after its heuristic.
_EXTRAS = {"weighted A*": "weight", "beam": "width"}


def _algorithm(graded: Graded) -> str:
    return getattr(graded.judge, "algorithm", "") if graded.judge.form == "graph" else ""


class PathSearch(Subject):
    def rank(self, graded: Graded) -> int:
        best_last = list(_GRAPHS)[::-1]
        return best_last.index(_algorithm(graded)) + 2 if _algorithm(graded) in _GRAPHS else 0

    def make(self, graded: Graded, rng: random.Random) -> DrawnCase:
        cases = worthy_cases(_GRAPHS[_algorithm(graded)], "small", str(rng.random()))
        case: DrawnCase = next(cases)[0]
        if _algorithm(graded) in _EXTRAS:
            case["arguments"] = [2]
        return case

    def setting(self, graded: Graded, case: DrawnCase) -> str:
        extra = _EXTRAS.get(_algorithm(graded))
        return (
            "It searches this graph from S to G. `successors` lists a state's edges in alphabetical"
            " order, the action from S to A is `'S>A'`, and `<` puts states in alphabetical order."
            + " Every edge costs 1." * (not _is_weighted(case))
            + " Each state shows its heuristic." * ("h" in case)
            + f" The {extra} is 2." * bool(extra)
        )

    def figure(self, case: DrawnCase, run: Run | None = None) -> Figure:
        captions = {name: f"h = {words(h)}" for name, h in case.get("h", {}).items()}
        order = [step.subject for step in run.steps[:_FIRST_EXPANSIONS]] if run else []
        return draw_graph(case, captions, _is_weighted(case), order=order, width=400, row=86)

    def course(self, graded: Graded, case: DrawnCase, run: Run) -> Question:
        return Question(
            "On which states does your code call `successors`, in order?"
            f" Stop after {_FIRST_EXPANSIONS}, if there are more.",
            words([step.subject for step in run.steps[:_FIRST_EXPANSIONS]]),
        )

    def moment(self, case: DrawnCase, step: Step) -> str:
        return "" if step.subject == case["start"] else f"asks for the successors of {step.subject}"

    def tidy(self, text: str) -> str:
        return re.sub(r"<state (\w+)>", r"\1", text)


def _is_weighted(case: DrawnCase) -> bool:
    return any(cost != 1 for _, _, cost in case["edges"])


SUBJECTS = [PathSearch()]
