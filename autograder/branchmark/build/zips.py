"""Builds an assignment's two zips. The same sources always give the same bytes."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import get_args

import branchmark
from branchmark.build.freezing import freeze
from branchmark.build.handouts import student_handout
from branchmark.build.library_parts import LIBRARY, is_in_kit, is_of_lab, topics_used
from branchmark.build.page import handout_page, page_name
from branchmark.build.page.markdown import without_figure_lines
from branchmark.build.stubs import make_stub
from branchmark.build.wheels import wheels_for
from branchmark.course import Assignment
from branchmark.course.adapting import in_their_words, starter_files
from branchmark.course.model import files_under
from branchmark.course.settings import Python
from branchmark.errors import CourseError
from branchmark.suite.dry_run import Plan, survey
from searchlab.harness.own_files import with_listing
from searchlab.kit.frozen import PLACE

_HERE = Path(__file__).parent
_SCRIPTS = ("setup.sh", "run_autograder")
_TEXT = (".py", ".toml", ".md", ".txt", ".json", ".sh", ".html", ".css", ".js", ".typed", "")
# The parts of the engine that grading needs.
_HOSTED = (
    "__init__ course errors gradescope grading hosted intake judging results sandbox"
    " suite text_files topics"
)

Files = dict[str, bytes]


def build(assignment: Assignment, out: Path) -> list[Path]:
    """Returns the autograder zip and the student zip. The handout's page is written beside them."""
    kit = student_files(assignment, survey(assignment))
    contents = {
        out / f"{assignment.id}-autograder.zip": autograder_files(assignment),
        out / f"{assignment.id}-student.zip": kit,
    }
    out.mkdir(parents=True, exist_ok=True)
    for path, files in contents.items():
        path.write_bytes(_zip(files))
    (out / page_name(assignment)).write_bytes(kit[page_name(assignment)])
    return list(contents)


def autograder_files(assignment: Assignment) -> Files:
    files = {name: _read(_HERE / "files" / name) for name in _SCRIPTS}
    files["requirements.txt"] = _pins(assignment, ["hosted", *assignment.settings.requires])
    files |= _wheels(assignment, files["requirements.txt"])
    if python := assignment.course.settings.python:
        # setup.sh fetches that Python with this installer.
        files["python.txt"] = f"{python}\n".encode()
        files["installer.txt"] = _pins(assignment, ["installer"])
    files |= _folder(
        Path(branchmark.__file__).parent,
        "engine/branchmark",
        lambda path: Path(path.parts[0]).stem in _HOSTED.split(),
    )
    files |= _folder(
        assignment.folder,
        f"course/assignments/{assignment.id}",
        lambda path: path.parts[:2] != ("samples", "correct"),
    )
    for path in (assignment.reference, assignment.template, assignment.course.root / "course.toml"):
        if path.is_file():
            files[f"course/{path.relative_to(assignment.course.root).as_posix()}"] = _read(path)
    # Grading needs no lab, unless the course's own code imports it.
    has_lab = any(b"searchlab.lab" in files[name] for name in files if name.endswith(".py"))
    files |= _folder(LIBRARY, "engine/searchlab", lambda path: has_lab or not is_of_lab(path))
    return files


def student_files(assignment: Assignment, plans: list[Plan]) -> Files:
    handout = in_their_words(assignment, student_handout(assignment, plans))
    starters = starter_files(assignment) or {assignment.filename: make_stub(assignment)}
    files = {
        "README.md": without_figure_lines(handout).encode(),
        **{name: text.encode() for name, text in starters.items()},
        PLACE: freeze(assignment, plans).encode(),
    }
    files |= with_listing({name: _read(path) for name, path in assignment.public_files().items()})
    topics = topics_used(plans, [*files.values(), _read(assignment.reference)])
    files |= _folder(LIBRARY, "searchlab", lambda path: is_in_kit(path, topics))
    files |= _folder(_HERE / "files" / "kit", ".")
    files[page_name(assignment)] = handout_page(assignment, handout).encode()
    if assignment.settings.requires:
        files["requirements.txt"] = _pins(assignment, list(assignment.settings.requires))
    return files


def _wheels(assignment: Assignment, pins: bytes) -> Files:
    """With pip's own, since Ubuntu's Python may have none to put in a new environment."""
    chosen = assignment.course.settings.python
    pythons = [chosen] if chosen else get_args(Python)
    wheels = wheels_for((pins + _pins(assignment, ["pip"])).decode(), pythons)
    return {f"wheels/{path.name}": path.read_bytes() for path in wheels}


def _pins(assignment: Assignment, names: list[str]) -> bytes:
    paths = [_HERE / "pins" / f"{name}.txt" for name in names]
    for path in paths:
        if not path.is_file():
            raise CourseError(f"{assignment.id} requires {path.stem!r}, which is not an extra")
    return b"".join(map(_read, paths))


def _folder(folder: Path, inside: str, wanted: Callable[[Path], bool] = bool) -> Files:
    found = files_under(folder).items()
    return {
        Path(inside, name).as_posix(): _read(path) for name, path in found if wanted(Path(name))
    }


def _read(path: Path) -> bytes:
    data = path.read_bytes()
    is_text = path.suffix in _TEXT and b"\0" not in data
    return data.replace(b"\r\n", b"\n") if is_text else data


def _zip(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            entry = zipfile.ZipInfo(name)  # Dated 1980, whenever it is built.
            entry.create_system = 3  # Unix, so that the mode is honoured.
            entry.external_attr = (0o100755 if name in _SCRIPTS else 0o100644) << 16
            is_packed = name.endswith(".whl")
            archive.writestr(entry, data, zipfile.ZIP_STORED if is_packed else zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
