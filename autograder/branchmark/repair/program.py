"""The part of a student's file that one function uses, and edits of its text."""

from __future__ import annotations

import ast
import re
import warnings
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from itertools import accumulate
from typing import NamedTuple

from branchmark.course.code import reach, split_blocks

MOST_LINES = 6
_OPPOSITES = {"<": ">", ">": "<", "max": "min", "min": "max"}

Function = ast.FunctionDef | ast.AsyncFunctionDef
Placed = ast.expr | ast.stmt | ast.keyword


class Splice(NamedTuple):
    start: int
    end: int
    text: str


class Edit(NamedTuple):
    """Only the spliced text changes, so the student's layout and comments stay."""

    # Lower is a more usual slip, and is tried sooner.
    cost: float
    # Free of the student's own names, so that a class can be grouped by it.
    label: str
    splices: tuple[Splice, ...]

    def applied(self, source: str) -> str:
        for start, end, text in sorted(self.splices, reverse=True):
            source = source[:start] + text + source[end:]
        return source


class Program:
    """Raises SyntaxError for a file that does not parse."""

    def __init__(self, source: str, function: str) -> None:
        self.source, self.function = source, function
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            blocks = split_blocks(source)
        used = reach(blocks, [function])
        self.top = [block.node for block in blocks]
        self.statements = [block.node for block in blocks if block.defines & used]
        self.global_names = {name for block in blocks for name in block.defines}
        self.lines = source.split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self.span, self.scopes_of = cache(self._span), cache(self._scopes_of)
        self.parent = {
            child: node
            for statement in self.statements
            for node in ast.walk(statement)
            for child in ast.iter_child_nodes(node)
        }

    def line_start(self, line: int) -> int:
        return self._starts[line - 1]

    def line_at(self, offset: int) -> int:
        return bisect_right(self._starts, offset)

    def _span(self, node: Placed) -> tuple[int, int]:
        def offset(line: int, column: int) -> int:
            # The parser counts columns in bytes.
            return self.line_start(line) + len(self.lines[line - 1].encode()[:column].decode())

        last, end = node.end_lineno or node.lineno, node.end_col_offset or 0
        return offset(node.lineno, node.col_offset), offset(last, end)

    def text(self, node: Placed) -> str:
        return self.source[slice(*self.span(node))]

    def replacing(self, node: Placed, text: str) -> Splice:
        return Splice(*self.span(node), text)

    def renamed(self, node: Placed, new_names: Mapping[str, str]) -> str:
        """Its text, with some names put for others throughout."""
        start = self.span(node)[0]
        names = (n for n in ast.walk(node) if isinstance(n, ast.Name) and n.id in new_names)
        splices = (
            Splice(a - start, b - start, new_names[n.id]) for n in names for a, b in [self.span(n)]
        )
        return Edit(0, "", tuple(splices)).applied(self.text(node))

    def nodes(self, within: Iterable[ast.AST] | None = None) -> Iterator[ast.AST]:
        """All that runs: no annotation, docstring, message or print."""
        for node in self.statements if within is None else within:
            if not _is_inert(node):
                yield node
                inert = getattr(node, "annotation", None), getattr(node, "returns", None)
                yield from self.nodes(n for n in ast.iter_child_nodes(node) if n not in inert)

    def _scopes_of(self, node: ast.AST) -> list[Function]:
        """The functions around a node, innermost first."""
        scopes = []
        while node in self.parent:
            node = self.parent[node]
            if isinstance(node, Function):
                scopes.append(node)
        return scopes

    @cached_property
    def all_nodes(self) -> list[ast.AST]:
        return list(self.nodes())

    @cached_property
    def functions(self) -> list[Function]:
        return [node for node in self.all_nodes if isinstance(node, Function)]

    @cached_property
    def used_part(self) -> str:
        """What must run again for an edit to take effect. The rest is blank, so splices fit."""
        lines = [" " * len(line) for line in self.lines]
        futures = [
            n for n in self.top if isinstance(n, ast.ImportFrom) and n.module == "__future__"
        ]
        for node in [*futures, *self.statements]:
            kept = slice(first_line(node) - 1, node.end_lineno)
            lines[kept] = self.lines[kept]
        return "\n".join(lines)


def mirrored(text: str) -> str:
    return re.sub(r"[<>]|\b(?:max|min)\b", lambda found: _OPPOSITES[found[0]], text)


def name_called(call: ast.Call) -> str:
    return str(getattr(call.func, "attr", getattr(call.func, "id", "")))


def first_line(node: ast.stmt) -> int:
    return min([node.lineno, *(mark.lineno for mark in getattr(node, "decorator_list", []))])


def _is_inert(node: ast.AST) -> bool:
    if isinstance(node, ast.Expr):
        called = getattr(node.value, "func", None)
        return isinstance(node.value, ast.Constant) or getattr(called, "id", "") == "print"
    return isinstance(node, (ast.JoinedStr, ast.Import, ast.ImportFrom))
