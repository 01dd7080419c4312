"""Statements as whole lines, and the gaps between them."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import NamedTuple

from branchmark.repair.program import Function, Program, Splice, first_line

_LOOPS = (ast.For, ast.While)


class Gap(NamedTuple):
    """A place between two lines of a block."""

    offset: int
    indent: str
    # A statement of that block.
    beside: ast.stmt
    is_first: bool
    # Before all that its function does.
    is_start: bool = False


def gaps_in(program: Program, holder: ast.AST) -> Iterator[Gap]:
    for field in ("body", "orelse", "finalbody"):
        for place, statement in enumerate(getattr(holder, field, [])):
            before = program.lines[statement.lineno - 1][: statement.col_offset]
            # An `elif`, or a statement that shares its line, cannot be handled as lines.
            if not before.strip() and not program.text(statement).startswith("elif"):
                start, end = extent_of(program, statement)
                opens = isinstance(holder, Function) and not place
                is_docstring = isinstance(getattr(statement, "value", None), ast.Constant)
                is_docstring &= isinstance(statement, ast.Expr)
                if not place:
                    yield Gap(start, before, statement, True, opens and not is_docstring)
                yield Gap(end, before, statement, False, opens and is_docstring)
            if not isinstance(statement, (Function, ast.ClassDef)):
                yield from gaps_in(program, statement)
    for handler in getattr(holder, "handlers", []):
        yield from gaps_in(program, handler)


def extent_of(program: Program, statement: ast.stmt) -> tuple[int, int]:
    last = statement.end_lineno or statement.lineno
    return program.line_start(first_line(statement)), program.line_start(last + 1)


def lines_of(program: Program, statement: ast.stmt) -> list[str]:
    """With its comments, and without its own indent."""
    lines = program.lines[first_line(statement) - 1 : statement.end_lineno]
    indent = lines[0][: statement.col_offset]
    return [line.removeprefix(indent) for line in lines]


def indented(indent: str, lines: list[str]) -> str:
    return "".join(f"{indent}{line}\n" for line in lines)


def inserted(gap: Gap, lines: list[str]) -> Splice:
    return Splice(gap.offset, gap.offset, indented(gap.indent, lines))


def step(indent: str) -> str:
    return "\t" if "\t" in indent else "    "


def dropped(program: Program, statement: ast.stmt) -> Splice:
    holder = program.parent[statement]
    is_alone = [statement] in (getattr(holder, "body", None), getattr(holder, "orelse", None))
    indent = program.lines[statement.lineno - 1][: statement.col_offset]
    return Splice(*extent_of(program, statement), f"{indent}pass\n" if is_alone else "")


def is_in_loop(program: Program, node: ast.AST) -> bool:
    while not isinstance(node := program.parent[node], Function):
        if isinstance(node, _LOOPS):
            return True
    return False
