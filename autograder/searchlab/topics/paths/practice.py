"""Practice for path searches, on problems that are built around their cheapest paths."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from math import dist
from typing import Any

from searchlab.checking.base import EFFICIENCY, Findings
from searchlab.checking.drills import Drill, Round, Shown, Trial, planted, shown_by
from searchlab.harness.runs import Run
from searchlab.text import figure
from searchlab.topics.paths.bounds_check import BoundsCheck
from searchlab.topics.paths.cases import GraphCase, GridCase
from searchlab.topics.paths.check import GraphCheck, expansions
from searchlab.topics.paths.grid_check import WaypointCheck
from searchlab.topics.paths.held_graph import HeldGraph
from searchlab.topics.paths.practice_river import CrossingsCheck, random_crossings
from searchlab.topics.paths.problem_check import ProblemModelCheck

# Added to the least that an edge may cost. Near misses and ties are where slips show.
_SLACK = (0, 0, 1, 1, 2, 4)
_NAMES = "ABCDEFHIJK"
# With these orders of the frontier, and a consistent h, no state needs a second expansion.
_ONCE = ("", "depth", "g", "f")
_UNSEEN = "whether it expands states in the right order; odd states, and free actions"


@dataclass(frozen=True)
class PlantedCheck(GraphCheck):
    """`key.beyond()` has the states that are too far to be worth expanding, and says why."""

    expands_once: bool = False

    def review(self, graph: HeldGraph, run: Run, key: Any, cost: float | None) -> Findings:
        names = expansions(run)
        for index, name in enumerate(names):
            is_again = self.expands_once and name in names[:index]
            if reason := key.beyond().get(name, "It had been expanded already." * is_again):
                why = f"expanding {name} at step {index + 1}. {reason}"
                return {EFFICIENCY: self.wasteful(why, index)}
        return {}


def _planted_graph(
    this: Round, by_steps: bool, informed: bool, has_path: bool, has_cycles: bool
) -> tuple[GraphCase, dict[str, list[str]], dict[str, float]]:
    """A graph, with a best path to each state and its size.

    Each state is hung from an earlier one, which settles its distance. Every edge that is added
    after that is too dear to be a short cut. No edge costs less than it lowers h by.
    """
    random, names = this.random, list(_NAMES[: this.size(1, 7)])
    if has_path:
        names.insert(random.randint(len(names) // 2, len(names)), "G")
    unit = random.choice((1, 1, 0.25))
    h = {name: unit * random.randint(1, 30) * (informed and name != "G") for name in ["S", *names]}
    paths: dict[str, list[str]] = {"S": []}
    sizes, costs = {"S": 0.0}, {}
    for name in names:
        parent = random.choice([other for other in paths if other != "G"][-3:])
        costs[parent, name] = max(unit, h[parent] - h[name]) + unit * random.choice(_SLACK)
        paths[name] = [*paths[parent], f"{parent}>{name}"]
        sizes[name] = sizes[parent] + (1 if by_steps else costs[parent, name])
    for _ in range(len(names) + 1):
        tail, head = random.sample(list(paths), 2)
        is_back = list(paths).index(head) < list(paths).index(tail)
        gap = sizes[head] - sizes[tail]
        if (has_cycles or not is_back) and not (by_steps and gap > 1):
            least = max(unit, h[tail] - h[head], 0 if by_steps else gap)
            costs.setdefault((tail, head), least + unit * random.choice(_SLACK))
    edges = [[*ends, cost] for ends, cost in costs.items()]
    random.shuffle(edges)
    case: GraphCase = {"edges": edges, "start": "S", "goals": ["G"]}
    if random.random() < 0.3:
        case["unorderable"] = True
    if informed:
        case["h"] = h
    return case, paths, sizes


def _graph(model: GraphCheck, takes_number: bool, this: Round) -> Trial:
    order, deepens = getattr(model, "order", "cheapest"), getattr(model, "deepens", False)
    has_path = this.random.random() < 0.85
    # A search in rounds is never promised a graph that has cycles and no path.
    has_cycles = not deepens or (has_path and this.growth < 0.5)
    case, paths, sizes = _planted_graph(this, model.by_steps, model.informed, has_path, has_cycles)
    number = this.random.choice((1, 2, 3)) if takes_number else 1
    if takes_number:
        case["arguments"] = [number]
    best = sizes.get("G")
    limit = best * number if best and order not in ("", "h", "beam") else None
    beyond = {}
    if best and order in ("g", "f", "depth") and number == 1:
        for name, size in sizes.items():
            if (priority := size + case.get("h", {}).get(name, 0)) > best:
                beyond[name] = (
                    f"Its {order} is {figure(priority)}, and the goal's is {figure(best)}."
                )
    solution = {"path": paths.get("G"), "limit": limit, "may_fail": not has_path or order == "beam"}
    check = PlantedCheck(
        model.function, model.informed, model.by_steps, order in _ONCE and number == 1
    )
    return Trial(check, case, planted(solution=solution, beyond=beyond))


def _claims(model: GraphCheck, takes_number: bool) -> tuple[str, str]:
    order, legal = getattr(model, "order", ""), "its path is legal and reaches the goal"
    best = "has the fewest actions" if model.by_steps else "is a cheapest one"
    if isinstance(model, BoundsCheck):
        return f"{legal}, and {best}; None where there is no path", f"needless work; {_UNSEEN}"
    if order == "beam":
        return f"{legal}, if it returns one", f"whether None was right; {_UNSEEN}"
    if order in ("", "h"):
        once = "; it expands no state twice" * (order in _ONCE)
        return f"{legal}; None where there is no path{once}", _UNSEEN
    if takes_number:
        return f"{legal}, and costs at most the weight times the cheapest", _UNSEEN
    return f"{legal}, and {best}; it expands no state twice, or beyond the goal", _UNSEEN


def _grid(function: str, this: Round) -> Trial:
    """A path is cleared first, and walls are scattered around it."""
    random, width = this.random, this.size(3, 14)
    height = random.randint(2, width)
    rows = [random.choices(".#", (3, 1), k=width) for _ in range(height)]
    y = start = random.randrange(height)
    length = 0.0
    for x in range(width - 1):
        to = min(max(y + random.randint(-1, 1), 0), height - 1)
        rows[y][x] = rows[y][x + 1] = rows[to][x] = rows[to][x + 1] = "."
        y, length = to, length + dist((x, y), (x + 1, to))
    if is_walled := random.random() < 0.1:
        for row in rows:
            row[width // 2] = "#"
    case: GridCase = {"rows": list(map("".join, rows)), "start": [0, start], "goal": [width - 1, y]}
    return Trial(WaypointCheck(function), case, planted(shortest=None if is_walled else length))


def drills(shown: Shown) -> Iterator[Drill]:
    for function in shown:
        if runs := shown_by(shown, function, GraphCheck):
            model, takes_number = runs[0][0], any(case.get("arguments") for _, case in runs)
            make = partial(_graph, model, takes_number)
            yield Drill(function, *_claims(model, takes_number), make)
        elif shown_by(shown, function, WaypointCheck):
            checks = "each waypoint sees the next, and the path is no longer than one that we know"
            misses = "whether it takes the short cuts that it could"
            yield Drill(function, checks, misses, partial(_grid, function), 100)
    if shown_by(shown, "FoxesAndChickens", ProblemModelCheck):
        checks = "each crossing fits the boat and the bank, costs 1, and can be undone; the goal"
        misses = "whether anybody is eaten, and whether a safe crossing is left out"
        make = partial(random_crossings, CrossingsCheck("FoxesAndChickens"))
        yield Drill("FoxesAndChickens", checks, misses, make, 100)
