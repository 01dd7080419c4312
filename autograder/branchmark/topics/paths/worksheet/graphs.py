"""Random graphs that can be drawn without a crossing, and their drawing."""

from __future__ import annotations

import cmath
import math
import random
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from itertools import combinations, pairwise
from typing import Any, TypeAlias

from branchmark.worksheets import Figure, Point, words
from branchmark.worksheets.figure import BADGE_RADIUS, FULL_WIDTH
from searchlab.topics.paths.cases import GraphCase

START, GOAL = "S", "G"
# In alphabetical order, and without I, which reads as a number.
_NAMES = "ABCDEFHJKLM"
# How many states stand in each column, and how many edges join them.
_LAYOUTS = {
    "small": ((1, 2, 3, 1), 11),
    "medium": ((1, 2, 3, 2, 1), 14),
    "large": ((1, 2, 3, 3, 2, 1), 19),
}
_RADIUS = 20
# Turns an edge away from the one that comes back.
_ASIDE = cmath.rect(1, 0.5)

Edge: TypeAlias = tuple[str, str]


class DrawnCase(GraphCase, total=False):
    # The states as they stand on the page: from left to right, and from the top down.
    columns: list[list[str]]
    # For an exercise that compares heuristics.
    heuristics: list[dict[str, float]]


@cache
def _neighbours(heights: tuple[int, ...]) -> tuple[list[tuple[int, int]], list[tuple[int, int]]]:
    """The pairs of places that an edge may join: across two columns, and within one."""
    places = [(x, 2 * row - height) for x, height in enumerate(heights) for row in range(height)]
    across, within = [], []
    for (one, (x, y)), (other, (far_x, far_y)) in combinations(enumerate(places), 2):
        # Between equal columns only one diagonal is used, since the two would cross.
        if far_x == x + 1 and (-1 <= far_y - y <= 2 or 1 in (heights[x], heights[far_x])):
            across.append((one, other))
        elif far_x == x and far_y == y + 2:
            within.append((one, other))
    return across, within


def random_graph(
    rng: random.Random, size: str, costs: Sequence[int], backward: float = 0.0
) -> DrawnCase | None:
    """None unless the start reaches every state. `backward` is the share of edges to the left."""
    heights, wanted = _LAYOUTS[size]
    across, within = _neighbours(heights)
    last = sum(heights) - 1
    names = [START, *rng.sample(_NAMES[: last - 1], last - 1), GOAL]
    edges, reached = [], {START}
    for pair in rng.sample(across + within, wanted):
        turns = 0.5 if pair in within else 0 if pair[0] == 0 or pair[1] == last else backward
        tail, head = pair[::-1] if rng.random() < turns else pair
        edges.append([names[tail], names[head], rng.choice(costs)])
    edges.sort()
    while more := {head for tail, head, _ in edges if tail in reached} - reached:
        reached |= more  # type: ignore[arg-type]
    if len(reached) < len(names):
        return None
    each = iter(names)
    columns = [[next(each) for _ in range(height)] for height in heights]
    return {"edges": edges, "start": START, "goals": [GOAL], "columns": columns}


def states_of(case: DrawnCase) -> list[str]:
    """The start, the others in alphabetical order, and the goal."""
    return [START, *sorted(name for column in case["columns"][1:-1] for name in column), GOAL]


def costs_to_goal(edges: Sequence[Sequence[Any]]) -> dict[str, float]:
    """Of the states that reach it."""
    costs: dict[str, float] = {GOAL: 0}
    while better := [
        (tail, costs[head] + cost)
        for tail, head, cost in edges
        if head in costs and costs[head] + cost < costs.get(tail, math.inf)
    ]:
        costs.update(sorted(better, reverse=True))
    return costs


def consistent_estimates(rng: random.Random, case: DrawnCase) -> dict[str, float] | None:
    """The true costs once some edges are cheaper. None if a state cannot reach the goal."""
    relaxed = [(*ends, max(1, cost - rng.choice((0, 0, 1, 2, 5)))) for *ends, cost in case["edges"]]
    costs, states = costs_to_goal(relaxed), states_of(case)
    return {name: costs[name] for name in states} if len(costs) == len(states) else None


def draw_graph(
    case: DrawnCase,
    captions: Mapping[str, str],
    weighted: bool = True,
    heavy: Collection[Edge] = (),
    order: Sequence[str] = (),
    width: float = FULL_WIDTH,
    row: float = 96,
) -> Figure:
    """A caption stands under its state's name. The states in `order` are numbered."""
    columns, margin = case["columns"], _RADIUS + 2 * BADGE_RADIUS + 5
    step = min(150, (width - 2 * margin) / (len(columns) - 1))
    height = row * (max(map(len, columns)) - 1) + 2 * (margin if order else _RADIUS + 4)
    at = {
        name: complex(width, height) / 2
        + complex(step * (x - (len(columns) - 1) / 2), row * (y - (len(column) - 1) / 2))
        for x, column in enumerate(columns)
        for y, name in enumerate(column)
    }
    figure = Figure(width, height, f"A directed graph of {len(at)} states")
    for tail, head, cost in case["edges"]:
        rim = (at[head] - at[tail]) / abs(at[head] - at[tail]) * _RADIUS
        start, end = at[tail] + rim, at[head] - rim
        if any(edge[:2] == [head, tail] for edge in case["edges"]):
            start, end = at[tail] + rim * _ASIDE, at[head] - rim / _ASIDE
        figure.arrow(start, end, "heavy" * ((tail, head) in heavy))
        if weighted:
            figure.tag((start + end) / 2 - rim * 0.2, words(cost))
    for name, centre in at.items():
        figure.circle(centre, _RADIUS, "shaded" * (name in (case["start"], *case["goals"])))
        figure.text(centre - 6.5j * (name in captions), name, "bold")
        if name in captions:
            figure.text(centre + 7j, captions[name], "small")
    for name in dict.fromkeys(order):
        joined = [at[edge[edge[0] == name]] for edge in case["edges"] if name in edge[:2]]
        away = _widest_gap([other - at[name] for other in joined])
        figure.badge(at[name] + away * (_RADIUS + BADGE_RADIUS + 2), order.index(name) + 1)
    return figure


def _widest_gap(directions: Sequence[Point]) -> Point:
    angles = sorted(map(cmath.phase, directions))
    gaps = pairwise([*angles, angles[0] + math.tau])
    one, other = max(gaps, key=lambda gap: round(gap[1] - gap[0], 6))
    return cmath.rect(1, (one + other) / 2)
