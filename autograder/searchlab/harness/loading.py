"""Loads a student's file one statement at a time, so that a bad line loses only itself."""

from __future__ import annotations
import __future__

import ast
import sys
from collections.abc import Callable, Collection, Iterator
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NamedTuple

from searchlab.harness.own_files import OwnFiles, read_text


class Statement(NamedTuple):
    line: int
    code: CodeType
    # False for a loop, a bare call and the like, which nothing else is likely to need.
    defines: bool


class _HelperLoader(SourceFileLoader):
    def source_to_code(self, data: Any, path: Any, *_: Any, **__: Any) -> CodeType:  # type: ignore[override]
        return compile(read_text(Path(path)), path, "exec", dont_inherit=True)


def find_helpers_in(folder: Path) -> None:
    """Lets the student's other modules be imported, however they were saved."""

    def finder(entry: str) -> FileFinder:
        if not Path(entry).is_relative_to(folder) or "site-packages" in entry:
            raise ImportError
        return FileFinder(entry, (_HelperLoader, [".py"]))

    sys.path_hooks.insert(0, finder)
    sys.path_importer_cache.pop(str(folder), None)
    # Last, so that a stray random.py cannot hide the standard library's.
    sys.path.append(str(folder))


def forget_helpers(names: OwnFiles) -> None:
    for name, module in list(sys.modules.items()):
        loader = getattr(module, "__loader__", None)
        if isinstance(loader, _HelperLoader) and names[loader.path]:
            del sys.modules[name]


def _defines(node: ast.stmt) -> bool:
    kinds = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
    is_assignment = isinstance(node, (ast.Assign, ast.AnnAssign))
    return is_assignment or any(isinstance(part, kinds) for part in ast.walk(node))


def compile_statements(path: Path) -> list[Statement]:
    """Raises SyntaxError if any part of the file does not parse."""
    flags = 0
    statements = []
    for node in ast.parse(read_text(path), str(path)).body:
        if isinstance(node, ast.ImportFrom) and node.module == "__future__":
            for feature in node.names:
                flags |= getattr(getattr(__future__, feature.name, None), "compiler_flag", 0)
        code = compile(ast.Module([node], []), str(path), "exec", flags, dont_inherit=True)
        statements.append(Statement(node.lineno, code, _defines(node)))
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
    for line, code, _ in statements:
        if line not in skipped:
            announce(line)
            try:
                exec(code, vars(module))
            except BaseException as error:
                yield line, error
