"""Tells which edits read a variable before it has a value, and so are hardly worth a run."""

from __future__ import annotations

import ast
import re
from collections import defaultdict
from functools import lru_cache

from branchmark.repair.program import Edit, Function, Program

_NAME = re.compile(r"(?<![\w.'\"])[^\W\d]\w*")
_BOUND = re.compile(r"\bfor (.+?) in\b|\blambda ([^:]*):|^\s*([\w, ]+) = ", re.MULTILINE)
_COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)


@lru_cache(maxsize=1 << 15)
def names_read(text: str) -> frozenset[str]:
    """Roughly: it need not parse."""
    bound = " ".join(part for found in _BOUND.findall(text) for part in found)
    return frozenset(_NAME.findall(text)).difference(_NAME.findall(bound))


class Lifetimes:
    """The stretches of the text in which each local name has a value."""

    def __init__(self, program: Program) -> None:
        self._spans: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for node in program.all_nodes:
            is_stored = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
            if (is_stored or isinstance(node, ast.arg)) and program.scopes_of(node):
                name = getattr(node, "id", getattr(node, "arg", ""))
                if name not in program.global_names:
                    self._spans[name] += _spans_of(program, node)

    def reads_too_soon(self, edit: Edit) -> bool:
        return any(
            not any(start <= splice.start <= end for start, end in self._spans[name])
            for splice in edit.splices
            for name in names_read(splice.text)
            if name in self._spans
        )


def _spans_of(program: Program, binding: ast.AST) -> list[tuple[int, int]]:
    holder = program.parent[binding]
    while not isinstance(holder, (ast.stmt, ast.Lambda, *_COMPREHENSIONS)):
        holder = program.parent[holder]
    if not isinstance(holder, ast.stmt):
        return [program.span(holder)]
    scope = program.scopes_of(binding)[0]
    # A function within this one may be called at any later time.
    inner = [program.span(node) for node in ast.walk(scope) if isinstance(node, Function)][1:]
    end = program.line_start((scope.end_lineno or scope.lineno) + 1)
    return [(program.span(holder)[0], end), *inner]
