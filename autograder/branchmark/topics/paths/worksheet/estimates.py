"""Is a heuristic admissible, and is it consistent?"""

from __future__ import annotations

import operator
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from branchmark.topics.paths.worksheet.graphs import (
    GOAL,
    DrawnCase,
    consistent_estimates,
    costs_to_goal,
    draw_graph,
    random_graph,
    states_of,
)
from branchmark.worksheets import Answer, Exercise, Kind, Part, Pieces, Table, Working, words

_NAMES = ("h₁", "h₂")
Estimates = Mapping[str, float]
Edges = Sequence[Sequence[Any]]


def _faults(
    case: DrawnCase,
    true: Estimates,
    edges: Edges,
    exceeds: Callable[[float, float], bool] = operator.gt,
) -> Answer:
    """For each heuristic, the states where it is too high and the edges where it falls too far."""
    answer = {}
    for number, h in enumerate(case["heuristics"], 1):
        answer[f"overestimated_{number}"] = [n for n in h if n != GOAL and exceeds(h[n], true[n])]
        answer[f"inconsistent_{number}"] = [
            f"{tail}→{head}"
            for (tail, head, _), (one, other, cost) in zip(case["edges"], edges)
            if exceeds(h[one], cost + h[other])
        ]
    return answer


def _costs_by_fewest_edges(edges: Edges) -> dict[str, float]:
    toll = 1000
    tolled = costs_to_goal([(tail, head, toll + cost) for tail, head, cost in edges])
    return {name: cost % toll for name, cost in tolled.items()}


def _verdict(faults: list[str]) -> str:
    return f"no: {words(faults)}" if faults else "yes"


class Heuristic(Kind):
    name, title = "heuristic", "Admissible and consistent heuristics"

    def make(self, rng: random.Random, size: str) -> DrawnCase | None:
        """One is admissible but not consistent. The other is both or neither, as likely as not."""
        case = random_graph(rng, size, range(1, 10))
        if case is None:
            return None
        first, second = consistent_estimates(rng, case), consistent_estimates(rng, case)
        if not (first and second):
            return None
        true, inner = costs_to_goal(case["edges"]), states_of(case)[1:-1]
        first[rng.choice(inner)] -= rng.randint(2, 4)
        if rng.random() < 0.5:
            raised = rng.choice(inner)
            second[raised] = true[raised] + 1
        case["heuristics"] = [first, second]
        answer = self.solve(case)
        if min(first.values()) < 0 or len(answer["inconsistent_1"]) != 1:
            return None
        rng.shuffle(case["heuristics"])
        return case if len(answer["inconsistent_2"]) <= 2 else None

    def solve(self, case: DrawnCase) -> Answer:
        return _faults(case, costs_to_goal(case["edges"]), case["edges"])

    def mistakes(self, case: DrawnCase) -> Iterator[tuple[str, Answer]]:
        edges, right = case["edges"], self.solve(case)
        true = costs_to_goal(edges)
        admissible = [n for n in (1, 2) if not right[f"overestimated_{n}"]]
        excused: Answer = {f"inconsistent_{n}": [] for n in admissible}
        yield "Admissible is taken to imply consistent", right | excused
        backwards = [(head, tail, cost) for tail, head, cost in edges]
        yield "Each edge is checked from its head to its tail", _faults(case, true, backwards)
        yield "Equality is counted as a failure", _faults(case, true, edges, operator.ge)
        if any(right[f"overestimated_{n}"] for n in (1, 2)):
            by_edges = _faults(case, _costs_by_fewest_edges(edges), edges)
            if by_edges != right:
                yield "h* is taken from the path with the fewest edges", by_edges

    def exercise(self, case: DrawnCase) -> Exercise:
        states = states_of(case)
        rows = [[name, *h.values()] for name, h in zip(_NAMES, case["heuristics"])]
        parts = [Part("Fill in h*.")]
        for number, name in enumerate(_NAMES, 1):
            for quality, entry, where in (
                ("admissible", "overestimated", "state"),
                ("consistent", "inconsistent", "edge"),
            ):
                prompt = f"Is {name} {quality}? If not, list every {where} at which it fails:"
                parts.append(Part(prompt, f"{entry}_{number}", f"{name} {quality}", _verdict))
        return Exercise(
            "The table gives two heuristics for reaching G. Edges go one way, and each is marked"
            " with its cost.",
            [
                "h*(n) is the cost of a cheapest path from n to G. A heuristic h is admissible if"
                " h(n) ≤ h*(n) at every state.",
                "It is consistent if h(G) = 0, and h(n) ≤ c + h(m) on every edge n→m of cost c.",
            ],
            parts,
            draw_graph(case, {}),
            Table(["State", *states], [*rows, ["h*", *[""] * len(states)]]),
        )

    def working(self, case: DrawnCase) -> Working:
        edges, heuristics = case["edges"], case["heuristics"]
        true = costs_to_goal(edges)
        best = {tail: (head, cost) for tail, head, cost in edges if true[tail] == cost + true[head]}
        rows = []
        for state in sorted(states_of(case), key=true.__getitem__)[1:]:
            head, cost = best[state]
            row = [state, Pieces([f"{cost} + h*({head}) = {true[state]}"])]
            for h in heuristics:
                checks = [
                    f"{to}: {_compared(h[state], f'{step}+{h[to]}', step + h[to])}"
                    for tail, to, step in edges
                    if tail == state
                ]
                row += [Pieces([_compared(h[state], words(true[state]), true[state])])]
                row += [Pieces(checks)]
            rows.append(row)
        checked = [each for name in _NAMES for each in (f"{name} ≤ h*", f"{name} on each edge, to")]
        figure = draw_graph(
            case,
            {name: f"h*={cost}" for name, cost in true.items()},
            heavy={(tail, head) for tail, (head, _) in best.items()},
            row=88,
        )
        legend = "Work back from G. Each heavy edge begins a cheapest path. ✗ marks a failed check."
        return Working([Table(["State", "h*", *checked], rows)], figure, legend)


def _compared(estimate: float, written: str, limit: float) -> str:
    return f"{estimate} > {written} ✗" if estimate > limit else f"{estimate} ≤ {written}"
