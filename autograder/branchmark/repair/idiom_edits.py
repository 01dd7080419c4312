"""Edits for Python's own traps: state that outlives a call, shared lists, and tuples that tie."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from branchmark.repair.lines import Gap, dropped, gaps_in, inserted, step
from branchmark.repair.parts import Parts
from branchmark.repair.program import Edit, Function, Program, Splice, name_called

_COLLECTIONS = (ast.List, ast.Dict, ast.Set, ast.Call)


def idiom_edits(program: Program, parts: Parts) -> Iterator[Edit]:
    for function in program.functions:
        gaps = list(gaps_in(program, function))
        if start := next((gap for gap in gaps if gap.is_start), None):
            yield from _fresh_defaults(program, function, start)
            yield from _cleared_globals(program, start)
            yield from _tie_breaks(program, parts, function, start)
        for gap in gaps:
            yield from _unshared(program, gap)


def _fresh_defaults(program: Program, function: Function, start: Gap) -> Iterator[Edit]:
    """A default that is a collection is made once, and so is shared by every call."""
    arguments = function.args
    for argument, default in zip(arguments.args[::-1], arguments.defaults[::-1]):
        if isinstance(default, _COLLECTIONS):
            name = argument.arg
            lines = [f"if {name} is None:", f"{step(start.indent)}{name} = {program.text(default)}"]
            splices = program.replacing(default, "None"), inserted(start, lines)
            yield Edit(1, "A default made afresh", splices)
            # Its own calls may have relied on the sharing.
            ends = [
                max(program.span(given)[1] for given in [*call.args, *call.keywords])
                for call in ast.walk(function)
                if isinstance(call, ast.Call) and name_called(call) == function.name and call.args
            ]
            passed = (Splice(end, end, f", {name}={name}") for end in ends)
            yield Edit(1, "A default made afresh", (*splices, *passed))


def _cleared_globals(program: Program, start: Gap) -> Iterator[Edit]:
    for statement in program.statements:
        match statement:
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value):
                if isinstance(value, _COLLECTIONS):
                    yield Edit(1.25, "A global cleared", (inserted(start, [f"{name}.clear()"]),))


def _tie_breaks(program: Program, parts: Parts, function: Function, start: Gap) -> Iterator[Edit]:
    """Tuples that tie are compared by what comes next, so a count goes there."""
    pushed: list[ast.expr] = []
    others: list[ast.expr] = []
    popped: list[ast.expr] = []
    for node in ast.walk(function):
        match node:
            case ast.Call(args=[*_, ast.Tuple() as entry]) if name_called(node) in (
                "heappush",
                "put",
            ):
                pushed.append(entry)
            case ast.List([ast.Tuple() as entry]):
                others.append(entry)
            case ast.Assign([ast.Tuple() as entry], ast.Call() as call):
                popped += [entry] * (name_called(call) in ("heappop", "get"))
    sizes = {len(_items(entry)) for entry in pushed}
    if (
        not popped
        or len(sizes) != 1
        or "tie" in {*parts.variables(start.beside), *program.global_names}
    ):
        return
    pushed += [entry for entry in others if len(_items(entry)) in sizes]
    texts = [(entry, "next(tie), ") for entry in pushed] + [(entry, "_, ") for entry in popped]
    seconds = [
        (program.span(item)[0], text) for entry, text in texts for item in _items(entry)[1:2]
    ]
    lines = ["import itertools"] * ("itertools" not in program.global_names)
    counter = inserted(start, [*lines, "tie = itertools.count()"])
    yield Edit(1.5, "A tie-break added", (counter, *(Splice(at, at, text) for at, text in seconds)))


def _items(entry: ast.expr) -> list[ast.expr]:
    return entry.elts if isinstance(entry, ast.Tuple) else []


def _unshared(program: Program, gap: Gap) -> Iterator[Edit]:
    """A list that is appended to, and then handed on, is one list for all who get it."""
    match gap.beside:
        case ast.Expr(
            ast.Call(ast.Attribute(ast.Name(name), "append"), [item])
        ) if not gap.is_first:
            block = ast.iter_child_nodes(program.parent[gap.beside])
            later = [n for n in block if isinstance(n, ast.stmt) and n.lineno > gap.beside.lineno]
            uses = [
                program.replacing(node, f"{name} + [{program.text(item)}]")
                for node in program.nodes(later)
                if isinstance(node, ast.Name) and node.id == name
            ]
            if uses:
                yield Edit(2, "A new list for `append`", (dropped(program, gap.beside), *uses))
