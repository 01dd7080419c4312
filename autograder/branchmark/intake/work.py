"""Finds a student's work for an assignment, under whichever interface it has."""

from __future__ import annotations

import re
import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from branchmark.course import Assignment
from branchmark.course.adapting import file_of, parts_set, starter_files
from branchmark.course.interfaces import Interface, Part, interface_of
from branchmark.course.staff_code import is_taken
from branchmark.intake.choosing import candidates, files_in, names
from branchmark.intake.limits import Refused, quoted
from branchmark.intake.submission import Submission, _Intake, check_exists, open_submission
from branchmark.text_files import read_text
from searchlab.text import listing

_DEFINED = re.compile(r"(?m)^(?:(?:def|class) +(\w+)|(\w+) *=)")
_IMPORTED = re.compile(r"(?m)^(?:from|import) +(\w+)")


@dataclass
class AdaptedWork(Submission):
    # For each part of the interface that was sent, the name of its file, which lies beside `path`.
    found: dict[str, str] = field(default_factory=dict)


@contextmanager
def open_work(assignment: Assignment, given: Path) -> Iterator[Submission]:
    interface = interface_of(assignment)
    if interface is None:
        with open_submission(given, assignment.filename, assignment.template) as submission:
            yield submission
        return
    check_exists(given)
    with tempfile.TemporaryDirectory("-submission") as temporary:
        try:
            submission = _AdaptedIntake(Path(temporary), assignment, interface, given).take(given)
        except Refused as refusal:
            submission = Submission(None, f"The submission was refused: {refusal}.")
        yield submission


def defined_in(path: Path) -> set[str]:
    """The names at the top level of a file, which need not parse."""
    return {name or variable for name, variable in _DEFINED.findall(read_text(path))}


def names_defined(assignment: Assignment, given: Path) -> set[str]:
    """The names at the top level of any Python file that was sent."""
    with tempfile.TemporaryDirectory("-submission") as temporary, suppress(Refused):
        _Intake(Path(temporary), assignment.filename, None).take(given)
        return {name for path in Path(temporary).rglob("*.py") for name in defined_in(path)}
    return set()


class _Standing(NamedTuple):
    """The least is graded."""

    is_starter: bool
    defines_nothing: bool
    # The place of its name among those that the file may have.
    naming: int
    is_renamed: bool
    depth: int


class _AdaptedIntake(_Intake):
    """Such files go by many names, so one that defines what is asked for will do, too."""

    def __init__(
        self, folder: Path, assignment: Assignment, interface: Interface, given: Path
    ) -> None:
        self.assignment, self.title = assignment, interface.described.title
        self.parts = parts_set(assignment, interface)
        self.starters = starter_files(assignment)
        self.given_modules = assignment.given_modules()
        first = file_of(self.parts[0], assignment)
        keeps_name = given.is_file() and self._is_free(given.name)
        super().__init__(folder, given.name if keeps_name else first, self.starters[first])

    def _is_free(self, name: str) -> bool:
        """Whether the student's file can be a module of this name."""
        stem = name.removesuffix(".py")
        is_ours = is_taken(stem) or stem in self.given_modules
        return stem != name and stem.isidentifier() and not is_ours

    def _ranked(self, part: Part) -> list[tuple[_Standing, Path]]:
        wanted = [*dict.fromkeys([file_of(part, self.assignment), part.name, *part.also])]
        named = {
            path: (place, path.name != name)
            for place, name in reversed([*enumerate(wanted)])
            for _, path in candidates(self.folder, name, None)
        }
        code = {*named, *(path for path in files_in(self.folder) if path.suffix == ".py")}
        fitting = {path for path in code if defined_in(path).intersection(part.theirs)}
        # A textbook's own module, with its solutions, may come along with the file that uses it.
        libraries = {
            name for path in fitting for name in _IMPORTED.findall(read_text(path))
        } & self.given_modules
        fitting = {path for path in fitting if path.stem not in libraries} or fitting
        return sorted(
            (
                _Standing(
                    read_text(path) in self.starters.values(),
                    path not in fitting,
                    *named.get(path, (len(wanted), False)),
                    len(path.parts),
                ),
                path,
            )
            for path in {*named, *fitting}
        )

    def _has_work(self) -> bool:
        return any(not standing.is_starter for p in self.parts for standing, _ in self._ranked(p))

    def _choose(self) -> Submission:
        chosen: dict[Part, Path] = {}
        for part in self.parts:
            if ranked := self._ranked(part):
                (best, path), text = ranked[0], read_text(ranked[0][1])
                others = [pair for pair in ranked if read_text(pair[1]) != text]
                if equals := [other for standing, other in others if standing == best]:
                    self.filename = file_of(part, self.assignment)
                    return self._ambiguous([path, *equals])
                chosen[part] = path
        self.notes += [f"{quoted(path)} was refused: {why}." for path, why in self.unopened.items()]
        if not chosen:
            return Submission(None, self._looked_for(), self.notes)
        if not any(defined_in(path).intersection(part.theirs) for part, path in chosen.items()):
            self.notes.append(self._looked_for())
        home = next(iter(chosen.values())).parent
        placed: dict[Path, Path] = {}
        for path in dict.fromkeys(chosen.values()):
            placed[path] = self._place(path, home, placed.values())
        ready = [self._ready(path) for path in placed.values()]
        found = {part.name: placed[path].name for part, path in chosen.items()}
        return AdaptedWork(ready[0].path, notes=self.notes, found=found)

    def _place(self, path: Path, home: Path, taken: Collection[Path]) -> Path:
        """Moves the file beside the others, under a name that it can be loaded by."""
        stem = self.assignment.id
        free = filter(self._is_free, [path.name, f"{stem}.py"])
        spare = (home / name for name in [*free, f"{stem}_{len(taken) + 1}.py"])
        target = next(place for place in spare if place not in taken and not place.is_dir())
        if not path == target == self.folder / path.name:
            self.notes.append(f"Graded {names(self.folder, [path])} as {target.name}.")
        return path.replace(target)

    def _looked_for(self) -> str:
        wanted = [
            f"{file_of(part, self.assignment)} with"
            f" {listing([f'`{function.theirs[0]}`' for function in part.functions], 'or')}"
            for part in self.parts
        ]
        sent = names(self.folder, files_in(self.folder)) or "no files"
        return (
            f"Nothing in the submission follows the signatures of {self.title}. The grader looked"
            f" for {listing(wanted)}, and for those names in any other Python file. Sent: {sent}."
        )
