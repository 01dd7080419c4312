"""An interface: the names and signatures, other than ours, that a course's students write to."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from branchmark.course.model import Assignment, bundled_root
from branchmark.course.tables import read_toml
from branchmark.errors import UsageError, suggest

FORMAT = 1
FILENAME = "interface.toml"
# The name that chooses our own interface, whatever the setting says.
NONE = "none"
# Where an assignment that has been put under an interface keeps it.
INSIDE = "interface"


@dataclass(frozen=True)
class Function:
    # The graded functions that it stands for.
    ours: tuple[str, ...]
    theirs: tuple[str, ...]
    # 'module:function', in the interface's public folder.
    adapter: str

    def __post_init__(self) -> None:
        if not self.theirs or not all(map(str.isidentifier, self.theirs)):
            raise ValueError(f"theirs must list names of functions or classes: {self.theirs!r}")
        if not all(self.adapter.partition(":")):
            raise ValueError(f"adapter must be 'module:function', but is {self.adapter!r}")


@dataclass(frozen=True)
class Part:
    """One file of the student's, or one family of functions in it."""

    # Its starter code, in starter/, and its text for the handout, beside that as NAME.md.
    name: str
    functions: tuple[Function, ...]
    # Whether students' code goes in the assignment's own file, and not in one called `name`.
    in_own_file: bool = False
    # Other names that a student's file may have.
    also: tuple[str, ...] = ()
    # A topic's way of putting its cases in the interface's terms, and the kinds of case to skip.
    rules: str = ""
    leave_out: tuple[str, ...] = ()

    @property
    def theirs(self) -> list[str]:
        return [name for function in self.functions for name in function.theirs]


@dataclass(frozen=True)
class Wording:
    ours: str
    theirs: str


@dataclass(frozen=True)
class NamedMistake:
    slug: str
    title: str
    next_step: str


@dataclass(frozen=True)
class Description:
    """What interface.toml may say."""

    title: str
    parts: tuple[Part, ...]
    format: int = FORMAT
    wording: tuple[Wording, ...] = ()
    mistakes: tuple[NamedMistake, ...] = ()
    # The slugs of an assignment's mistakes that are none by this interface's rules.
    not_mistakes: tuple[str, ...] = ()
    # Stand-in modules of other interfaces, such as "aima/numpy.py".
    borrows: tuple[str, ...] = ()

    def find(self, ours: str) -> tuple[Part, Function] | None:
        pairs = ((part, function) for part in self.parts for function in part.functions)
        return next((pair for pair in pairs if ours in pair[1].ours), None)


@dataclass(frozen=True)
class Interface:
    folder: Path
    described: Description = field(repr=False)


def read_interface(folder: Path) -> Interface:
    return Interface(folder, read_toml(folder / FILENAME, Description, FORMAT))


def interfaces_in(root: Path) -> dict[str, Path]:
    """The folders of the bundled ones and the course's own, which take their place, by name."""
    homes = (bundled_root(), root)
    found = (path for home in homes for path in sorted(home.glob(f"interfaces/*/{FILENAME}")))
    return {path.parent.name: path.parent for path in found}


def find_interface(name: str, root: Path) -> Interface:
    known = interfaces_in(root)
    for spelling in filter(known.__contains__, [name, name.lower()]):
        return read_interface(known[spelling])
    raise UsageError(f"there is no interface {name!r}; {suggest(name.lower(), [*known, NONE])}")


def interface_of(assignment: Assignment) -> Interface | None:
    folder = assignment.folder / INSIDE
    return read_interface(folder) if (folder / FILENAME).is_file() else None
