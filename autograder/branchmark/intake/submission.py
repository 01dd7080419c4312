"""Makes a private copy of what was sent, and finds the file to grade in it."""

from __future__ import annotations

import os
import re
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from branchmark.errors import UsageError
from branchmark.intake.choosing import candidates, explain_missing, files_in, names, rivals
from branchmark.intake.limits import (
    ENVIRONMENT_MARKER,
    Refused,
    Room,
    SizeLimits,
    is_clutter,
    quoted,
)
from branchmark.intake.zips import extract
from branchmark.text_files import read_text

MAX_NESTED_ZIPS = 4
MAX_SOURCE_MEGABYTES = 5
# An encoding that is declared in one of the first two lines.
_DECLARED = re.compile(r"\A((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+")


@dataclass
class Submission:
    """`path` is a private copy of the file to grade. Without one, `problem` says why."""

    path: Path | None
    problem: str = ""
    notes: list[str] = field(default_factory=list)


@contextmanager
def open_submission(given: Path, filename: str, stub: Path | None = None) -> Iterator[Submission]:
    """An untouched copy of `stub` is graded only if nothing else could be the student's work."""
    check_exists(given)
    starter = read_text(stub) if stub and stub.is_file() else None
    with tempfile.TemporaryDirectory("-submission") as temporary:
        try:
            submission = _Intake(Path(temporary), filename, starter).take(given)
        except Refused as refusal:
            submission = Submission(None, f"The submission was refused: {refusal}.")
        yield submission


def check_exists(given: Path) -> None:
    if not given.exists():
        raise UsageError(f"{given} does not exist")
    if not given.is_dir() and not given.is_file():
        raise UsageError(f"{given} is not a file, a folder or a zip")


class _Intake:
    def __init__(self, folder: Path, filename: str, starter: str | None) -> None:
        self.folder, self.filename, self.starter = folder, filename, starter
        self.room = Room(SizeLimits())
        self.links: list[Path] = []
        self.notes: list[str] = []

    def take(self, given: Path) -> Submission:
        if given.is_dir():
            self._copy_folder(given, Path())
        elif _is_zip(given):
            extract(given, self.folder, self.room, tidy=True)
        else:
            self._copy_file(given, Path(self.filename))
            if given.name != self.filename:
                self.notes.append(f"Graded {quoted(given.name)} as {self.filename}.")
        if self.links:
            self.notes.append(f"Links are not followed: {names(Path(), self.links)}.")
        self._open_inner_zips()
        return self._choose()

    def _copy_folder(self, source: Path, inside: Path) -> None:
        with os.scandir(source) as found:
            entries = sorted((e for e in found if not is_clutter(e.name)), key=lambda e: e.name)
        for entry in entries:
            path, relative = Path(entry.path), inside / entry.name
            if entry.is_symlink():
                self.links.append(relative)
            elif entry.is_file():
                self._copy_file(path, relative)
            elif (
                entry.is_dir() and path != self.folder and not (path / ENVIRONMENT_MARKER).exists()
            ):
                self.room.take(relative, 0)
                (self.folder / relative).mkdir()
                self._copy_folder(path, relative)

    def _copy_file(self, source: Path, inside: Path) -> None:
        self.room.take(inside, source.stat().st_size)
        shutil.copyfile(source, self.folder / inside)

    def _open_inner_zips(self) -> None:
        """Only while the student's work has not been found: a zip may be data, or the kit."""
        for level in range(MAX_NESTED_ZIPS + 1):
            found = candidates(self.folder, self.filename, self.starter)
            zips = [path for path in files_in(self.folder) if path.suffix.lower() == ".zip"]
            if not zips or (found and not found[0][0].is_starter):
                return
            if level == MAX_NESTED_ZIPS:
                raise Refused(f"its zips nest more deeply than the limit of {MAX_NESTED_ZIPS}")
            for path in zips:
                # The zip becomes a folder of the same name, so that messages can name it.
                with tempfile.TemporaryDirectory("-zip") as aside:
                    moved = Path(shutil.move(path, aside))
                    extract(moved, path, self.room, tidy=True)

    def _choose(self) -> Submission:
        folder, filename, notes = self.folder, self.filename, self.notes
        found = candidates(folder, filename, self.starter)
        if not found:
            return Submission(None, explain_missing(folder, filename), notes)
        (best, path), others = found[0], rivals(found)
        if equals := [other for standing, other in others if standing == best]:
            problem = f"{names(folder, [path, *equals])} differ, and each could be {filename}."
            return Submission(None, f"{problem} Submit only the one to be graded.", notes)
        if path.stat().st_size > MAX_SOURCE_MEGABYTES << 20:
            raise Refused(f"{filename} is larger than the limit of {MAX_SOURCE_MEGABYTES} MB")
        if path != folder / filename:
            notes.append(f"Graded {names(folder, [path])} as {filename}.")
        if others:
            notes.append(f"Not graded: {names(folder, [other for _, other in others])}.")
        if path.with_name(filename).is_dir():
            shutil.rmtree(path.with_name(filename))
        path = path.replace(path.with_name(filename))
        for module in filter(Path.is_file, path.parent.rglob("*.py")):
            _save_for_python(module)
        return Submission(path, notes=notes)


def _save_for_python(path: Path) -> None:
    path.write_bytes(_DECLARED.sub(r"\1utf-8", read_text(path)).encode())


def _is_zip(path: Path) -> bool:
    with path.open("rb") as file:
        return path.suffix.lower() == ".zip" or file.read(4) in (b"PK\3\4", b"PK\5\6")
