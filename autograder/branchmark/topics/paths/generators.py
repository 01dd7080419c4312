"""Graphs and grids: written out, drawn at random, and made smaller."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import dist, inf
from typing import Any

from branchmark.judging.base import extended, without
from searchlab.problems.graph import parse_edges
from searchlab.problems.road_map import romania
from searchlab.topics.paths.cases import GraphCase, GridCase

NAMES = "ABCDEFHIJKLMNOPQR"
_FALSY: list[Any] = [0, "", []]


def graph(edges: str, h: dict[str, float] | None = None, *arguments: Any, **more: Any) -> GraphCase:
    """`graph("S>A 1, A>G 1", {"A": 1})`. `more` holds the other fields of a case."""
    case: GraphCase = {"edges": parse_edges(edges), "start": "S", "goals": ["G"]}
    given = {"h": h, "arguments": [*arguments]}
    return extended(case, {name: value for name, value in given.items() if value} | more)


def is_consistent(case: GraphCase) -> bool:
    h = case.get("h", {})
    return all(h.get(tail, 0) <= cost + h.get(head, 0) for tail, head, cost in case["edges"])


def _lowered(h: dict[str, float], edges: Sequence[Sequence[Any]]) -> dict[str, float]:
    """The largest consistent heuristic that nowhere exceeds `h`."""
    h = dict(h)
    while broken := [(t, c + h.get(to, 0)) for t, to, c in edges if h.get(t, 0) > c + h.get(to, 0)]:
        h.update(broken)
    return h


def random_graphs(
    states: int,
    costs: Sequence[float],
    *,
    informed: bool = False,
    arguments: Sequence[Any] = (),
    accept: Callable[[GraphCase], bool] = lambda case: True,
    **more: Any,
) -> Callable[[random.Random], GraphCase]:
    """Graphs with cycles, some with two goals or an unreachable one. No edge enters the start.

    Few `costs` give ties, and close ones near-ties. Each case gets one of `arguments`.
    """

    def draw(generator: random.Random) -> GraphCase:
        names = ["S", *NAMES[: generator.randint(max(1, states // 2), states - 2)]]
        goals = ["G", "Z"] if generator.random() < 0.2 else ["G"]
        pairs = [(generator.choice(names[:i][-4:]), names[i]) for i in range(1, len(names))]
        back = generator.choice([0, 0.3, 0.6])
        for _ in range(generator.randint(len(names) // 2, len(names) + 2)):
            early, late = sorted(generator.sample(range(len(names)), 2))
            turns = early and generator.random() < back
            pairs.append((names[late], names[early]) if turns else (names[early], names[late]))
        if generator.random() > 0.15:
            near = names[len(names) // 2 :]
            pairs += [(generator.choice(near), goal) for goal in goals for _ in range(2)]
            pairs += [("G", generator.choice(names[1:]))] * (generator.random() < 0.3)
        edges = [[*pair, generator.choice(costs)] for pair in dict.fromkeys(pairs)]
        generator.shuffle(edges)
        case = extended(GraphCase(edges=edges, start="S", goals=goals), more)
        if informed:
            guesses = {name: sum(generator.choices(costs, k=3)) or max(costs) for name in names}
            for name in generator.sample(names, generator.randint(0, 2)):
                guesses[name] = generator.choice(costs)
            case["h"] = _lowered(guesses, edges)
        return case | {"arguments": [generator.choice(arguments)]} if arguments else case

    def make(generator: random.Random) -> GraphCase:
        while not accept(case := draw(generator)):
            pass
        return case

    return make


def crowded_graph(generator: random.Random, states: int, informed: bool) -> GraphCase:
    """The start has a road to every state, and most are undercut while they wait on the frontier.

    The goal is the furthest, so a search must take all the others, and in their order.
    """
    names = [f"{NAMES[i % len(NAMES)]}{i // len(NAMES) or ''}" for i in range(states - 2)]
    direct = dict(zip(names, generator.sample(range(10, 200), len(names))))
    edges: list[list[Any]] = [["S", name, cost] for name, cost in direct.items()]
    for head in names:
        nearer = [name for name in names if direct[name] < direct[head]]
        for tail in generator.sample(nearer, min(len(nearer), generator.randint(1, 2))):
            edges.append([tail, head, generator.randint(1, direct[head] - direct[tail] + 5)])
    h = _lowered({name: generator.randint(1, 99) for name in ["S", *names]}, edges)
    exits = sorted(names, key=h.__getitem__)[-2:]
    edges += [[tail, "G", generator.randint(200, 240)] for tail in exits]
    case = GraphCase(edges=edges, start="S", goals=["G"])
    return case | {"h": h} if informed else case


def smaller_graphs(case: GraphCase) -> Iterator[GraphCase]:
    edges, h = [list(edge) for edge in case["edges"]], case.get("h", {})

    def rebuilt(changed: list[Any], estimates: dict[str, float] = h) -> GraphCase:
        names = {case["start"], *(name for edge in changed for name in edge[:2])}
        goals = [goal for goal in case["goals"] if goal in names] or case["goals"][:1]
        small: GraphCase = {**case, "edges": changed, "goals": goals}
        kept = {name: value for name, value in estimates.items() if name in names}
        return small | {"h": _lowered(kept, changed)} if h else small

    if "before" in case:
        yield without(case, "before")
    others = sorted({name for edge in edges for name in edge[:2]} - {case["start"]})
    if len(case["start"]) > 1 and len(case["goals"]) == 1 and len(others) <= len(NAMES):
        # Towns become letters, since their roads are about to change.
        letter = dict(zip(others, NAMES)) | {case["goals"][0]: "G", case["start"]: "S"}
        renamed: GraphCase = {
            "edges": [[letter[tail], letter[head], cost] for tail, head, cost in edges]
        }
        estimates = {letter[name]: value for name, value in h.items() if name in letter}
        yield case | renamed | {"start": "S", "goals": [letter[case["goals"][0]]], "h": estimates}
    for name in others:
        yield rebuilt([edge for edge in edges if name not in edge[:2]])
    for index in range(len(edges)):
        yield rebuilt(edges[:index] + edges[index + 1 :])
    for tail, head, _ in edges:
        if head not in (tail, case["start"], *case["goals"]):
            merged = [[tail if n == head else n for n in edge[:2]] + edge[2:] for edge in edges]
            yield rebuilt([edge for edge in merged if edge[0] != edge[1]])
    if max((cost for _, _, cost in edges), default=-inf) > 2:
        halved = {name: -(-value // 2) for name, value in h.items()}
        yield rebuilt([[tail, head, -(-cost // 2)] for tail, head, cost in edges], halved)
    for index, (tail, head, cost) in enumerate(edges):
        if cost > 1:
            yield rebuilt([*edges[:index], [tail, head, 1], *edges[index + 1 :]])


def road_trip(start: str, goal: str, *arguments: Any) -> GraphCase:
    """The map of Romania, with straight-line distances rounded down to keep sums exact."""
    roads = romania(start, goal)
    edges = [[town, to, km] for town in roads.states() for _, to, km in roads.successors(town)]
    h = {town: int(dist(at, roads.positions[goal])) for town, at in roads.positions.items()}
    return graph("", {**h}, *arguments, start=start, goals=[goal]) | {"edges": edges}


def corner_graphs(*arguments: Any, thorough: bool = False) -> list[GraphCase]:
    """Corners that every search must handle. Without `thorough`, few enough for a kit."""
    line, diamond = "S>A, A>B, B>G", "S>A, S>B, A>G, B>G"

    def corner(edges: str, **more: Any) -> GraphCase:
        h: dict[str, float] = {name: 1 for name in "SABC" if name not in more.get("goals", "G")}
        return graph(edges, h, *arguments, **more)

    cases = [
        corner("S>A", goals=["S"]),
        corner("S>A"),
        corner(line, states={"A": 0}),
        corner(line, states={"A": [1, -1], "B": [1, -2]}),
        corner(diamond, unorderable=True),
    ]
    return cases + thorough * [
        corner(""),
        corner("S>A 0, A>B 0, B>G 1"),
        corner("S>A 1000000000, A>G 1000000000"),
        corner("S>G", goals=["S", "G"]),
        corner("S>S, S>A, A>A, A>S, A>G"),
        corner("S>A 3, S>A 1, S>A 2, A>G 1, A>G 4"),
        corner("G>S, S>A, S>B, A>C, B>C"),
        corner(line, numbered=True),
        corner(diamond, numbered=True, unorderable=True),
        *(corner(line, states={name: falsy}) for name in "SAG" for falsy in _FALSY),
        corner(line, states={"S": -1, "G": -2}),
        corner("S>A 1.25, A>G 1.25, S>G 2.75, S>B 1.5, B>G 1.125"),
    ]


def corridor(length: int) -> GraphCase:
    """A goal at the end of the only path, this many actions away."""
    stops = ["S", *(f"A{number}" for number in range(length - 1)), "G"]
    return graph(", ".join(map(">".join, pairwise(stops))))


def large_graphs() -> list[GraphCase]:
    """A long corridor and a wide fan, for searches that cap their depth or their frontier."""
    fan = [f"S>A{number}" for number in range(120)]
    return [corridor(121), graph(", ".join([*fan, "A60>G"]))]


def grid(picture: str, **more: Any) -> GridCase:
    """`grid("S.# ..G")`: rows, with the start and the goal. Without a G, the start is the goal."""
    rows = picture.split()
    at = {char: [x, y] for y, row in enumerate(rows) for x, char in enumerate(row)}
    plain = [row.replace("S", ".").replace("G", ".") for row in rows]
    return extended(GridCase(rows=plain, start=at["S"], goal=at.get("G", at["S"])), more)


def winding_grid(width: int, lanes: int) -> GridCase:
    """One long path, which goes along each lane and turns at its end."""
    walls = ["#" * (width - 1) + ".", "." + "#" * (width - 1)]
    rows = [row for lane in range(lanes) for row in ("." * width, walls[lane % 2])][:-1]
    return {"rows": rows, "start": [0, 0], "goal": [(width - 1) * (lanes % 2), len(rows) - 1]}


def random_grids(width: int, height: int, blocked: float) -> Callable[[random.Random], GridCase]:
    def make(generator: random.Random) -> GridCase:
        cells = [generator.choices("#.", [blocked, 1 - blocked], k=width) for _ in range(height)]
        cells[generator.randrange(height)][0] = "S"
        cells[generator.randrange(height)][-1] = "G"
        return grid(" ".join(map("".join, cells)))

    return make
