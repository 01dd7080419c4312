"""Edits of whole lines: a statement dropped, moved, or added from the code's own parts."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from typing import NamedTuple

from branchmark.repair.expression_edits import new_conditions
from branchmark.repair.parts import Parts
from branchmark.repair.program import Edit, Function, Program, Splice, first_line

_LONGEST = 3
_JUMPS = (ast.Break, ast.Continue, ast.Return)
_LOOPS = (ast.For, ast.While)
# What undoes a call, or mends what it may break.
_FOLLOW_UPS = {
    "append": ["{owner}.pop()"],
    "add": ["{owner}.remove({argument})"],
    "heappush": ["{owner}.heapify({argument})"],
}


class Gap(NamedTuple):
    """A place between two lines of a block."""

    offset: int
    indent: str
    # A statement of that block.
    beside: ast.stmt
    is_first: bool


def statement_edits(program: Program, parts: Parts) -> Iterator[Edit]:
    for function in program.functions:
        gaps = list(_gaps(program, function))
        statements = [gap.beside for gap in gaps if not gap.is_first]
        for statement in statements:
            yield from _changed(program, parts, statement)
            if len(_lines(program, statement)) <= _LONGEST:
                yield from _moved(program, parts, statement, gaps)
        for gap in gaps:
            for cost, label, lines in _additions(program, parts, gap, statements):
                yield Edit(cost, label, (_inserted(gap, lines),))
        yield from _fresh_defaults(program, function, gaps)


def _gaps(program: Program, holder: ast.AST) -> Iterator[Gap]:
    for field in ("body", "orelse", "finalbody"):
        for place, statement in enumerate(getattr(holder, field, [])):
            before = program.lines[statement.lineno - 1][: statement.col_offset]
            # An `elif`, or a statement that shares its line, cannot be handled as lines.
            if not before.strip() and not program.text(statement).startswith("elif"):
                start, end = _extent(program, statement)
                if not place:
                    yield Gap(start, before, statement, True)
                yield Gap(end, before, statement, False)
            if not isinstance(statement, (Function, ast.ClassDef)):
                yield from _gaps(program, statement)
    for handler in getattr(holder, "handlers", []):
        yield from _gaps(program, handler)


def _extent(program: Program, statement: ast.stmt) -> tuple[int, int]:
    last = statement.end_lineno or statement.lineno
    return program.line_start(first_line(statement)), program.line_start(last + 1)


def _lines(program: Program, statement: ast.stmt) -> list[str]:
    """With its comments, and without its own indent."""
    lines = program.lines[first_line(statement) - 1 : statement.end_lineno]
    indent = lines[0][: statement.col_offset]
    return [line.removeprefix(indent) for line in lines]


def _indented(indent: str, lines: list[str]) -> str:
    return "".join(f"{indent}{line}\n" for line in lines)


def _inserted(gap: Gap, lines: list[str]) -> Splice:
    return Splice(gap.offset, gap.offset, _indented(gap.indent, lines))


def _step(indent: str) -> str:
    return "\t" if "\t" in indent else "    "


def _dropped(program: Program, statement: ast.stmt) -> Splice:
    holder = program.parent[statement]
    is_alone = [statement] in (getattr(holder, "body", None), getattr(holder, "orelse", None))
    indent = program.lines[statement.lineno - 1][: statement.col_offset]
    return Splice(*_extent(program, statement), f"{indent}pass\n" if is_alone else "")


def _changed(program: Program, parts: Parts, statement: ast.stmt) -> Iterator[Edit]:
    text, extent = program.text(statement), _extent(program, statement)
    indent = program.lines[statement.lineno - 1][: statement.col_offset]

    def becomes(cost: float, label: str, new: str) -> Edit:
        return Edit(cost, label, (program.replacing(statement, new),))

    yield Edit(1.5, "A statement dropped", (_dropped(program, statement),))
    if isinstance(statement, _JUMPS):
        yield from (becomes(1, f"A jump to `{new}`", new) for new in ("break", "continue"))
        for other in program.all_nodes:
            if isinstance(other, ast.Return) and parts.can_see(statement, other):
                yield becomes(2.5, "Another `return`", program.text(other))
    if isinstance(statement, ast.If):
        if not statement.orelse and statement.body[0].lineno > statement.lineno:
            body = [line for inner in statement.body for line in _lines(program, inner)]
            yield Edit(2, "A condition dropped", (Splice(*extent, _indented(indent, body)),))
            yield becomes(2.5, "`if` to `while`", f"while{text[2:]}")
        yield becomes(2.5, "`if` to `elif`", f"el{text}")
        for branch in statement.orelse[:1]:
            if (own := program.text(branch)).startswith("elif"):
                yield Edit(2, "`elif` to `if`", (program.replacing(branch, own[2:]),))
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
    if len(lines := _lines(program, statement)) <= _LONGEST:
        for cost, test in new_conditions(program, parts, statement):
            guarded = [f"if {test}:", *(_step(indent) + line for line in lines)]
            yield Edit(
                cost + 1.5, "A condition added", (Splice(*extent, _indented(indent, guarded)),)
            )


def _moved(program: Program, parts: Parts, statement: ast.stmt, gaps: list[Gap]) -> Iterator[Edit]:
    start, end = _extent(program, statement)
    lines, dropped = _lines(program, statement), _dropped(program, statement)
    for gap in (
        gap for gap in gaps if not start < gap.offset < end and gap.beside is not statement
    ):
        distance = min(abs(program.line_at(gap.offset) - statement.lineno) / 10, 1)
        yield Edit(2 + distance, "A statement moved", (dropped, _inserted(gap, lines)))
        # A test that moves out of a loop, or into one, is about another variable there.
        if program.parent[gap.beside] is not program.parent[statement]:
            for renamed in _renamings(program, parts, statement):
                yield Edit(5 + distance, "A statement moved", (dropped, _inserted(gap, renamed)))


def _renamings(program: Program, parts: Parts, statement: ast.stmt) -> Iterator[list[str]]:
    """Its lines, with one variable put for another throughout."""
    start, end = _extent(program, statement)
    names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
    indent, values = program.lines[statement.lineno - 1][: statement.col_offset], parts.values(
        statement
    )
    for old in (value for value in values if any(name.id == value for name in names)):
        for new in (value for value in values if value != old):
            spans = (program.span(name) for name in names if name.id == old)
            splices = tuple(Splice(first - start, last - start, new) for first, last in spans)
            text = Edit(0, "", splices).applied(program.source[start:end])
            yield [line.removeprefix(indent) for line in text.splitlines()]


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
        if len(lines := _lines(program, other)) <= _LONGEST and parts.can_see(here, other):
            yield 3.5, added, lines
            if other in own and len(lines) <= 2:
                yield from ((5.5, added, new) for new in _renamings(program, parts, other))
    values = parts.values(here)
    for name in parts.containers(here):
        yield from ((4.5, added, [f"{name}.{call}()"]) for call in ("pop", "reverse", "clear"))
        for value in values:
            yield from ((4.5, added, [f"{name}.{call}({value})"]) for call in ("add", "remove"))
    for call in (other.value for other in own if isinstance(other, ast.Expr)):
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute) and call.args:
            owner, argument = program.text(call.func.value), program.text(call.args[0])
            for form in _FOLLOW_UPS.get(call.func.attr, ()):
                yield 3, added, [form.format(owner=owner, argument=argument)]
    if not _is_in_loop(program, here):
        return
    yield from ((3, f"`{jump}` added", [jump]) for jump in ("break", "continue"))
    targets = {program.text(t): t for s in own if isinstance(s, ast.Assign) for t in s.targets}
    # A parameter such as a bound is updated too, and a record has fields that nothing set yet.
    fields = [f"{t.split('.')[0]}.{a}" for t in _fields(program, own) for a in parts.attributes]
    for target in dict.fromkeys([*values, *(t for t in targets if "," not in t), *fields]):
        for value in (value for value in values if value != target):
            yield 5 if target not in fields else 6, added, [f"{target} = {value}"]
            for pick in ("max", "min") if target in values else ():
                yield 5, added, [f"{target} = {pick}({target}, {value})"]
    for cost, test in new_conditions(program, parts, here):
        for jump in ("continue", "break"):
            yield cost + 0.5, "A condition added", [f"if {test}:", _step(gap.indent) + jump]


def _fields(program: Program, statements: list[ast.stmt]) -> list[str]:
    nodes = [node for statement in statements for node in ast.walk(statement)]
    stored = (n for n in nodes if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store))
    return list(map(program.text, stored))


def _is_in_loop(program: Program, node: ast.AST) -> bool:
    while not isinstance(node := program.parent[node], Function):
        if isinstance(node, _LOOPS):
            return True
    return False


def _fresh_defaults(program: Program, function: Function, gaps: list[Gap]) -> Iterator[Edit]:
    """A default that is a collection is made once, and so is shared by every call."""
    arguments = function.args
    start = next((gap for gap in gaps if not _is_docstring(gap)), None)
    for argument, default in zip(arguments.args[::-1], arguments.defaults[::-1]):
        if start and isinstance(default, (ast.List, ast.Dict, ast.Set, ast.Call)):
            name, step = argument.arg, _step(start.indent)
            lines = [f"if {name} is None:", f"{step}{name} = {program.text(default)}"]
            splices = program.replacing(default, "None"), _inserted(start, lines)
            yield Edit(1, "A default made afresh", splices)


def _is_docstring(gap: Gap) -> bool:
    is_text = isinstance(gap.beside, ast.Expr) and isinstance(gap.beside.value, ast.Constant)
    return is_text and gap.is_first
