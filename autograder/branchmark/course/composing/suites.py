"""The tests of the questions on loan, under the homework's numbers and names."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Mapping
from typing import Any

from branchmark.course.code import Block, reach, read_blocks
from branchmark.course.composing.loans import Loan
from branchmark.course.composing.statements import Edit, Namespace, read_statements, rewritten
from branchmark.course.model import Assignment


def _stated(block: Block, *decorators: str) -> Any:
    """The node of the first argument of one of these decorators, or None."""
    calls = [d for d in getattr(block.node, "decorator_list", ()) if isinstance(d, ast.Call)]
    return next((call.args[0] for call in calls if ast.unparse(call.func) in decorators), None)


def _tests(blocks: list[Block]) -> Iterator[tuple[int, Block]]:
    """Each with its question. One with no number, for a leaderboard, goes with the one before."""
    question = 0
    for block in blocks:
        if isinstance(block.node, ast.FunctionDef) and block.node.name.startswith("test"):
            if number := _stated(block, "number"):
                question = int(number.value.partition(".")[0])
            yield question, block


def weights_of(source: Assignment) -> dict[int, list[float]]:
    """Of each bundled question's tests that carry points, without running the suites."""
    weights: dict[int, list[float]] = {}
    for suite in source.suites().values():
        for question, block in _tests(list(read_blocks(suite))):
            if (weight := _stated(block, "weight", "partial_credit")) and weight.value:
                weights.setdefault(question, []).append(weight.value)
    return weights


class LentSuite:
    def __init__(self, loan: Loan, suite: str) -> None:
        self.loan = loan
        blocks = read_statements(loan.source.folder / f"test_{suite}.py")
        tests = [block for question, block in _tests(blocks) if question in loan.numbers]
        wanted = reach(blocks, [name for block in tests for name in block.defines])
        self.blocks = [block for block in blocks if block.defines & wanted]
        self._references = {
            name
            for block in self.blocks
            if _loads_reference(getattr(block.node, "value", None))
            for name in block.defines
        }

    def taken_from_reference(self) -> set[str]:
        nodes = (node for block in self.blocks for node in ast.walk(block.node))
        return {
            n.attr for n in nodes if isinstance(n, ast.Attribute) and self._is_reference(n.value)
        }

    def _is_reference(self, node: ast.expr) -> bool:
        return _loads_reference(node) or getattr(node, "id", "") in self._references

    def fitted(self, namespace: Namespace, in_reference: Mapping[str, str]) -> list[Block]:
        names, _ = namespace.admit(self.blocks, self.loan.source.id, {}, ())
        names = {old: new for old, new in self.loan.names.items() if old not in names} | names
        return [rewritten(b, names, list(self._edits(b, in_reference))) for b in self.blocks]

    def _edits(self, block: Block, in_reference: Mapping[str, str]) -> Iterator[Edit]:
        functions = self.loan.names
        if number := _stated(block, "number"):
            question, _, place = number.value.partition(".")
            yield number, number.value, f"{self.loan.numbers[int(question)]}.{place}"
            # A test's title starts with its function's name.
            title = block.node.body[0].value  # type: ignore[attr-defined]
            for old, new in functions.items():
                if isinstance(title, ast.Constant) and str(title.value).startswith(old):
                    yield title, f'"""{old}', f'"""{new}'
        for node in ast.walk(block.node):
            if isinstance(node, ast.Constant) and node.value in functions:
                yield node, str(node.value), functions[str(node.value)]
            elif isinstance(node, ast.Attribute) and self._is_reference(node.value):
                yield node, node.attr, in_reference[node.attr]


def _loads_reference(node: object) -> bool:
    return isinstance(node, ast.Call) and ast.unparse(node.func) == "load_reference"
