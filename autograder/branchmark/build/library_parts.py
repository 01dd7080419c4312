"""Which files of `searchlab` go into a zip."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import searchlab
from branchmark.suite.dry_run import Plan
from searchlab.moved import MovedModules

LIBRARY = Path(searchlab.__file__).parent

_DOTTED = re.compile(r"searchlab(?:\.\w+)+")
_FROM = re.compile(r"from\s+(searchlab[\w.]*)\s+import\s+(\([^)]*\)|.*)")
_COMMAND = re.compile(r"-m\s+searchlab\.([\w.]+)")


def topics_used(plans: list[Plan], files: Iterable[bytes]) -> set[str]:
    """The topics that the tests' checks come from, and those that the students' files name."""
    checks = [judge.check for plan in plans for judge, _ in plan.checks]
    texts = [kind.__module__ for check in checks for kind in type(check).__mro__]
    texts += [check.scene for check in checks]
    texts += [data.decode(errors="replace") for data in files]
    moved = MovedModules("searchlab", str(LIBRARY))
    names = {name for text in texts for name in _names_in(text)}
    homes = names.union(*(moved.homes(name) or () for name in names))
    return {name.split(".")[2] for name in homes if name.startswith("searchlab.topics.")}


def _names_in(text: str) -> Iterator[str]:
    """Each dotted name in the library that the text imports, mentions or runs, and its parents."""
    found = _DOTTED.findall(text)
    for package, imported in _FROM.findall(text):
        found += [f"{package}.{name}" for name in re.findall(r"\w+", imported)]
    for package in _COMMAND.findall(text):
        if (command := LIBRARY.joinpath(*package.split("."), "__main__.py")).is_file():
            found += _DOTTED.findall(command.read_text("utf-8"))
    for name in found:
        parts = name.split(".")
        yield from (".".join(parts[:end]) for end in range(2, len(parts) + 1))


def is_in_kit(path: Path, topics: set[str]) -> bool:
    return path.parts[0] != "topics" or len(path.parts) == 2 or path.parts[1] in topics


def is_of_lab(path: Path) -> bool:
    """The lab itself, or what a topic brings to it."""
    inside = path.parts[2:] if path.parts[0] == "topics" else path.parts
    return bool(inside and re.match(r"lab($|[._])", inside[0]))
