"""Edits of whole lines: a statement dropped, moved, or added from the code's own parts."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import product

from branchmark.repair.expression_edits import new_conditions
from branchmark.repair.lines import (
    Gap,
    dropped,
    extent_of,
    gaps_in,
    indented,
    inserted,
    is_in_loop,
    lines_of,
    step,
)
from branchmark.repair.parts import Parts, names_in
from branchmark.repair.program import MOST_LINES, Edit, Program, Splice, mirrored, name_called

_LONGEST = 3
_JUMPS = (ast.Break, ast.Continue, ast.Return)
# What undoes a call, or mends what it may break; and whether it takes the call's first argument.
_FOLLOW_UPS = {"append": ("pop", False), "add": ("remove", True), "heappush": ("heapify", True)}


def statement_edits(program: Program, parts: Parts) -> Iterator[Edit]:
    for function in program.functions:
        gaps = list(gaps_in(program, function))
        statements = [gap.beside for gap in gaps if not gap.is_first]
        for statement in statements:
            yield from _changed(program, parts, statement)
            yield from _turned_about(program, parts, statement)
            if len(lines_of(program, statement)) <= MOST_LINES:
                yield from _moved(program, parts, statement, gaps)
        for gap in gaps:
            yield from _fields_set(program, parts, gap)
            for cost, label, lines in _additions(program, parts, gap, statements):
                yield Edit(cost, label, (inserted(gap, lines),))


def _changed(program: Program, parts: Parts, statement: ast.stmt) -> Iterator[Edit]:
    text, extent = program.text(statement), extent_of(program, statement)
    indent = program.lines[statement.lineno - 1][: statement.col_offset]

    def becomes(cost: float, label: str, new: str) -> Edit:
        return Edit(cost, label, (program.replacing(statement, new),))

    gone = dropped(program, statement)
    # One that leaves a `pass` behind is better dropped with what holds it.
    yield Edit(2.5 if gone.text else 1.5, "A statement dropped", (gone,))
    if isinstance(statement, _JUMPS):
        yield from (becomes(1.5, f"A jump to `{new}`", new) for new in ("break", "continue"))
        for other in program.all_nodes:
            if isinstance(other, ast.Return) and parts.can_see(statement, other):
                yield becomes(2.5, "Another `return`", program.text(other))
    if isinstance(statement, ast.If):
        if not statement.orelse and statement.body[0].lineno > statement.lineno:
            body = [line for inner in statement.body for line in lines_of(program, inner)]
            yield Edit(1.5, "A condition dropped", (Splice(*extent, indented(indent, body)),))
            yield becomes(2.5, "`if` to `while`", f"while{text[2:]}")
        yield becomes(2.5, "`if` to `elif`", f"el{text}")
        for branch in statement.orelse[:1]:
            if (own := program.text(branch)).startswith("elif"):
                yield Edit(2, "`elif` to `if`", (program.replacing(branch, own[2:]),))
                yield from _branches_swapped(program, statement, branch)
    if isinstance(statement, ast.Assign) and len(statement.targets) == 1:
        target, value = program.text(statement.targets[0]), program.text(statement.value)
        yield from (becomes(2, f"`=` to `{op}=`", f"{target} {op}= {value}") for op in "+-*|")
    if isinstance(statement, ast.Expr) and isinstance(call := statement.value, ast.Call):
        yield becomes(2.5, "`return` added", f"return {text}")
        for name in parts.variables(statement):
            yield becomes(3.5, "A result kept", f"{name} = {text}")
        if getattr(call.func, "attr", "") == "setdefault" and len(call.args) == 2:
            key, value = map(program.text, call.args)
            owner = text.partition(".setdefault")[0]
            yield becomes(1.5, "`setdefault` to `=`", f"{owner}[{key}] = {value}")
    if len(lines := lines_of(program, statement)) <= _LONGEST:
        for cost, test in new_conditions(program, parts, statement):
            guarded = [f"if {test}:", *(step(indent) + line for line in lines)]
            yield Edit(
                cost + 1.5, "A condition added", (Splice(*extent, indented(indent, guarded)),)
            )


def _branches_swapped(program: Program, first: ast.If, second: ast.stmt) -> Iterator[Edit]:
    if isinstance(second, ast.If):
        one, other = (
            (program.span(b.test)[0], program.span(b.body[-1])[1]) for b in (first, second)
        )
        texts = program.source[slice(*other)], program.source[slice(*one)]
        yield Edit(2, "Two branches swapped", (Splice(*one, texts[0]), Splice(*other, texts[1])))


def _turned_about(program: Program, parts: Parts, statement: ast.stmt) -> Iterator[Edit]:
    """A line that was copied from its mirror image, or that is about the wrong variable."""
    node = statement.test if isinstance(statement, (ast.If, ast.While)) else statement
    if hasattr(node, "body") or node.lineno != node.end_lineno:
        return
    values = parts.values(statement)
    for old, new in product([name for name in names_in(node) if name in values], values):
        text = program.renamed(node, {old: new})
        yield Edit(2.25, "Another name", (program.replacing(node, text),))
        if (mirror := mirrored(text)) != text:
            yield Edit(2.25, "A line mirrored", (program.replacing(node, mirror),))


def _moved(program: Program, parts: Parts, statement: ast.stmt, gaps: list[Gap]) -> Iterator[Edit]:
    start, end = extent_of(program, statement)
    lines, gone = lines_of(program, statement), dropped(program, statement)
    for gap in (
        gap for gap in gaps if not start < gap.offset < end and gap.beside is not statement
    ):
        if gap.offset in (start, end):
            cost = 2.5 if gone.text else 1.5
            yield Edit(cost, "A statement's indent changed", (gone, inserted(gap, lines)))
        if len(lines) > _LONGEST:
            continue
        distance = min(abs(program.line_at(gap.offset) - statement.lineno) / 10, 1)
        is_reordered = program.parent[gap.beside] is program.parent[statement]
        yield Edit(
            2 + distance * (0.25 if is_reordered else 1),
            "A statement moved",
            (gone, inserted(gap, lines)),
        )
        # A test that moves out of a loop, or into one, is about another variable there.
        if not is_reordered:
            for renamed in _renamings(program, parts, statement):
                yield Edit(5 + distance, "A statement moved", (gone, inserted(gap, renamed)))


def _renamings(program: Program, parts: Parts, statement: ast.stmt) -> Iterator[list[str]]:
    """Its lines, with one variable put for another throughout."""
    indent = program.lines[statement.lineno - 1][: statement.col_offset]
    values = parts.values(statement) if parts.thorough else []
    for old, new in product([name for name in names_in(statement) if name in values], values):
        if new != old:
            text = program.renamed(statement, {old: new})
            yield [line.removeprefix(indent) for line in text.split("\n")]


def _additions(
    program: Program, parts: Parts, gap: Gap, own: list[ast.stmt]
) -> Iterator[tuple[float, str, list[str]]]:
    added, here = "A statement added", gap.beside
    if isinstance(here, _JUMPS) and not gap.is_first:
        return
    for other in program.all_nodes:
        is_simple = isinstance(other, (ast.Assign, ast.AugAssign, ast.Expr, ast.If, ast.Return))
        if not isinstance(other, ast.stmt) or not is_simple or not program.scopes_of(other):
            continue
        if len(lines := lines_of(program, other)) <= _LONGEST and parts.can_see(here, other):
            yield 3, "A statement repeated", lines
            if other in own and len(lines) <= 2:
                yield from ((5.5, added, new) for new in _renamings(program, parts, other))
    values = parts.values(here) if parts.thorough else []
    for name in parts.containers(here):
        yield from ((4.5, added, [f"{name}.{call}()"]) for call in ("pop", "reverse", "clear"))
        for value in values:
            yield from ((4.5, added, [f"{name}.{call}({value})"]) for call in ("add", "remove"))
    for call in (other.value for other in own if isinstance(other, ast.Expr)):
        if isinstance(call, ast.Call) and call.args and (name := name_called(call)) in _FOLLOW_UPS:
            owner, argument = program.text(call.func).removesuffix(name), program.text(call.args[0])
            then, takes_argument = _FOLLOW_UPS[name]
            line = f"{owner}{then}({argument * takes_argument})"
            yield 1, f"`{then}` added", [*_imports(program, name, owner + then), line]
    if not is_in_loop(program, here):
        return
    yield from ((3, f"`{jump}` added", [jump]) for jump in ("break", "continue"))
    targets = {program.text(t): t for s in own if isinstance(s, ast.Assign) for t in s.targets}
    # A parameter such as a bound is updated too.
    for target in dict.fromkeys([*values, *(t for t in targets if "," not in t)]):
        for value in (value for value in values if value != target):
            yield 5, added, [f"{target} = {value}"]
            for pick in ("max", "min") if target in values else ():
                cost = 3.5 if target in parts.parameters(here) else 5
                yield cost, f"`{pick}` added", [f"{target} = {pick}({target}, {value})"]
    for cost, test in new_conditions(program, parts, here):
        for jump in ("continue", "break"):
            yield cost + 0.5, f"A conditional `{jump}` added", [
                f"if {test}:",
                step(gap.indent) + jump,
            ]


def _imports(program: Program, known: str, wanted: str) -> list[str]:
    """Imports `wanted` from where `known` came from, if that is needed."""
    return [
        f"from {node.module} import {wanted}"
        for node in program.top
        if isinstance(node, ast.ImportFrom) and wanted not in program.global_names
        if wanted.isidentifier() and any(alias.name == known for alias in node.names)
    ]


def _fields_set(program: Program, parts: Parts, gap: Gap) -> Iterator[Edit]:
    """Where one field of a record is set, another may have been forgotten."""
    if gap.is_first or not isinstance(gap.beside, ast.Assign):
        return
    nodes = (node for target in gap.beside.targets for node in ast.walk(target))
    stored = (n for n in nodes if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store))
    variables = parts.variables(gap.beside)
    for owner in dict.fromkeys(program.text(node.value) for node in stored):
        for field, value in product(parts.attributes, variables):
            cost = 1.5 if field.startswith(value) else 2.75
            yield Edit(cost, "A field set", (inserted(gap, [f"{owner}.{field} = {value}"]),))
    # A record that is made from another may not have been given all of its fields.
    if isinstance(gap.beside.value, ast.Call) and isinstance(
        made := gap.beside.targets[0], ast.Name
    ):
        for field, other in product(parts.fields, names_in(gap.beside.value)):
            if other in variables:
                line = f"{made.id}.{field} = {other}.{field}"
                yield Edit(2.75, "A field copied", (inserted(gap, [line]),))
