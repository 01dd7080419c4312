"""Copies the bundled course, and the starter assignment. Nothing is ever overwritten."""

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
_CONTENT = ("assignments", "reference", "student_templates")

_COURSE_TOML = """\
format = {format}

# Keep this file, reference/ and assignments/ away from students.
# The seed picks the hidden cases, so changing it can change marks.
seed = "{seed}"
"""


def copy_course(source: Course, folder: Path) -> Course:
    """A copy of `source` with a secret seed of its own."""
    if folder.exists() and (not folder.is_dir() or set(folder.iterdir()) - {folder / ".git"}):
        raise UsageError(f"{folder} already exists and is not an empty folder")
    for name in _CONTENT:
        for inside, path in files_under(source.root / name).items():
            _write(folder / name / inside, path.read_bytes())
    settings = _COURSE_TOML.format(format=FORMAT, seed=secrets.token_hex(16))
    _write(folder / "course.toml", settings.encode())
    return load_course(folder)


def add_assignment(course: Course, id: str) -> Assignment:
    if not re.fullmatch(r"[a-z][a-z0-9_]*", id) or keyword.iskeyword(id):
        raise UsageError(f"{id!r} cannot be an id: use lower-case letters, digits and _")
    if is_taken(id):
        raise UsageError(f"{id!r} cannot be an id: {id}.py would clash with another module")
    folder = course.root / "assignments" / id
    reference = course.root / "reference" / f"{id}.py"
    for path in (folder, reference, course.root / "student_templates" / f"{id}.py"):
        if path.exists():
            raise UsageError(f"{path} already exists")
    for path in _STARTER.rglob("*.template"):
        name = path.relative_to(_STARTER).with_suffix("")
        text = path.read_text(encoding="utf-8").replace("$id", id)
        text = text.replace("$title", id.replace("_", " ").capitalize())
        _write(reference if name == Path("reference.py") else folder / name, text.encode())
    assignment = course.assignment(id)
    generate(assignment)
    return assignment


def _write(path: Path, data: bytes) -> None:
    """Makes a new file, which is writable even where the installed one is not."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
