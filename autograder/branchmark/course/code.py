"""A staff file as its top-level statements, with the names that each defines and uses."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from branchmark.errors import CourseError
from branchmark.text_files import decode


class Block(NamedTuple):
    node: ast.stmt
    # The statement, with the comments and blank lines above it.
    text: str
    defines: frozenset[str]
    uses: frozenset[str]

    @property
    def is_docstring(self) -> bool:
        return isinstance(self.node, ast.Expr) and isinstance(self.node.value, ast.Constant)

    def imports_from(self, module: str) -> list[ast.alias]:
        node = self.node
        return node.names if isinstance(node, ast.ImportFrom) and node.module == module else []


def read_blocks(path: Path) -> tuple[Block, ...]:
    try:
        return _blocks_in(path.read_bytes())
    except SyntaxError as error:
        raise CourseError(f"{path}, line {error.lineno}: {error.msg}") from error


@lru_cache(maxsize=256)
def _blocks_in(data: bytes) -> tuple[Block, ...]:
    return split_blocks(decode(data))


def split_blocks(source: str) -> tuple[Block, ...]:
    lines, start, blocks = source.split("\n"), 0, []
    for node in ast.parse(source).body:
        names = [part for part in ast.walk(node) if isinstance(part, ast.Name)]
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            defines = {node.name}
        elif isinstance(node, (ast.Import, ast.ImportFrom)):
            defines = {alias.asname or alias.name.partition(".")[0] for alias in node.names}
        else:
            defines = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        text = "".join(line + "\n" for line in lines[start : node.end_lineno])
        blocks.append(Block(node, text, frozenset(defines), frozenset(name.id for name in names)))
        start = node.end_lineno or start
    return tuple(blocks)


def reach(blocks: Iterable[Block], names: Iterable[str]) -> set[str]:
    """`names`, and every name that their definitions lead to."""
    reached, waiting = set(names), list(blocks)
    while found := [block for block in waiting if block.defines & reached]:
        waiting = [block for block in waiting if not block.defines & reached]
        reached.update(*(block.uses for block in found))
    return reached
