"""Notices a save, and works out which functions it touched."""

from __future__ import annotations

import ast
import contextlib
import os
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import TypeAlias

from searchlab.harness.own_files import OwnFiles

# A kit may be unzipped into a folder that holds much else.
MOST_FOLDERS, MOST_FILES = 30, 200

Sources: TypeAlias = dict[Path, bytes]


def own_sources(solution: Path) -> Sources:
    """The student's Python files. Times are not trusted: two saves can share one."""
    names, paths = OwnFiles(solution.parent), [solution]
    for folder, inner, files in islice(os.walk(solution.parent), MOST_FOLDERS):
        if "pyvenv.cfg" in files:
            inner.clear()
        # Only what can be imported counts, which leaves out an editor's backups.
        inner[:] = sorted(n for n in inner if n.isidentifier() and names[os.path.join(folder, n)])
        modules = (name for name in files if name.endswith(".py") and name[:-3].isidentifier())
        paths += [path for name in sorted(modules) if names[str(path := Path(folder, name))]]
    sources = {}
    for path in paths[:MOST_FILES]:
        with contextlib.suppress(OSError):
            sources[path] = path.read_bytes()
    return sources


def touched(before: Sources, after: Sources, solution: Path, functions: Iterable[str]) -> set[str]:
    """Those of `functions` that changed, or that mention something that did."""
    try:
        old, new = _definitions(before[solution]), _definitions(after[solution])
    except (KeyError, SyntaxError, ValueError, RecursionError, MemoryError):
        return set(functions)
    changed = {name for name in old.keys() | new.keys() if _text(old, name) != _text(new, name)}
    if "" in changed or before | {solution: b""} != after | {solution: b""}:
        return set(functions)
    mentions = {
        name: {part.id for node in nodes for part in ast.walk(node) if isinstance(part, ast.Name)}
        for name, nodes in new.items()
    }
    while users := {name for name in new.keys() - changed if mentions[name] & changed}:
        changed |= users
    return changed.intersection(functions)


def _definitions(source: bytes) -> dict[str, list[ast.stmt]]:
    """A file's functions and classes by name. All its other statements are under ''."""
    found: dict[str, list[ast.stmt]] = {}
    for node in ast.parse(source).body:
        name = node.name if isinstance(node, (ast.FunctionDef, ast.ClassDef)) else ""
        found.setdefault(name, []).append(node)
    return found


def _text(definitions: dict[str, list[ast.stmt]], name: str) -> list[str]:
    return [ast.dump(node) for node in definitions.get(name, ())]
