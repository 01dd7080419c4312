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
from branchmark.intake.archives import is_archive, is_named_as_archive, unpack
from branchmark.intake.choosing import (
    candidates,
    explain_missing,
    files_in,
    names,
    rank_notebooks,
    rivals,
)
from branchmark.intake.limits import (
    ENVIRONMENT_MARKER,
    MAX_SOURCE_MEGABYTES,
    Refused,
    Room,
    SizeLimits,
    Unopenable,
    is_clutter,
    quoted,
)
from branchmark.intake.notebooks import files_of, is_notebook
from branchmark.text_files import read_text

MAX_NESTED_ZIPS = 4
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
        # The archives and notebooks that could not be read, and why.
        self.unopened: dict[Path, str] = {}
        self.notes: list[str] = []

    def take(self, given: Path) -> Submission:
        if given.is_dir():
            self._copy_folder(given, Path())
        elif is_archive(given):
            self._unpack(given, Path())
        elif is_notebook(given):
            self._copy_file(given, Path(given.name))
        else:
            self._copy_file(given, Path(self.filename))
            if given.name != self.filename:
                self.notes.append(f"Graded {quoted(given.name)} as {self.filename}.")
        self._open_inner_archives()
        if self.links:
            self.notes.append(f"Links are not followed: {names(Path(), self.links)}.")
        if not self._has_work() and (notebook := self._take_notebook()):
            return notebook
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

    def _has_work(self) -> bool:
        found = candidates(self.folder, self.filename, self.starter)
        return bool(found) and not found[0][0].is_starter

    def _open_inner_archives(self) -> None:
        """Only while the student's work has not been found: an archive may be data, or the kit."""
        for level in range(MAX_NESTED_ZIPS + 1):
            archives = list(filter(is_named_as_archive, files_in(self.folder)))
            if not archives or self._has_work():
                return
            if level == MAX_NESTED_ZIPS:
                raise Refused(f"its archives nest more deeply than the limit of {MAX_NESTED_ZIPS}")
            for path in archives:
                # It becomes a folder of the same name, so that messages can name it.
                with tempfile.TemporaryDirectory("-archive") as aside:
                    self._unpack(Path(shutil.move(path, aside)), path.relative_to(self.folder))

    def _unpack(self, archive: Path, inside: Path) -> None:
        try:
            links = unpack(archive, self.folder / inside, self.room)
        except Unopenable as error:
            # Half of a damaged archive is not the work that was sent.
            shutil.rmtree(self.folder / inside, ignore_errors=True)
            self.folder.mkdir(exist_ok=True)
            self.unopened[inside if inside.name else Path(archive.name)] = str(error)
        else:
            self.links += [inside / link for link in links]

    def _take_notebook(self) -> Submission | None:
        found = {}
        for path in filter(is_notebook, files_in(self.folder)):
            try:
                found[path] = files_of(path, self.filename)
            except Unopenable as error:
                self.unopened[path.relative_to(self.folder)] = str(error)
        code = {path: files[self.filename] for path, files in found.items()}
        ranked = rank_notebooks(code, self.filename, self.starter)
        if not ranked:
            return None
        best, path = ranked[0]
        others = [(standing, other) for standing, other in ranked if found[other] != found[path]]
        if equals := [other for standing, other in others if standing == best]:
            return self._ambiguous([path, *equals])
        self.notes.append(
            f"Graded the code of the notebook {names(self.folder, [path])} as {self.filename}."
            " Line numbers count through its code cells."
        )
        if others:
            self.notes.append(f"Not graded: {names(self.folder, [other for _, other in others])}.")
        for name, text in found[path].items():
            shutil.rmtree(path.with_name(name), ignore_errors=True)
            path.with_name(name).write_bytes(text.encode())
        return self._ready(path.with_name(self.filename))

    def _ambiguous(self, paths: list[Path]) -> Submission:
        problem = f"{names(self.folder, paths)} differ, and each could be {self.filename}."
        return Submission(None, f"{problem} Submit only the one to be graded.", self.notes)

    def _choose(self) -> Submission:
        folder, filename, notes = self.folder, self.filename, self.notes
        found = candidates(folder, filename, self.starter)
        unopened = [f"{quoted(path)} was refused: {why}." for path, why in self.unopened.items()]
        if unopened and not found:
            advice = f"Submit {filename} itself, or in a .zip or .tar.gz."
            return Submission(None, " ".join([*unopened[:5], advice]), notes)
        if not found:
            return Submission(None, explain_missing(folder, filename), notes)
        notes += unopened[:5]
        (best, path), others = found[0], rivals(found)
        if equals := [other for standing, other in others if standing == best]:
            return self._ambiguous([path, *equals])
        if path != folder / filename:
            notes.append(f"Graded {names(folder, [path])} as {filename}.")
        if others:
            notes.append(f"Not graded: {names(folder, [other for _, other in others])}.")
        if path.with_name(filename).is_dir():
            shutil.rmtree(path.with_name(filename))
        return self._ready(path.replace(path.with_name(filename)))

    def _ready(self, path: Path) -> Submission:
        if path.stat().st_size > MAX_SOURCE_MEGABYTES << 20:
            raise Refused(f"{path.name} is larger than the limit of {MAX_SOURCE_MEGABYTES} MB")
        for module in filter(Path.is_file, path.parent.rglob("*.py")):
            _save_for_python(module)
        return Submission(path, notes=self.notes)


def _save_for_python(path: Path) -> None:
    path.write_bytes(_DECLARED.sub(r"\1utf-8", read_text(path)).encode())
