"""Puts an assignment under an interface, as a copy in a private course of its own.

The copy holds all that the interface adds, so it is graded, packed and zipped like any other.
"""

from __future__ import annotations

import json
import shutil
import tempfile
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path

from branchmark.course.code import read_blocks
from branchmark.course.interfaces import (
    FILENAME,
    INSIDE,
    NONE,
    Interface,
    NamedMistake,
    Part,
    find_interface,
    interface_of,
)
from branchmark.course.model import Assignment, files_under
from branchmark.course.prose import cut_question
from branchmark.course.staff_code import PUBLIC
from branchmark.course.tables import toml_text
from branchmark.errors import CourseError, UsageError
from branchmark.text_files import read_text
from searchlab.interfaces import bridge
from searchlab.interfaces.bridge import Bridge, Entry, read_bridge
from searchlab.text import listing

STARTER, REFERENCE = "starter", "reference"


def with_interface(assignment: Assignment, name: str | None = None) -> Assignment:
    """Under the interface of this name, or else the one that its settings name, if any."""
    name = name or assignment.settings.interface or NONE
    if name.lower() == NONE or interface_of(assignment):
        return assignment
    interface = find_interface(name, (assignment.original or assignment).course.root)
    return _copied(_narrowed(assignment, interface), interface)


def bridge_of(assignment: Assignment) -> Bridge | None:
    return read_bridge(assignment.folder / PUBLIC) if interface_of(assignment) else None


def starter_files(assignment: Assignment) -> dict[str, str]:
    """The text of each file that students start from, by name. Empty without an interface."""
    files = files_under(assignment.folder / INSIDE / STARTER)
    return {name: read_text(path) for name, path in files.items()}


def solution_of(assignment: Assignment) -> Path:
    """A right submission: the reference, or under an interface, the interface's own."""
    if not interface_of(assignment):
        return assignment.reference
    if not (folder := assignment.folder / INSIDE / REFERENCE).is_dir():
        raise UsageError(f"{assignment.id}'s interface has no {REFERENCE}/, so give a submission")
    return folder


def in_their_words(assignment: Assignment, text: str) -> str:
    bridge = bridge_of(assignment)
    return bridge.reword(text) if bridge else text


def file_of(part: Part, assignment: Assignment) -> str:
    return assignment.filename if part.in_own_file else part.name


def parts_set(assignment: Assignment, interface: Interface) -> list[Part]:
    """The parts that the assignment asks for, each with only the functions that it asks for."""
    graded = set(assignment.functions)
    parts = (
        replace(part, functions=tuple(f for f in part.functions if graded.intersection(f.ours)))
        for part in interface.described.parts
    )
    return [part for part in parts if part.functions]


def _narrowed(assignment: Assignment, interface: Interface) -> Assignment:
    """Unsets the questions that the interface has no function for."""
    described, questions = interface.described, []
    for question in assignment.settings.questions:
        kept = tuple(filter(described.find, question.functions))
        if not question.by_hand:
            question = replace(question, functions=kept) if kept else replace(question, set=False)
        questions.append(question)
    if not any(question.set and question.functions for question in questions):
        ours = [name for part in described.parts for f in part.functions for name in f.ours]
        raise UsageError(
            f"the interface {interface.folder.name!r} can be asked no question of {assignment.id};"
            f" it has {listing(ours)}"
        )
    return replace(assignment, settings=replace(assignment.settings, questions=tuple(questions)))


@cache
def _private_folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory("-interfaces")


def _copied(original: Assignment, interface: Interface) -> Assignment:
    root = Path(tempfile.mkdtemp(dir=_private_folder().name)).resolve()
    home = original.original or original.course.as_written(original.id)
    copy = replace(original, course=replace(original.course, root=root), original=home)
    parts = parts_set(copy, interface)
    given = _borrowed(interface, home.course.root) | files_under(interface.folder / PUBLIC)
    sources = {copy.folder / PUBLIC / name: path for name, path in given.items()}
    sources |= {copy.folder / name: path for name, path in files_under(original.folder).items()}
    sources |= {
        copy.folder / INSIDE / FILENAME: interface.folder / FILENAME,
        copy.reference: original.reference,
        root / "course.toml": original.course.root / "course.toml",
    }
    solutions = files_under(interface.folder / REFERENCE)
    sources |= {copy.folder / INSIDE / REFERENCE / name: path for name, path in solutions.items()}
    samples = copy.folder / "samples" / "mistakes"
    for slug in interface.described.not_mistakes:
        sources.pop(samples / f"{slug}.py", None)
    starters: dict[str, str] = {}
    for part in parts:
        name = file_of(part, copy)
        if own := sources.pop(copy.folder / PUBLIC / name, None):
            starters[name] = read_text(own)
        else:
            before = starters[name] + "\n\n" if name in starters else ""
            starters[name] = before + _starter(interface, part)
    for target, source in sources.items():
        if source.is_file():
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)
    for name, text in starters.items():
        _write(copy.folder / INSIDE / STARTER / name, text)
    _write(copy.folder / "assignment.toml", toml_text(asdict(copy.settings)))
    _write(copy.template, next(iter(starters.values())))
    _write(copy.folder / PUBLIC / bridge.FILENAME, _bridge_text(copy, interface))
    _write(copy.handout, _handout(original, interface, parts))
    for mistake in interface.described.mistakes:
        _name(mistake, samples / f"{mistake.slug}.py")
    _check_adapters(copy, interface, parts)
    return copy


def _borrowed(interface: Interface, root: Path) -> dict[str, Path]:
    files = {}
    for entry in interface.described.borrows:
        lender, _, name = entry.partition("/")
        files[name] = find_interface(lender, root).folder / PUBLIC / name
        if not files[name].is_file():
            raise CourseError(f"{interface.folder / FILENAME} borrows {entry!r}, which is no file")
    return files


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")


def _starter(interface: Interface, asked: Part) -> str:
    """Without the functions that are not asked for, and what is made from them."""
    path = interface.folder / STARTER / asked.name
    if not path.is_file():
        return f"# Write {listing([function.theirs[0] for function in asked.functions])} here.\n"
    unasked = {name for part in interface.described.parts for name in part.theirs}
    unasked -= set(asked.theirs)
    return "".join(b.text for b in read_blocks(path) if not (b.defines | b.uses) & unasked)


def _bridge_text(assignment: Assignment, interface: Interface) -> str:
    entries = {
        ours: Entry(part.name, file_of(part, assignment), list(function.theirs), function.adapter)
        for part in parts_set(assignment, interface)
        for function in part.functions
        for ours in function.ours
        if ours in assignment.functions
    }
    wording = [[pair.ours, pair.theirs] for pair in interface.described.wording]
    return json.dumps(asdict(Bridge(assignment.id, entries, wording)), indent=1) + "\n"


def _check_adapters(assignment: Assignment, interface: Interface, parts: list[Part]) -> None:
    for adapter in {function.adapter for part in parts for function in part.functions}:
        module, _, name = adapter.partition(":")
        path = assignment.folder / PUBLIC / f"{module.replace('.', '/')}.py"
        if not path.is_file() or not any(name in block.defines for block in read_blocks(path)):
            where = interface.folder / path.relative_to(assignment.folder)
            raise CourseError(f"the adapter {name!r} is not defined in {where}")


def _name(mistake: NamedMistake, sample: Path) -> None:
    """A sample that is there already keeps its code, and takes the interface's words."""
    code = read_text(sample) if sample.is_file() else ""
    words = f"{mistake.title}\n{mistake.next_step}"
    _write(sample, f"{words!r}\n{code}")


def _handout(assignment: Assignment, interface: Interface, parts: list[Part]) -> str:
    """The assignment's own describes our signatures, so only one for this interface will do."""
    own = assignment.folder / f"README.{interface.folder.name}.md"
    if own.is_file():
        return read_text(own)
    files = listing([*dict.fromkeys(f"`{file_of(part, assignment)}`" for part in parts)])
    sections = [
        f"# {assignment.settings.title}",
        f"Your code goes in {files}, and follows the signatures of {interface.described.title}."
        "\nYou need Python <!-- = python --><!-- / --> or newer,"
        " and <!-- = requires --><!-- / -->.",
        "<!-- points -->\n<!-- /points -->",
    ]
    texts = ((interface.folder / STARTER / part.name).with_suffix(".md") for part in parts)
    sections += [read_text(path).strip() for path in texts if path.is_file()]
    for question in filter(lambda question: question.set, assignment.settings.questions):
        found = filter(None, map(interface.described.find, question.functions))
        tasks = [f"`{f.theirs[0]}` in `{file_of(part, assignment)}`" for part, f in found]
        written = cut_question(read_text(assignment.handout), question.number)[1].strip()
        task = written if question.by_hand else f"Write {listing(tasks)}."
        sections += [f"## Question {question.number}", task]
    sections += [
        "## Testing and submitting",
        "`python check.py` runs the visible tests. `python check.py --show 1` draws your search on"
        "\na case of that question, and `python check.py --debug 1` runs it under a debugger."
        f"\nSubmit {files}. The tests use their own copies of the other files.",
        "## Marks",
        "<!-- marks -->\n<!-- /marks -->",
    ]
    return "\n\n".join(sections) + "\n"
