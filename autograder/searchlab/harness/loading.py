"""Loads a student's file one statement at a time, so that a bad line loses only itself."""

from __future__ import annotations
import __future__

import ast
import sys
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from types import CodeType, ModuleType
from typing import NamedTuple

from searchlab.harness.source import read_text


class Statement(NamedTuple):
    line: int
    code: CodeType


def compile_statements(path: Path) -> list[Statement]:
    """Raises SyntaxError if any part of the file does not parse."""
    flags = 0
    statements = []
    for node in ast.parse(read_text(path), str(path)).body:
        if isinstance(node, ast.ImportFrom) and node.module == "__future__":
            for feature in node.names:
                flags |= getattr(getattr(__future__, feature.name, None), "compiler_flag", 0)
        code = compile(ast.Module([node], []), str(path), "exec", flags, dont_inherit=True)
        statements.append(Statement(node.lineno, code))
    return statements


def new_module(path: Path) -> ModuleType:
    module = ModuleType(path.stem)
    module.__file__ = str(path)
    sys.modules[path.stem] = module
    return module


def execute(
    module: ModuleType,
    statements: list[Statement],
    skipped: Collection[int],
    announce: Callable[[int], None],
) -> Iterator[tuple[int, BaseException]]:
    """Runs the statements, and yields the line and the error of each that fails."""
    for line, code in statements:
        if line not in skipped:
            announce(line)
            try:
                exec(code, vars(module))
            except BaseException as error:
                yield line, error
