"""What kind of statement stands at each 'file.py:line' of a student's code."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Mapping

_LOOPS = (ast.For, ast.While)
_ASSIGNMENTS = (ast.Assign, ast.AugAssign, ast.AnnAssign)
_MOST_QUOTED = 70


class Statement:
    """A simple statement, or the head of a compound one. `if a: b` on one line is one of these."""

    def __init__(self, file: str, node: ast.stmt, parent: Statement | None) -> None:
        self.node, self.parent, self.where = node, parent, f"{file}:{node.lineno}"
        self.is_loop = isinstance(node, _LOOPS)
        self.is_test = isinstance(node, ast.If)
        self.is_break = isinstance(node, ast.Break)

    def _parts(self) -> Iterator[ast.AST]:
        for child in ast.iter_child_nodes(self.node):
            if not isinstance(child, ast.stmt) or child.lineno == self.node.lineno:
                yield from ast.walk(child)

    def _names(self, use: type) -> set[str]:
        names = (part for part in self._parts() if isinstance(part, ast.Name))
        return {name.id for name in names if isinstance(name.ctx, use)}

    @property
    def reads(self) -> set[str]:
        return self._names(ast.Load)

    @property
    def assigns(self) -> set[str]:
        return self._names(ast.Store)

    @property
    def calls(self) -> set[str]:
        called = (part.func for part in self._parts() if isinstance(part, ast.Call))
        return {getattr(each, "id", None) or getattr(each, "attr", "") for each in called}

    @property
    def calculates(self) -> bool:
        is_sum = isinstance(self.node, ast.AugAssign) or "sum" in self.calls
        return is_sum or any(isinstance(part, ast.BinOp) for part in self._parts())

    @property
    def formula(self) -> str:
        """Where its arithmetic is, since a statement may take several lines."""
        lines = [part.lineno for part in self._parts() if isinstance(part, ast.BinOp)]
        return f"{self.where.rpartition(':')[0]}:{min(lines, default=self.node.lineno)}"

    @property
    def chooses(self) -> bool:
        """Whether it holds `a if b else c`, so that what it does rests on more than numbers."""
        return any(isinstance(part, ast.IfExp) for part in self._parts())

    @property
    def guards(self) -> set[str]:
        """The names that the body of an `if` assigns."""
        body = self.node.body if isinstance(self.node, ast.If) else []
        names = (part for inner in body for part in ast.walk(inner) if isinstance(part, ast.Name))
        return {name.id for name in names if isinstance(name.ctx, ast.Store)}

    def _around(self) -> Iterator[Statement]:
        outer = self.parent
        while outer and not isinstance(outer.node, ast.FunctionDef):
            yield outer
            outer = outer.parent

    @property
    def loop(self) -> Statement | None:
        return next((outer for outer in self._around() if outer.is_loop), None)

    @property
    def guard(self) -> Statement | None:
        """The `if` that decides whether it runs, within its own loop."""
        if self.is_test:
            return self
        outer = next((o for o in self._around() if o.is_test or o.is_loop), None)
        return outer if outer and outer.is_test else None

    @property
    def can_stop_a_loop(self) -> bool:
        body = self.node.body if isinstance(self.node, ast.If) and self.loop else []
        return any(isinstance(inner, (ast.Break, ast.Return)) for inner in body)

    def __str__(self) -> str:
        text = ast.unparse(getattr(self.node, "test", self.node)).partition("\n")[0]
        return f"`{text if len(text) <= _MOST_QUOTED else text[:_MOST_QUOTED] + '…'}`"


class Listing:
    def __init__(self, sources: Mapping[str, str]) -> None:
        self._statements: dict[str, Statement] = {}
        self._constants: dict[tuple[str, str], Statement] = {}
        for file, source in sources.items():
            try:
                self._add(file, ast.parse(source), None)
            except (SyntaxError, ValueError, RecursionError, MemoryError):
                continue

    def _add(self, file: str, node: ast.AST, parent: Statement | None) -> None:
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.stmt):
                if not isinstance(child, ast.expr):
                    self._add(file, child, parent)
                continue
            statement = Statement(file, child, parent)
            if not (parent and parent.where == statement.where):
                for number in range(child.lineno, (child.end_lineno or 0) + 1):
                    self._statements[f"{file}:{number}"] = statement
            if parent is None and isinstance(child, _ASSIGNMENTS):
                self._constants |= {(file, name): statement for name in statement.assigns}
            self._add(file, child, statement)

    def at(self, where: str) -> Statement:
        """Code that cannot be parsed is taken to be `pass`, of which nothing is concluded."""
        file, _, number = where.rpartition(":")
        blank = ast.Pass(lineno=int(number) if number.isdecimal() else 0, col_offset=0)
        return self._statements.get(where) or Statement(file, blank, None)

    def constants_in(self, statement: Statement) -> list[Statement]:
        """Where the file's own constants, of those that a statement reads, are set."""
        keys = ((statement.where.rpartition(":")[0], name) for name in sorted(statement.reads))
        return [self._constants[key] for key in keys if key in self._constants]
