"""The names, values and conditions of the student's own code, from which edits are made."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable, Iterator
from functools import cache, wraps
from typing import Any, TypeVar

from branchmark.repair.program import Function, Program

_LONGEST_PART = 60
_COMPOUND = (ast.BinOp, ast.Subscript, ast.Attribute, ast.Call, ast.UnaryOp, ast.Tuple, ast.IfExp)

T = TypeVar("T")


def _once_a_scope(method: Callable[[Parts, ast.AST], T]) -> Callable[[Parts, ast.AST], T]:
    @wraps(method)
    def remembered(parts: Parts, node: ast.AST) -> T:
        key = method, *parts.program.scopes_of(node)
        if key not in parts.known:
            parts.known[key] = method(parts, node)
        found: T = parts.known[key]
        return found

    return remembered


class Parts:
    """Unless it is `thorough`, the edits that pair every part with every other are not made."""

    def __init__(self, program: Program, thorough: bool = True) -> None:
        self.program, self.thorough = program, thorough
        self.known: dict[object, Any] = {}
        self._own = cache(self._nodes_of)
        self._variables = cache(self._variables_of)
        nodes = program.all_nodes
        self.attributes = _distinct(n.attr for n in nodes if isinstance(n, ast.Attribute))
        self.fields = _distinct(
            n.attr for n in nodes if isinstance(n, ast.Attribute) and isinstance(n.ctx, ast.Store)
        )
        self.strings = _distinct(
            program.text(n) for n in nodes if isinstance(n, ast.Constant) and type(n.value) is str
        )
        # Names that are called, or whose methods are, stand for other things than numbers do.
        self.called = {
            n.func.id for n in nodes if isinstance(n, ast.Call) and isinstance(n.func, ast.Name)
        }
        self.holders = {n.id for n in map(_looked_into, nodes) if isinstance(n, ast.Name)}
        self.searched = {
            program.text(n.comparators[-1])
            for n in nodes
            if isinstance(n, ast.Compare) and isinstance(n.ops[-1], (ast.In, ast.NotIn))
        }
        self.numbers = _distinct(
            program.text(n) for n in nodes if isinstance(n, ast.Constant) and type(n.value) is int
        )
        self._operands = {
            name.id
            for n in filter(_is_arithmetic, nodes)
            for name in ast.iter_child_nodes(n)
            if isinstance(name, ast.Name)
        }
        # What is given a value and never read was likely meant to be used.
        read = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
        bound = {name for function in program.functions for name in self._variables(function)}
        self.unread = {name for name in bound - read if not name.startswith("_")}
        spellings = ("inf", "INF", "Inf", "INFINITY", "infinity")
        known = [name for name in spellings if name in program.global_names]
        known += ["math.inf"] * ("math" in program.global_names)
        self.infinity = [*known, 'float("inf")'][0]

    @_once_a_scope
    def variables(self, node: ast.AST) -> list[str]:
        """The local names that this node can see."""
        return _distinct(
            n for scope in self.program.scopes_of(node) for n in self._variables(scope)
        )

    @_once_a_scope
    def parameters(self, node: ast.AST) -> list[str]:
        return [arg.arg for scope in self.program.scopes_of(node) for arg in scope.args.args]

    @_once_a_scope
    def calls(self, node: ast.AST) -> list[str]:
        """The function's own calls, about other variables; and of a parameter that it ignores."""
        program, variables = self.program, self.variables(node)
        given = [name for name in self.parameters(node) if name in self.unread]
        made = [f"{name}({other})" for name in given for other in variables if other != name]
        for call in self.expressions(node):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in variables:
                olds = [name for given in call.args for name in names_in(given)]
                others = [name for name in variables if name not in self.called]
                made += [program.renamed(call, {old: new}) for old in olds[:2] for new in others]
        return _distinct(made)

    @_once_a_scope
    def values(self, node: ast.AST) -> list[str]:
        """The variables that are neither called nor looked into."""
        return [n for n in self.variables(node) if n not in self.called | self.holders]

    @_once_a_scope
    def containers(self, node: ast.AST) -> list[str]:
        return [name for name in self.variables(node) if name in self.holders]

    @_once_a_scope
    def expressions(self, node: ast.AST) -> list[ast.expr]:
        """The short compound expressions of the same function, one for each text."""
        found = (
            other
            for other in self._around(node)
            if isinstance(other, _COMPOUND)
            and not isinstance(getattr(other, "ctx", None), ast.Del)
            and getattr(self.program.parent[other], "func", None) is not other
            and not isinstance(self.program.parent[other], ast.Expr)
        )
        return self._short(found)

    @_once_a_scope
    def conditions(self, node: ast.AST) -> list[ast.expr]:
        """What any function of the program tests, as far as this node can see its names."""
        tests: list[ast.expr] = []
        for other in self.program.all_nodes:
            if isinstance(other, (ast.If, ast.While, ast.IfExp)):
                tests += other.test.values if isinstance(other.test, ast.BoolOp) else [other.test]
        return [test for test in self._short(tests) if self.can_see(node, test)]

    def is_number(self, node: ast.expr) -> bool:
        """A guess, from how it is used."""
        return _is_arithmetic(node) or (isinstance(node, ast.Name) and node.id in self._operands)

    def can_see(self, node: ast.AST, other: ast.AST) -> bool:
        """Whether the local names that `other` reads mean something where `node` is."""
        names = [part for part in ast.walk(other) if isinstance(part, ast.Name)]
        bound = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        needed = {name.id for name in names} & set(self.variables(other)) - bound
        return needed <= set(self.variables(node))

    def _short(self, nodes: Iterable[ast.expr]) -> list[ast.expr]:
        by_text = {self.program.text(node): node for node in nodes}
        return [n for text, n in by_text.items() if len(text) <= _LONGEST_PART and "\n" not in text]

    def _around(self, node: ast.AST) -> list[ast.AST]:
        return [other for scope in self.program.scopes_of(node)[:1] for other in self._own(scope)]

    def _nodes_of(self, scope: Function) -> list[ast.AST]:
        nodes = self.program.nodes([scope.args, *scope.body])
        return [node for node in nodes if self.program.scopes_of(node)[:1] == [scope]]

    def _variables_of(self, scope: Function) -> list[str]:
        return _distinct(_bound(self._own(scope)))


def names_in(node: ast.AST, use: type = ast.expr_context) -> list[str]:
    names = (part for part in ast.walk(node) if isinstance(part, ast.Name))
    return _distinct(name.id for name in names if isinstance(name.ctx, use))


def _is_arithmetic(node: ast.AST) -> bool:
    operator = node.ops[0] if isinstance(node, ast.Compare) else getattr(node, "op", None)
    return isinstance(operator, (ast.Mult, ast.Div, ast.USub, ast.Lt, ast.LtE, ast.Gt, ast.GtE))


def _looked_into(node: ast.AST) -> ast.expr | None:
    if isinstance(node, ast.Compare) and isinstance(node.ops[-1], (ast.In, ast.NotIn)):
        return node.comparators[-1]
    return node.value if isinstance(node, (ast.Attribute, ast.Subscript)) else None


def _bound(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.arg):
            yield node.arg
        elif isinstance(node, Function):
            yield node.name
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id


def _distinct(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))
