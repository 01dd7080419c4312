"""Reads the short text forms of a tree, a graph and a board. Each raises ValueError on a bad one.

A form gives only the fields of a case that it sets. A test's own case supplies the rest.
"""

from __future__ import annotations

import ast
import math
import re
from collections.abc import Callable
from typing import Any

from searchlab import MAX, MIN, games
from searchlab.checks.base import Case
from searchlab.checks.games.proxy import HeldTree
from searchlab.games import tree as trees
from searchlab.problems.graph import WeightedGraph, parse_edges
from searchlab.problems.grid import Grid
from searchlab.problems.sudoku import pencil_marks

_NUMBER = r"(-?\d+(?:\.\d+)?)"
_TREE_OPTIONS = {
    "first": r"(MAX|MIN) first",
    "depth": r"depth (\d+)",
    "clock": r"(?:a )?clock (?:of )?(\d+)(?: nodes)?",
    "bounds": rf"utilities from {_NUMBER} to {_NUMBER}",
}
_NAMES = {"MAX": MAX, "MIN": MIN, "inf": math.inf}
_BUILDERS: dict[str, Callable[..., Any]] = {
    "chance": trees.chance,
    "noisy": trees.noisy,
    "rated": trees.rated,
    "turn": trees.turn,
    "GameTree": lambda tree, first=MAX: (tree, first),
    "GameGraph": lambda graph, first=MAX: (graph, first),
}


def read_tree(text: str, model: Case) -> Case:
    """`[[3, 12], [2, 4]], MIN first, depth 2`, or the heading of a tree in a test's feedback."""
    fields: Case = {}
    for name, pattern in _TREE_OPTIONS.items():
        if found := re.search(rf"[,;]\s*{pattern}", text):
            values = [part if part in _NAMES else _number(part) for part in found.groups()]
            fields[name] = values if len(values) > 1 else values[0]
            text = text.replace(found[0], "")
    try:
        node = ast.parse(text.strip(), mode="eval").body
        value = _evaluate(node)
    except SyntaxError as error:
        raise ValueError(f"{error.msg}; write a tree as in [[3, 12], [2, 4]]") from error
    except (TypeError, RecursionError, MemoryError) as error:
        raise ValueError(f"it cannot be read ({error})") from error
    is_game = isinstance(node, ast.Call) and ast.unparse(node.func).startswith("Game")
    value, first = value if is_game else (value, MAX)
    shape = "graph" if isinstance(value, dict) and "moves" not in value else "tree"
    if shape not in model:
        raise ValueError(
            "this function needs a graph, as in {'S': ['A', 'A'], 'A': 1}"
            if shape == "tree"
            else "this function needs a tree, not a graph"
        )
    for name in fields.keys() - {"first", *model}:
        raise ValueError(f"this function takes no {name}")
    needed = {"depth": "depth 2", "clock": "clock 30", "bounds": "utilities from 0 to 9"}
    for name in needed.keys() & model.keys() - fields.keys():
        raise ValueError(f"this function also needs its {name}; end with, say, ', {needed[name]}'")
    case = {shape: value, "first": first} | fields
    if "hints" in model:
        case["hints"] = "rough"  # Knuth and Moore's bound holds only for a full tree.
    low, high = fields.get("bounds", (-math.inf, math.inf))
    if not all(low <= leaf <= high for leaf in HeldTree(case).leaves.values()):
        raise ValueError(f"a leaf lies outside {low} to {high}")
    return case


def _number(text: str) -> float:
    return float(text) if "." in text else int(text)


def _evaluate(node: ast.expr) -> Any:
    if isinstance(node, ast.Constant):
        return node.value
    if isinstance(node, ast.Name) and node.id in _NAMES:
        return _NAMES[node.id]
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        return -_evaluate(node.operand)
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div) and _evaluate(node.right):
        return _evaluate(node.left) / _evaluate(node.right)
    if isinstance(node, (ast.List, ast.Tuple)):
        return (list if isinstance(node, ast.List) else tuple)(map(_evaluate, node.elts))
    if isinstance(node, ast.Dict):
        return {
            key and _evaluate(key): _evaluate(item) for key, item in zip(node.keys, node.values)
        }
    if isinstance(node, ast.Call) and (build := _BUILDERS.get(ast.unparse(node.func))):
        options = {str(word.arg): _evaluate(word.value) for word in node.keywords}
        return build(*map(_evaluate, node.args), **options)
    raise ValueError(
        f"{ast.unparse(node)!r} is not a number, a list or one of chance, rated, noisy and turn"
    )


def read_graph(text: str, model: Case) -> Case:
    """`S>A 1, A>G 2; h A=2 S=3; start S; goal G`."""
    edges, *clauses = text.split(";")
    case: Case = {"edges": parse_edges(edges), "start": "S", "goals": ["G"]}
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
            estimates |= {name: _number(h) for name, h in (pair.split("=") for pair in rest)}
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
    return case | ({"h": estimates} if "h" in model else {})


def read_board(text: str, model: Case) -> Case:
    """A position that the game can parse, a Sudoku's 81 characters, or a grid with S and G."""
    if "position" in model:
        getattr(games, model["game"])().parse(text)
        return {"position": text}
    if "puzzle" in model:
        puzzle = re.sub(r"[\s/|+-]", "", text)
        if not re.fullmatch(r"[.0-9]{81}", puzzle):
            raise ValueError(
                f"a Sudoku is 81 digits and dots, but this has {len(puzzle)} characters"
            )
        pencil_marks(puzzle)
        return {"puzzle": puzzle}
    rows = text.replace("/", " ").split()
    ends = {}
    for name, letter in (("start", "S"), ("goal", "G")):
        if text.count(letter) != 1:
            raise ValueError(f"a grid needs one {letter}, as in 'S.#/..G'")
        ends[name] = next([row.index(letter), y] for y, row in enumerate(rows) if letter in row)
    Grid(rows, ends["start"], ends["goal"])
    return {"rows": [re.sub("[SG]", ".", row) for row in rows], **ends}
