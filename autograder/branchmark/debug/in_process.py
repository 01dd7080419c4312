"""Runs code in this process, where nothing confines it."""

from __future__ import annotations

import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from branchmark.course import Assignment, staff_code
from branchmark.errors import UsageError
from branchmark.judging.staff_runner import SeededRunner
from branchmark.text_files import read_text
from searchlab.harness import loading
from searchlab.harness.own_files import OwnFiles
from searchlab.harness.runs import Limits

STAFF_MODULE = staff_code.MODULE


def reference_runner(assignment: Assignment) -> SeededRunner:
    load = partial(assignment.load, read_text(assignment.reference), assignment.reference)
    return SeededRunner(load, assignment.settings.limits)


@contextmanager
def unconfined(
    path: Path, function: str, limits: Limits, skipped: list[int]
) -> Iterator[SeededRunner]:
    """A student's file, with all the rights of whoever runs this. `skipped` are lines that fail."""

    def load() -> dict[str, Any]:
        loading.forget_helpers(OwnFiles(path.parent))
        module, state = loading.new_module(path), random.getstate()
        list(loading.execute(module, loading.compile_statements(path), skipped, lambda _: None))
        random.setstate(state)
        if function not in vars(module):
            raise UsageError(f"{path.name} does not define {function}")
        return vars(module)

    hidden, search_path, hooks = sys.modules.pop(path.stem, None), sys.path[:], sys.path_hooks[:]
    loading.find_helpers_in(path.parent)
    try:
        yield SeededRunner(load, limits)
    finally:
        loading.forget_helpers(OwnFiles(path.parent))
        sys.path[:], sys.path_hooks[:] = search_path, hooks
        sys.modules.pop(path.stem, None)
        if hidden:
            sys.modules[path.stem] = hidden
