"""Small changes to one line of a student's code, each of which a person can follow."""

from __future__ import annotations

import ast
from collections.abc import Collection, Iterator
from typing import NamedTuple

from branchmark.oral.listing import Module

_OPERATORS: dict[type, tuple[str, str]] = {
    ast.Lt: ("<", ">"),
    ast.Gt: (">", "<"),
    ast.LtE: ("<=", ">="),
    ast.GtE: (">=", "<="),
    ast.Eq: ("==", "!="),
    ast.NotEq: ("!=", "=="),
    ast.Add: ("+", "-"),
    ast.Sub: ("-", "+"),
    ast.Mult: ("*", "+"),
    ast.FloorDiv: ("//", "%"),
}
_OPPOSITES = {"max": "min", "min": "max", "Stack": "Queue", "Queue": "Stack", "abs": "int"}


class Edit(NamedTuple):
    file: str
    number: int
    # The changed line as it is printed, and the whole changed file.
    line: str
    source: str


def edits_of(module: Module, numbers: Collection[int]) -> list[Edit]:
    """Every change to the lines with these numbers."""
    edits = []
    for node in module.nodes:
        if getattr(node, "lineno", 0) in numbers:
            for part, text in _replacements(node, module):
                if part.lineno == part.end_lineno and part.lineno in numbers:
                    edits.append(_edit(module, part, text))
    return list(dict.fromkeys(edits))


def _around(module: Module, node: ast.expr | ast.stmt) -> tuple[str, str, str]:
    """Its first line in three parts. A node's columns count bytes."""
    line, start, end = module.lines[node.lineno - 1].encode(), node.col_offset, node.end_col_offset
    before, own, after = (
        p.decode(errors="ignore") for p in (line[:start], line[start:end], line[end:])
    )
    return before, own, after


def _edit(module: Module, node: ast.expr | ast.stmt, text: str) -> Edit:
    before, _, after = _around(module, node)
    lines = list(module.lines)
    line = lines[node.lineno - 1] = before + text + after
    return Edit(module.name, node.lineno, module.bare(node.lineno, line).strip(), "\n".join(lines))


def _replacements(node: ast.AST, module: Module) -> Iterator[tuple[ast.expr | ast.stmt, str]]:
    def text(part: ast.expr | ast.stmt) -> str:
        return _around(module, part)[1]

    match node:
        case ast.Compare(left, [operator], [right]):
            yield from _other_operators(node, left, operator, right, module)
        case ast.BinOp(left, operator, right):
            yield from _other_operators(node, left, operator, right, module)
            if isinstance(operator, ast.Add) and isinstance(left, ast.Name | ast.Subscript):
                yield node, text(left)
        case ast.AugAssign(target, ast.Add(), value):
            yield node, f"{text(target)} = {text(value)}"
        case ast.Name(name, ast.Load()) if name in _OPPOSITES:
            yield node, _OPPOSITES[name]
        case ast.Call(ast.Attribute(owner, "popleft" | "pop" as method), arguments):
            takes_first = method == "popleft" or bool(arguments)
            yield node, f"{text(owner)}.pop({'' if takes_first else 0})"
        case ast.For(iter=ast.Call() | ast.Name() as items):
            yield items, f"reversed({text(items)})"
        case ast.Break() | ast.Continue():
            yield node, "pass"
        case ast.If(ast.Compare(ops=[ast.NotIn()]) as test):
            yield test, "True"


def _other_operators(
    node: ast.expr, left: ast.expr, operator: ast.AST, right: ast.expr, module: Module
) -> Iterator[tuple[ast.expr, str]]:
    old, new = _OPERATORS.get(type(operator), ("", ""))
    own = _around(module, node)[1].encode()
    start, end = (left.end_col_offset or 0) - node.col_offset, right.col_offset - node.col_offset
    if old and node.lineno == node.end_lineno:
        between = own[start:end].replace(old.encode(), new.encode())
        yield node, (own[:start] + between + own[end:]).decode()
