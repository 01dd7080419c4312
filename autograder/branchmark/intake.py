"""Turns a file, folder or zip into a submission."""

from __future__ import annotations

import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from branchmark.errors import UsageError


@dataclass
class Submission:
    """`path` is a private copy of the file to grade. Without one, `problem` says why."""

    path: Path | None
    problem: str = ""
    notes: list[str] = field(default_factory=list)


@contextmanager
def open_submission(given: Path, filename: str) -> Iterator[Submission]:
    if not given.exists():
        raise UsageError(f"{given} does not exist")
    with tempfile.TemporaryDirectory("-submission") as temporary:
        folder = Path(temporary)
        if given.is_dir():
            shutil.copytree(given, folder, dirs_exist_ok=True)
        elif zipfile.is_zipfile(given):
            with zipfile.ZipFile(given) as archive:
                archive.extractall(folder)
        else:
            shutil.copyfile(given, folder / filename)
        found = sorted(folder.rglob(filename), key=lambda path: len(path.parts))
        yield Submission(found[0]) if found else Submission(None, f"{filename} was not submitted.")
