"""Reads the short text forms of a graph and a grid. Each raises ValueError on a bad one."""

from __future__ import annotations

import re

from branchmark.topics.paths.generators import graph, grid
from searchlab.problems.graph import WeightedGraph
from searchlab.text import read_number
from searchlab.topics.paths.cases import GraphCase, GridCase
from searchlab.topics.paths.grid_check import grid_of


def read_graph(text: str, model: GraphCase) -> GraphCase:
    """`S>A 1, A>G 2; h A=2 S=3; start S; goal G`."""
    edges, *clauses = text.split(";")
    case = graph(edges)
    estimates: dict[str, float] = {}
    if not case["edges"]:
        raise ValueError("it has no edge; write a graph as in 'S>A 1, A>G 2'")
    for clause in filter(str.strip, clauses):
        word, *rest = re.sub(r"\s*=\s*", "=", clause).replace(",", " ").split() or [""]
        if word == "start" and len(rest) == 1:
            case["start"] = rest[0]
        elif word in ("goal", "goals") and rest:
            case["goals"] = rest
        elif word == "h" and all(re.fullmatch(r"\w+=\d+(\.\d+)?", pair) for pair in rest):
            estimates |= {name: read_number(h) for name, h in (pair.split("=") for pair in rest)}
        else:
            raise ValueError(f"{clause.strip()!r} is not like 'h A=2 B=1', 'start S' or 'goal G'")
    touched = {end for edge in case["edges"] for end in edge[:2]}
    for role, names in [
        ("the start", [case["start"]]),
        ("the goal", case["goals"]),
        ("the state", estimates),
    ]:
        for name in set(names) - touched:
            raise ValueError(f"no edge touches {role} {name}")
    if estimates and "h" not in model:
        raise ValueError("this function takes no heuristic")
    WeightedGraph(case["edges"], case["start"], case["goals"])
    if "h" in model:
        case["h"] = estimates
    return {**case, "arguments": model["arguments"]} if "arguments" in model else case


def read_grid(text: str, model: GridCase) -> GridCase:
    """`S.#/..G`."""
    for letter in "SG":
        if text.count(letter) != 1:
            raise ValueError(f"a grid needs one {letter}, as in 'S.#/..G'")
    case = grid(text.replace("/", " "))
    grid_of(case)  # Refuses ragged rows.
    return case
