"""Starts a course, and the starter assignment. Nothing is ever overwritten."""

from __future__ import annotations

import keyword
import re
import secrets
from pathlib import Path

from branchmark.build.generated import generate
from branchmark.course import Assignment, Course, load_course
from branchmark.course.model import files_under
from branchmark.course.settings import FORMAT
from branchmark.course.staff_code import is_taken
from branchmark.errors import UsageError

_STARTER = Path(__file__).with_name("starter")
_COURSE_FILES = Path(__file__).with_name("course_files")
_CONTENT = ("assignments", "reference", "student_templates")

_COURSE_TOML = """\
format = {format}

# Keep this file, reference/ and assignments/ away from students.
# The seed picks the hidden cases, so changing it can change marks.
seed = "{seed}"

# The Python that runs students' code, here and on Gradescope, whose own is 3.10.
# python = "3.12"
"""


def empty_course(folder: Path) -> Course:
    """With a secret seed of its own, a Makefile and a README."""
    if folder.exists() and (not folder.is_dir() or set(folder.iterdir()) - {folder / ".git"}):
        raise UsageError(f"{folder} already exists and is not an empty folder")
    for path in _COURSE_FILES.glob("*.template"):
        name = path.stem.replace("gitignore", ".gitignore")
        write_new(folder / name, path.read_bytes().replace(b"\r\n", b"\n"))
    settings = _COURSE_TOML.format(format=FORMAT, seed=secrets.token_hex(16))
    write_new(folder / "course.toml", settings.encode())
    return load_course(folder)


def copy_course(source: Course, folder: Path) -> Course:
    """A copy of `source` with a secret seed of its own."""
    files = {name: files_under(source.root / name) for name in _CONTENT}
    course = empty_course(folder)
    for name in _CONTENT:
        for inside, path in files[name].items():
            write_new(folder / name / inside, path.read_bytes())
    return course


def places_for(course: Course, id: str) -> tuple[Path, Path]:
    """A new assignment's folder and reference. Refuses an id that cannot be used."""
    if not re.fullmatch(r"[a-z][a-z0-9_]*", id) or keyword.iskeyword(id):
        raise UsageError(f"{id!r} cannot be an id: use lower-case letters, digits and _")
    if is_taken(id):
        raise UsageError(f"{id!r} cannot be an id: {id}.py would clash with another module")
    folder = course.root / "assignments" / id
    reference = course.root / "reference" / f"{id}.py"
    for path in (folder, reference, course.root / "student_templates" / f"{id}.py"):
        if path.exists():
            raise UsageError(f"{path} already exists")
    return folder, reference


def add_assignment(course: Course, id: str) -> Assignment:
    folder, reference = places_for(course, id)
    for path in _STARTER.rglob("*.template"):
        name = path.relative_to(_STARTER).with_suffix("")
        text = path.read_text(encoding="utf-8").replace("$id", id)
        text = text.replace("$title", id.replace("_", " ").capitalize())
        write_new(reference if name == Path("reference.py") else folder / name, text.encode())
    assignment = course.assignment(id)
    generate(assignment)
    return assignment


def write_new(path: Path, data: bytes) -> None:
    """Makes a new file, which is writable even where the installed one is not."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
