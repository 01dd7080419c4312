"""Edits within a line: a comparison, a constant, a sign, a name, an argument, a term."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from itertools import combinations, permutations

from branchmark.repair.parts import Parts
from branchmark.repair.program import Edit, Program, Splice, name_called

# A cost, a label, and the expression's new text.
Rewrite = tuple[float, str, str]

_SYMBOLS: dict[type, str] = {
    ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.Eq: "==", ast.NotEq: "!=",
    ast.In: "in", ast.NotIn: "not in", ast.Is: "is", ast.IsNot: "is not",
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%",
    ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^", ast.LShift: "<<", ast.RShift: ">>",
    ast.And: "and", ast.Or: "or",
}  # fmt: skip
# Any operator or name may stand for another of its family.
_OPERATORS = (
    "< <= > >= == !=", "in not_in", "is is_not", "+ - * / // %", "& | ^ -", "<< >>", "and or",
)  # fmt: skip
_NAMES = (
    "min max sum", "any all", "list set tuple sorted reversed", "int float round abs",
    "pop popleft", "append appendleft", "append extend", "add update", "remove discard",
    "floor ceil", "copy deepcopy", "heappush heappushpop", "nsmallest nlargest", "Stack Queue",
    "keys values items", "get pop", "MAX MIN CHANCE",
)  # fmt: skip
# These are the likeliest to be taken for each other.
_OPPOSITES = ({"+", "-"}, {"/", "//"}, {"//", "%"}, {"and", "or"}, {"==", "!="})
# A number this large is a limit that was guessed, and the next one up would be no better.
_GUESSED = 10
_ATOMS = (ast.Name, ast.Attribute, ast.Subscript, ast.Call, ast.Constant, ast.List, ast.Set)
_BINDS_TIGHTLY = (ast.BinOp, ast.UnaryOp, ast.Attribute, ast.Starred)


def expression_edits(program: Program, parts: Parts) -> Iterator[Edit]:
    for node in program.all_nodes:
        yield from _operators(program, node)
        yield from _arguments(program, parts, node)
        if isinstance(node, ast.expr):
            for cost, label, text in _rewrites(program, parts, node):
                yield Edit(cost, label, (program.replacing(node, _fitted(program, node, text)),))


def _kin(word: str, families: tuple[str, ...]) -> list[str]:
    own = [[w.replace("not_", "not ").replace("_not", " not") for w in f.split()] for f in families]
    return [other for family in own if word in family for other in family if other != word]


def _operators(program: Program, node: ast.AST) -> Iterator[Edit]:
    sides: list[tuple[ast.expr, ast.AST, ast.expr]] = []
    if isinstance(node, ast.Compare):
        sides = list(zip([node.left, *node.comparators], node.ops, node.comparators))
    elif isinstance(node, ast.BinOp):
        sides = [(node.left, node.op, node.right)]
    elif isinstance(node, ast.AugAssign):
        sides = [(node.target, node.op, node.value)]
    elif isinstance(node, ast.BoolOp):
        sides = [(left, node.op, right) for left, right in zip(node.values, node.values[1:])]
    for left, operator, right in sides:
        old, start = _SYMBOLS.get(type(operator), "?"), program.span(left)[1]
        found = re.search(re.escape(old), program.source[start : program.span(right)[0]])
        if not found:
            continue
        others = _kin(old, _OPERATORS) + [""] * isinstance(node, ast.AugAssign)
        others += {"is": ["=="], "is not": ["!="]}.get(old, [])
        for new in others:
            suffix = "=" * isinstance(node, ast.AugAssign)
            is_near = old.rstrip("=") == new.rstrip("=")
            splice = Splice(start + found.start(), start + found.end(), new)
            is_usual = {old, new} in _OPPOSITES or not isinstance(operator, ast.operator)
            cost = 0.5 if is_near else 1 if is_usual else 1.75
            yield Edit(cost, f"`{old}{suffix}` to `{new}{suffix}`", (splice,))


def _arguments(program: Program, parts: Parts, node: ast.AST) -> Iterator[Edit]:
    items: list[ast.expr] = []
    if isinstance(node, ast.Call):
        items = node.args
    elif isinstance(node, (ast.Tuple, ast.List)):
        items = node.elts
    elif isinstance(node, ast.BinOp):
        items = [node.left, node.right]
    elif isinstance(node, ast.IfExp):
        items = [node.body, node.orelse]
    for one, other in combinations(items[:8], 2):
        swap = program.replacing(one, program.text(other)), program.replacing(
            other, program.text(one)
        )
        yield Edit(1.5, "Two values swapped", swap)
    if not isinstance(node, ast.Call):
        return
    given = sorted([*node.args, *node.keywords], key=program.span)
    end = program.span(given[-1])[1] if given else program.span(node)[1] - 1
    for before, last in zip([None, *given], given):
        start = program.span(before)[1] if before else program.span(last)[0]
        if before or len(given) == 1:
            yield Edit(1.5, "An argument dropped", (Splice(start, program.span(last)[1], ""),))
    name = name_called(node)
    extras = [(1.5, "0")] * (name == "pop") + [(1.5, "reverse=True")] * name.startswith("sort")
    if name in ("max", "min", "sorted", "sort", "") and len(node.args) < 2:
        extras += [(1.5, f"key=lambda item: item[{place}]") for place in (0, 1)]
    if name in (function.name for function in program.functions):
        extras += [(3.5, variable) for variable in parts.variables(node)]
    for cost, extra in extras:
        yield Edit(cost, "An argument added", (Splice(end, end, ", " * bool(given) + extra),))


def _rewrites(program: Program, parts: Parts, node: ast.expr) -> Iterator[Rewrite]:
    parent, text = program.parent[node], program.text(node)
    is_called = getattr(parent, "func", None) is node
    if isinstance(node, (ast.Name, ast.Attribute)):
        yield from _renamed(program, parts, node, is_called)
    if is_called or isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del)):
        return
    if isinstance(node, (ast.Slice, ast.Starred)) or isinstance(parent, ast.Expr):
        return
    yield from _constants(program, parts, node)
    for child in _inner(node):
        yield 1.25, "Part of an expression dropped", _bracketed(program, child)
    if isinstance(node, ast.BoolOp) and len(node.values) > 2:
        word = f" {_SYMBOLS[type(node.op)]} "
        for kept in combinations(node.values, len(node.values) - 1):
            yield 1.5, "Part of a condition dropped", word.join(
                _bracketed(program, k) for k in kept
            )
    if isinstance(node, (ast.ListComp, ast.SetComp, ast.GeneratorExp)):
        yield from _filters(program, parts, node)
    if _is_tested(program, node):
        yield from _conditions(program, parts, node)
    elif not (isinstance(parent, ast.Attribute) or isinstance(node, (ast.Lambda, ast.Compare))):
        yield from _values(program, parts, node, text)


def _renamed(
    program: Program, parts: Parts, node: ast.Name | ast.Attribute, is_called: bool
) -> Iterator[Rewrite]:
    old = node.id if isinstance(node, ast.Name) else node.attr
    stem = program.text(node).removesuffix(old)
    for new in _kin(old, _NAMES):
        yield 1, f"`{old}` to `{new}`", stem + new
    if isinstance(node, ast.Attribute):
        others = parts.attributes
    elif is_called:
        others = [function.name for function in program.functions]
        others = [*others, *sorted(parts.called)] if old in others + parts.variables(node) else []
    else:
        others = parts.variables(node) if old in parts.variables(node) else []
        others = [name for name in others if name not in parts.called or old in parts.called]
    for new in others:
        is_alike = (new in parts.holders) == (old in parts.holders)
        yield 1.75 if is_alike and not stem else 2.75, "Another name", stem + new


def _constants(program: Program, parts: Parts, node: ast.expr) -> Iterator[Rewrite]:
    value = node.value if isinstance(node, ast.Constant) else ...
    is_empty = isinstance(node, (ast.List, ast.Tuple)) and not node.elts
    others: list[str] = []
    if type(value) is bool:
        others = [str(not value), "None"]
    elif isinstance(value, (int, float)):
        parent = program.parent[node]
        is_limit = value >= _GUESSED or isinstance(parent, ast.Slice)
        near = [*map(str, (value + 1, value - 1, 0, 1, -1, 2)), *parts.numbers]
        yield from ((2.5 if is_limit else 1.3, f"A constant to `{new}`", new) for new in near)
        others = [parts.infinity, f"-{parts.infinity}"]
        others += ["None"] * (not isinstance(parent, ast.Slice))
        if is_limit and isinstance(parent, ast.Call) and name_called(parent) == "range":
            yield 1, "A limit dropped", "10**18"
        if 1 < value < _GUESSED and value % 1 and abs(value**2 - (square := round(value**2))) < 0.1:
            yield 1, "A root written exactly", f"{square} ** 0.5"
    elif isinstance(value, str):
        others = parts.strings
    elif value is None or is_empty:
        others = ["None", "[]", "0", "True", "False", parts.infinity, f"-{parts.infinity}"]
    elif isinstance(program.parent[node], (ast.Return, ast.Tuple)):
        yield from ((2.5, f"A value to `{new}`", new) for new in ("None", "[]", "0"))
    for new in others:
        yield 1, "Another constant" if type(value) is str else f"A constant to `{new}`", new


def _inner(node: ast.expr) -> list[ast.expr]:
    """What is left when one layer of an expression is taken off."""
    if isinstance(node, ast.Call):
        owner = [node.func.value] if isinstance(node.func, ast.Attribute) else []
        return [*node.args[:3], *owner]
    if isinstance(node, (ast.Subscript, ast.Attribute)):
        return [node.value]
    if isinstance(node, (ast.BinOp, ast.BoolOp, ast.UnaryOp, ast.IfExp)):
        return [child for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]
    return []


def _values(program: Program, parts: Parts, node: ast.expr, text: str) -> Iterator[Rewrite]:
    parent, own = program.parent[node], _bracketed(program, node)
    is_variable = isinstance(node, ast.Name) and node.id in parts.variables(node)
    is_holder = isinstance(node, ast.Name) and node.id in parts.holders
    is_whole = not isinstance(parent, (ast.BinOp, ast.UnaryOp, ast.Subscript))
    is_collection = isinstance(node, (ast.List, ast.Tuple, ast.Dict, ast.Set, ast.ListComp))
    if not (is_holder or is_collection or isinstance(node, ast.Constant)):
        yield 1.5, "A sign changed", f"-{own}"
        yield from (
            (2, f"`{change}` added", f"{_summand(program, node)} {change}")
            for change in ("+ 1", "- 1")
        )
        yield from ((3.5, f"`{name}` added", f"{name}({text})") for name in ("abs", "len"))
        yield 4, "A condition negated", f"not {own}"
        yield from _terms(program, parts, node, is_whole)
    if isinstance(parent, ast.Return) and not isinstance(node, ast.Tuple):
        yield 1.5, "`x, None` for `x`", f"{text}, None"
    if is_whole and not isinstance(node, (ast.Constant, ast.Tuple)):
        cost = 4.5 if parts.is_number(node) else 2.5
        for copy in ("list({})", "set({})", "{}[::-1]", "{}.copy()", "{}[0]", "{}[1]", "{}[1:]"):
            yield cost, f"`{copy.format('x')}` for `x`", copy.format(own)
        for module in {"copy.deepcopy", "deepcopy"}:
            if module.partition(".")[0] in program.global_names:
                yield cost, "`deepcopy(x)` for `x`", f"{module}({text})"
    if not is_variable:
        yield from ((3, "Another value", name) for name in parts.variables(node))
    if not is_holder and parts.thorough:
        yield from ((4, "Another value", new) for new in _texts(program, parts.expressions(node)))
        yield from ((4.5, "Another value", call) for call in parts.calls(node))
    if isinstance(node, ast.Constant):
        yield from ((3, "Another value", f"len({name})") for name in parts.variables(node))
    if isinstance(parent, ast.Subscript) and parent.slice is node or _is_member(parent, node):
        yield from ((4, "A key widened", f"({text}, {other})") for other in parts.values(node))


def _terms(program: Program, parts: Parts, node: ast.expr, is_whole: bool) -> Iterator[Rewrite]:
    parent, own = program.parent[node], _bracketed(program, node)
    summand = _summand(program, node)
    # A term is likelier to be missing from a result than from what is only handed on.
    is_handed_on = isinstance(parent, ast.Call) and isinstance(node, ast.Name)
    for other in parts.values(node) + _texts(program, parts.expressions(node)) * parts.thorough:
        cost = (3.5 if other.isidentifier() else 4.5) + is_handed_on
        yield cost, "A factor added", f"{own} * {other}"
        for sign in "+-" if is_whole else "":
            yield cost + (sign == "-"), "A term added", f"{summand} {sign} {other}"
        for pick in ("max", "min") if isinstance(parent, ast.Assign) else ():
            yield cost, f"`{pick}` added", f"{pick}({other}, {program.text(node)})"
    if is_whole and parts.thorough:
        yield from ((4.5, "A term added", f"{summand} + {call}") for call in parts.calls(node))
        yield from (
            (4, "A divisor added", f"{own} / len({name})") for name in parts.variables(node)
        )


def _is_member(parent: ast.AST, node: ast.expr) -> bool:
    """Whether it is looked up in a collection, or is given a name, as a table's key may be."""
    if isinstance(parent, ast.Compare):
        return parent.left is node and isinstance(parent.ops[0], (ast.In, ast.NotIn))
    return isinstance(parent, ast.Assign) and isinstance(node, ast.Name)


def _is_tested(program: Program, node: ast.expr) -> bool:
    parent = program.parent[node]
    is_negated = isinstance(parent, ast.UnaryOp) and isinstance(parent.op, ast.Not)
    is_filter = isinstance(parent, ast.comprehension) and node in parent.ifs
    is_joined = isinstance(parent, ast.BoolOp)
    return getattr(parent, "test", None) is node or is_negated or is_filter or is_joined


def _conditions(program: Program, parts: Parts, node: ast.expr) -> Iterator[Rewrite]:
    own = (
        _bracketed(program, node)
        if isinstance(node, (ast.BoolOp, ast.IfExp))
        else program.text(node)
    )
    yield 1.5, "A condition negated", f"not {own}"
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
        yield 1, "`is None` for `not`", f"{program.text(node.operand)} is None"
    elif not isinstance(node, (ast.Compare, ast.BoolOp)):
        yield 1, "`is not None` added", f"{own} is not None"
    if isinstance(program.parent[node], ast.While):
        yield 2, "A limit dropped", "True"
        yield from ((2, "Another condition", name) for name in parts.variables(node))
    if getattr(program.parent[node], "test", None) is node:
        for cost, test in new_conditions(program, parts, node):
            yield cost, "Another condition", test
            yield from (
                (cost, "A condition added", f"{own} {word} {test}") for word in ("and", "or")
            )


def _filters(
    program: Program, parts: Parts, node: ast.ListComp | ast.SetComp | ast.GeneratorExp
) -> Iterator[Rewrite]:
    text, start = program.text(node), program.span(node)[0]
    for loop in node.generators:
        if len(loop.ifs) == 1:
            ends = program.span(loop.iter)[1] - start, program.span(loop.ifs[0])[1] - start
            yield 1.5, "Part of a condition dropped", text[: ends[0]] + text[ends[1] :]
    for cost, test in new_conditions(program, parts, node):
        yield cost + 1, "A condition added", f"{text[:-1]} if {test}{text[-1]}"


def new_conditions(program: Program, parts: Parts, node: ast.AST) -> Iterator[tuple[float, str]]:
    """Tests that could stand at this node, each with its cost."""
    for test in parts.conditions(node):
        yield 3, program.text(test)
        yield 3.5, f"not {_bracketed(program, test)}"
    values = parts.values(node) if parts.thorough else []
    for value in values:
        for container in parts.containers(node):
            yield from ((4.5, f"{value} {word} {container}") for word in ("in", "not in"))
        yield 5, f"{value} is None"
    for one, other in permutations(values, 2):
        cost = 4.5 if other in parts.parameters(node) else 5.5
        yield from ((cost, f"{one} {symbol} {other}") for symbol in ("<", "<=", ">="))


def _texts(program: Program, nodes: list[ast.expr]) -> list[str]:
    return [_bracketed(program, node) for node in nodes]


def _summand(program: Program, node: ast.expr) -> str:
    is_tight = isinstance(
        getattr(node, "op", None), (ast.Add, ast.Sub, ast.Mult, ast.Div, ast.USub)
    )
    return program.text(node) if is_tight else _bracketed(program, node)


def _bracketed(program: Program, node: ast.expr) -> str:
    text = program.text(node)
    is_closed = isinstance(node, _ATOMS) or (isinstance(node, ast.Tuple) and text[0] == "(")
    return text if is_closed else f"({text})"


def _fitted(program: Program, node: ast.expr, text: str) -> str:
    """Brackets new text only where its surroundings would otherwise take it apart."""
    parent = program.parent[node]
    is_owner = isinstance(parent, ast.Subscript) and parent.value is node
    is_tight = is_owner or isinstance(parent, _BINDS_TIGHTLY)
    outside = text
    while (flatter := re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "", outside)) != outside:
        outside = flatter
    if is_tight and " " in outside:
        return f"({text})"
    is_loose = not is_tight and not isinstance(parent, (ast.BoolOp, ast.Compare, ast.IfExp))
    return text[1:-1] if is_loose and not outside and _has_spare_brackets(text) else text


def _has_spare_brackets(text: str) -> bool:
    if text[:1] != "(" or "\n" in text:
        return False
    try:
        inner = ast.parse(text[1:-1], mode="eval").body
    except SyntaxError:
        return False
    return not isinstance(inner, ast.Tuple)
