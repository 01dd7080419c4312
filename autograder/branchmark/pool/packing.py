"""Files that travel with a job, and the digests that say when two things are the same."""

from __future__ import annotations

import hashlib
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import branchmark
import searchlab
from branchmark.course import Assignment, load_course
from branchmark.course.model import files_under
from branchmark.sandbox import interpreter_for


def digest(*parts: str | bytes) -> str:
    total = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else part.encode("utf-8", "backslashreplace")
        total.update(len(data).to_bytes(8, "big") + data)
    return total.hexdigest()


def _digest_files(files: Iterable[tuple[str, bytes]]) -> str:
    return digest(*(part for file in sorted(files) for part in file))


def engine_identity() -> str:
    """Equal on two machines only when they would grade with the same code."""
    files = [
        (path.relative_to(folder.parent).as_posix(), path.read_bytes().replace(b"\r\n", b"\n"))
        for folder in (Path(package.__path__[0]) for package in (branchmark, searchlab))
        for path in files_under(folder).values()
        if path.suffix == ".py" and not path.is_relative_to(folder / "bundled")
    ]
    return on_this_python(f"Branchmark {branchmark.__version__} ({_digest_files(files)[:12]})")


def on_this_python(engine: str) -> str:
    return "{} on Python {}.{}".format(engine, *sys.version_info)


@dataclass(frozen=True)
class Upload:
    """What a student handed in. `alone` means one file or zip, and not a folder."""

    files: dict[str, bytes]
    alone: bool = False

    @property
    def digest(self) -> str:
        return digest(str(self.alone), _digest_files(self.files.items()))

    @contextmanager
    def unpacked(self) -> Iterator[Path]:
        """A path to give to `grade` or `open_submission`."""
        with tempfile.TemporaryDirectory("-upload") as temporary:
            folder = Path(temporary)
            _write(self.files, folder)
            yield folder / next(iter(self.files)) if self.alone else folder


@dataclass(frozen=True)
class PackedAssignment:
    """All that grading needs of a course."""

    id: str
    files: dict[str, bytes]
    # Covers the engine too, so it changes whenever a score could.
    digest: str
    # Where the course's secrets lie on the caller's machine.
    originals: tuple[Path, ...]
    # Covers the course alone.
    course_digest: str = ""

    def unpack(self) -> Assignment:
        """Writes it out once in each process, for as long as that process lives."""
        root = Path(_private_folder().name, self.digest[:16])
        if not root.exists():
            _write(self.files, root)
        return load_course(root).assignment(self.id)


def pack_assignment(assignment: Assignment) -> PackedAssignment:
    root, unused = assignment.course.root, assignment.folder / "samples" / "correct"
    paths = [
        path for path in files_under(assignment.folder).values() if not path.is_relative_to(unused)
    ]
    paths += filter(Path.is_file, [assignment.reference, assignment.template, root / "course.toml"])
    files = {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}
    # Rewording the handout is no reason to grade a class again.
    course = _digest_files(file for file in files.items() if root / file[0] != assignment.handout)
    originals = (assignment.reference, *assignment.suites().values())
    if own := assignment.original:
        originals += (own.reference, *own.suites().values(), own.course.root / "course.toml")
    whole = digest(engine_identity(), course, interpreter_for(assignment).version)
    return PackedAssignment(assignment.id, files, whole, originals, course)


@cache
def _private_folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory("-course")


def _write(files: dict[str, bytes], folder: Path) -> None:
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
