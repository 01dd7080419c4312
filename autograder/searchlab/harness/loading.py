"""Loads a student's file one statement at a time, so that a bad line loses only itself."""

from __future__ import annotations
import __future__

import ast
import copy
import re
import sys
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from importlib.machinery import FileFinder, SourceFileLoader
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NamedTuple

from searchlab.harness.own_files import OwnFiles, read_text

TOP_LEVEL_ADVICE = (
    "That code runs whenever the file is loaded."
    ' Put code that tries things out under `if __name__ == "__main__":`.'
)
# Starts each cell in a file that was made from a notebook, and so is also that file's first line.
CELL = "# %% Cell {} of the notebook\n"
# Python 3.14 does not evaluate annotations, so there they may name what is not yet defined.
_DEFERRED = __future__.annotations.compiler_flag


class Statement(NamedTuple):
    line: int
    code: CodeType
    # False for a loop, a bare call and the like, which nothing else is likely to need.
    defines: bool


class _LibraryImport(Statement):
    """It is safe to try even on a line that is skipped, where another name may be what failed."""


class _HelperLoader(SourceFileLoader):
    def source_to_code(self, data: Any, path: Any, *_: Any, **__: Any) -> CodeType:  # type: ignore[override]
        return compile(read_text(Path(path)), path, "exec", dont_inherit=True)

    def exec_module(self, module: ModuleType) -> None:
        try:
            super().exec_module(module)
        except NameError:
            source = read_text(Path(self.path))
            exec(compile(source, self.path, "exec", _DEFERRED, dont_inherit=True), vars(module))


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
    for node in _parse(read_text(path), str(path)):
        if isinstance(node, SyntaxError):
            statements.append(_raising(node))
            continue
        if isinstance(node, ast.ImportFrom) and node.module == "__future__":
            for feature in node.names:
                flags |= getattr(getattr(__future__, feature.name, None), "compiler_flag", 0)
        for kind, part in _parts(node):
            statements.append(kind(node.lineno, _compile(part, str(path), flags), _defines(node)))
    return statements


def _compile(node: ast.stmt, path: str, flags: int) -> CodeType:
    code: CodeType = compile(ast.Module([node], []), path, "exec", flags, dont_inherit=True)
    return code


def _parse(source: str, path: str) -> Iterator[ast.stmt | SyntaxError]:
    """In a notebook, a cell that does not parse loses only itself."""
    if not re.match(start := CELL.format(r"\d+"), source):
        yield from ast.parse(source, path).body
        return
    before = 0
    for cell in re.split(f"^(?={start})", source, flags=re.MULTILINE):
        padded, before = "\n" * before + cell, before + cell.count("\n")
        try:
            # A notebook also allows what a file does not, such as `await` at the top.
            compile(padded, path, "exec", dont_inherit=True)
            yield from ast.parse(padded, path).body
        except SyntaxError as error:
            yield error


def _raising(error: SyntaxError) -> Statement:
    place = error.filename, error.lineno, None, None
    code = compile(f"raise SyntaxError({error.msg!r}, {place!r})", "<cell>", "exec")
    return Statement(error.lineno or 1, code, True)


def _parts(node: ast.stmt) -> Iterator[tuple[type[Statement], ast.stmt]]:
    """Splits `import numpy, heapq`, so that the one does not take the other with it."""
    if not isinstance(node, (ast.Import, ast.ImportFrom)) or len(node.names) == 1:
        yield Statement, node
        return
    rest = copy.copy(node)
    rest.names = []
    for alias in node.names:
        module = alias.name if isinstance(node, ast.Import) else node.module or ""
        if module.partition(".")[0] in ("searchlab", *sys.stdlib_module_names):
            single = copy.copy(node)
            single.names = [alias]
            yield _LibraryImport, single
        else:
            rest.names.append(alias)
    if rest.names:
        yield Statement, rest


@lru_cache(maxsize=1)
def _without_annotations(source: str, path: str) -> dict[int, CodeType]:
    """By line, the statements that may hold annotations, compiled so as not to evaluate them."""
    kinds = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.AnnAssign)
    nodes = [node for node in _parse(source, path) if isinstance(node, kinds)]
    return {node.lineno: _compile(node, path, _DEFERRED) for node in nodes}


def _run(statement: Statement, module: ModuleType) -> None:
    try:
        exec(statement.code, vars(module))
    except NameError:
        path = statement.code.co_filename
        again = _without_annotations(read_text(Path(path)), path).get(statement.line)
        if again is None:
            raise
        exec(again, vars(module))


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
    for statement in statements:
        if statement.line not in skipped or isinstance(statement, _LibraryImport):
            announce(statement.line)
            try:
                _run(statement, module)
            except BaseException as error:
                if statement.line not in skipped:
                    yield statement.line, error
