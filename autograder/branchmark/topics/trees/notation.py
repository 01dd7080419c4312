"""Reads the short text form of a game tree or graph. Raises ValueError on a bad one."""

from __future__ import annotations

import ast
import math
import re
from collections.abc import Callable
from typing import Any

from branchmark.judging.base import extended
from searchlab import MAX, MIN
from searchlab.games import tree as trees
from searchlab.text import read_number
from searchlab.topics.trees.cases import TreeCase
from searchlab.topics.trees.held_tree import HeldTree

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


def read_tree(text: str, model: TreeCase) -> TreeCase:
    """`[[3, 12], [2, 4]], MIN first, depth 2`, or the heading of a tree in a test's feedback."""
    fields: dict[str, Any] = {}
    for name, pattern in _TREE_OPTIONS.items():
        if found := re.search(rf"[,;]\s*{pattern}", text):
            values = [part if part in _NAMES else read_number(part) for part in found.groups()]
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
    inherited = {name: True for name in ("quiescence", "random_opponent") if model.get(name)}
    case = extended(TreeCase(), {shape: value, "first": first} | fields | inherited)
    if "hints" in model:
        case["hints"] = "rough"  # Knuth and Moore's bound holds only for a full tree.
    low, high = fields.get("bounds", (-math.inf, math.inf))
    if not all(low <= leaf <= high for leaf in HeldTree(case).leaves.values()):
        raise ValueError(f"a leaf lies outside {low} to {high}")
    return case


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
