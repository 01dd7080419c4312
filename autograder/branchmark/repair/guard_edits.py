"""Edits of where the code checks a thing, and where it notes that it has met one."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Iterator
from itertools import product

from branchmark.repair.lines import Gap, dropped, gaps_in, inserted, is_in_loop, step
from branchmark.repair.parts import Parts, names_in
from branchmark.repair.program import Edit, Function, Program, Splice

_BINDS = (ast.Assign, ast.AnnAssign)
_MOST_NAMES = 5


def guard_edits(program: Program, parts: Parts) -> Iterator[Edit]:
    # Another answer in the same file may have the test that this one lacks.
    guards = [node for top in program.top for node in ast.walk(top) if _is_guard(node)]
    for function in program.functions:
        heads = [(gap, new) for gap in gaps_in(program, function) if (new := _new(program, gap))]
        own = [gap.beside for gap in gaps_in(program, function) if not gap.is_first]
        for guard, (gap, new) in product(guards, heads):
            assert isinstance(guard, ast.If)
            for lines in _guards_at(program, parts, guard, gap, new):
                added = inserted(gap, lines)
                yield Edit(
                    3.5 if guard in program.parent else 4, "An early `return` added", (added,)
                )
                if guard in own and not guard.orelse and not _is_within(program, gap, guard):
                    yield Edit(3.25, "An early `return` moved", (dropped(program, guard), added))
        for gap, new in heads:
            if is_in_loop(program, gap.beside):
                yield from _marks_at(program, parts, own, gap, new)


def _is_guard(node: ast.AST) -> bool:
    is_short = isinstance(node, ast.If) and node.body[0].end_lineno in (
        node.lineno,
        node.lineno + 1,
    )
    return is_short and isinstance(node, ast.If) and isinstance(node.body[0], ast.Return)


def _is_within(program: Program, gap: Gap, statement: ast.stmt) -> bool:
    start, end = program.span(statement)
    return start < gap.offset <= end


def _new(program: Program, gap: Gap) -> list[str]:
    """The variables that have just been given a value here."""
    holder = program.parent[gap.beside]
    if gap.is_start and isinstance(holder, Function):
        return [argument.arg for argument in holder.args.args]
    if gap.is_first:
        return names_in(holder.target) if isinstance(holder, ast.For) else []
    return names_in(gap.beside, ast.Store) if isinstance(gap.beside, _BINDS) else []


def _guards_at(
    program: Program, parts: Parts, guard: ast.If, gap: Gap, new: list[str]
) -> Iterator[list[str]]:
    """The guard as it could stand here: about another variable, or with another result."""
    returned = guard.body[0]
    assert isinstance(returned, ast.Return)
    visible = {*parts.variables(gap.beside), *program.global_names, *vars(builtins)}
    tested = [name for name in names_in(guard.test) if name not in program.global_names]
    renamings = [{}, *({old: name} for old, name in product(tested[:_MOST_NAMES], new))]
    for renaming in renamings:
        about = {renaming.get(name, name) for name in names_in(guard.test)}
        if not (about <= visible and about.intersection(new)) or _calls_a_value(guard, renaming):
            continue
        results = ["None", "[]", *new]
        for value in filter(None, [returned.value, *getattr(returned.value, "elts", [])[:1]]):
            if {renaming.get(name, name) for name in names_in(value)} <= visible:
                text = program.renamed(value, renaming)
                results = [text, *[f"{text}, None"] * (not isinstance(value, ast.Tuple)), *results]
        test = program.renamed(guard.test, renaming)
        for result in dict.fromkeys(results):
            yield [f"if {test}:", f"{step(gap.indent)}return {result}"]


def _calls_a_value(guard: ast.If, renaming: dict[str, str]) -> bool:
    """What is called, or has its method called, would hardly be swapped for a fresh variable."""
    calls = (node.func for node in ast.walk(guard.test) if isinstance(node, ast.Call))
    return any(getattr(getattr(f, "value", f), "id", "") in renaming for f in calls)


def _marks_at(
    program: Program, parts: Parts, own: list[ast.stmt], gap: Gap, new: list[str]
) -> Iterator[Edit]:
    """A thing joins a collection of those met at another time, and is skipped if it is there."""
    by_owner: dict[tuple[str, str], list[tuple[ast.stmt, ast.expr]]] = {}
    for statement in own:
        match statement:
            case ast.Expr(ast.Call(ast.Attribute(owner, verb), [value])):
                if verb in ("add", "append") and program.text(owner) in parts.searched:
                    by_owner.setdefault((program.text(owner), verb), []).append((statement, value))
    for (name, method), adds in by_owner.items():
        drops = tuple(dropped(program, statement) for statement, _ in adds)
        emptied = _emptied(program, own, name)
        items = [program.renamed(x, {a: b}) for _, x in adds for a in names_in(x) for b in new]
        for item in dict.fromkeys(items):
            skip = [f"if {item} in {name}:", f"{step(gap.indent)}continue"]
            add = [f"{name}.{method}({item})"]
            yield Edit(2.75, "A conditional `continue` added", (inserted(gap, skip),))
            for lines, more in product([skip + add, add], dict.fromkeys([(), emptied])):
                splices = (*drops, *more, inserted(gap, lines))
                yield Edit(2.75, "Added to a collection at another time", splices)


def _emptied(program: Program, own: list[ast.stmt], name: str) -> tuple[Splice, ...]:
    """Makes a collection start with nothing in it."""
    for statement in own:
        if isinstance(statement, _BINDS) and statement.value:
            target = statement.targets[0] if isinstance(statement, ast.Assign) else statement.target
            both = getattr(target, "elts", [target]), getattr(statement.value, "elts", [])
            pairs = zip(*both) if isinstance(target, ast.Tuple) else [(target, statement.value)]
            for value in (value for each, value in pairs if program.text(each) == name):
                return (program.replacing(value, "[]" if isinstance(value, ast.List) else "set()"),)
    return ()
