"""Notices a save, and works out which functions it touched."""

from __future__ import annotations

import ast
import contextlib
import os
import threading
import time
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import TypeAlias

from searchlab.harness.own_files import OwnFiles

# A kit may be unzipped into a folder that holds much else.
MOST_FOLDERS, MOST_FILES = 30, 200
POLL_SECONDS, SETTLE_SECONDS = 0.1, 0.02
# On some disks, two saves within this many seconds get the same time.
COARSEST_CLOCK = 2.5

Sources: TypeAlias = dict[Path, bytes]


def saves_of(solution: Path, stop: threading.Event) -> Iterator[Sources]:
    """The student's Python files at first, and again whenever they change."""
    files, known, pause = _OwnSources(solution), None, 0.0
    while not stop.wait(pause):
        started = time.thread_time()
        sources = files.read()
        pause = max(POLL_SECONDS, 20 * (time.thread_time() - started))
        if sources != known:
            time.sleep(SETTLE_SECONDS)  # An editor may empty a file before it writes it.
            if files.read() == sources:
                yield (known := sources)


class _OwnSources:
    def __init__(self, solution: Path) -> None:
        self._solution, self._names = solution, OwnFiles(solution.parent)
        self._read: dict[Path, tuple[object, bytes]] = {}

    def read(self) -> Sources:
        sources = {}
        for path in islice(self._paths(), MOST_FILES):
            with contextlib.suppress(OSError):
                sources[path] = self._content(path)
        return sources

    def _paths(self) -> Iterator[Path]:
        """Only what can be imported counts, which leaves out an editor's backups."""
        yield self._solution
        for folder, inner, files in islice(os.walk(self._solution.parent), MOST_FOLDERS):
            folders = [] if "pyvenv.cfg" in files else filter(str.isidentifier, inner)
            inner[:] = sorted(name for name in folders if self._names[os.path.join(folder, name)])
            for name in sorted(files):
                is_module = name.endswith(".py") and name[:-3].isidentifier()
                if is_module and self._names[os.path.join(folder, name)]:
                    yield Path(folder, name)

    def _content(self, path: Path) -> bytes:
        """A file is opened seldom, since on Windows an editor cannot replace one that is open."""
        status = path.stat()
        stamp = status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
        is_fresh = abs(time.time() - status.st_mtime) < COARSEST_CLOCK
        if is_fresh or path not in self._read or self._read[path][0] != stamp:
            self._read[path] = stamp, path.read_bytes()
        return self._read[path][1]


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
