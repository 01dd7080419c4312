"""Picks the file to grade from among all that were sent."""

from __future__ import annotations

import difflib
import re
from pathlib import Path
from typing import NamedTuple

from branchmark.intake.limits import quoted
from branchmark.intake.notebooks import is_notebook
from branchmark.text_files import read_text
from searchlab.text import listing

# What browsers, file managers, editors and Canvas add to a name.
_BEFORE = r"(?:copy of |.*_\d+_\d+_)?"
_UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
_AFTER = rf"(?:[ _-]{{0,3}}(?:{_UUID}|\(\d+\)|\d+(?!\d)|copy))*"
_ENDING = r"(?:\.py|\.txt)+"
_NOTEBOOK_ENDING = r"(?:\.py)?\.ipynb"
_DEFINED = re.compile(r"^(?:def|class) +(\w+)", re.MULTILINE)
_MOST_NAMED = 5


class Standing(NamedTuple):
    """The least is graded."""

    is_starter: bool
    is_renamed: bool
    depth: int


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def candidates(folder: Path, filename: str, starter: str | None) -> list[tuple[Standing, Path]]:
    """The files that may be the one asked for, best first. `starter` is the stub's text."""
    pattern = _pattern(filename, _ENDING)
    return sorted(
        (Standing(read_text(path) == starter, path.name != filename, len(path.parts)), path)
        for path in files_in(folder)
        if pattern.fullmatch(path.name.strip()) and not is_notebook(path)
    )


def rank_notebooks(
    code: dict[Path, str], filename: str, starter: str | None
) -> list[tuple[tuple[bool, bool, int], Path]]:
    """Those that have the file's name, or define something that the stub does, best first."""
    pattern = _pattern(filename, f"(?:{_NOTEBOOK_ENDING}|{_ENDING})")
    wanted, ranked = set(_DEFINED.findall(starter or "")), []
    for path, text in code.items():
        is_named, defined = bool(pattern.fullmatch(path.name)), set(_DEFINED.findall(text))
        if is_named or (defined & wanted if wanted else defined):
            ranked.append(((not is_named, path.stem != Path(filename).stem, len(path.parts)), path))
    return sorted(ranked)


def _pattern(filename: str, ending: str) -> re.Pattern[str]:
    return re.compile(_BEFORE + re.escape(Path(filename).stem) + _AFTER + ending, re.IGNORECASE)


def rivals(found: list[tuple[Standing, Path]]) -> list[tuple[Standing, Path]]:
    """The candidates, other than the starter file, whose text is not the first one's."""
    text = read_text(found[0][1])
    return [pair for pair in found[1:] if not pair[0].is_starter and read_text(pair[1]) != text]


def names(folder: Path, paths: list[Path]) -> str:
    shown = [quoted(path.relative_to(folder)) for path in paths[:_MOST_NAMED]]
    more = len(paths) - len(shown)
    return listing([*shown, f"{more} more"] if more else shown)


def explain_missing(folder: Path, filename: str) -> str:
    files = files_in(folder)
    by_name = {path.name.lower(): path for path in reversed(files)}
    close = difflib.get_close_matches(filename.lower(), by_name, n=1)
    if close:
        hint = f"The nearest name is {names(folder, [by_name[close[0]]])}."
    else:
        hint = f"The submission holds {names(folder, files) or 'no files'}."
    return f"{filename} was not submitted. {hint} Submit a Python file named {filename}."
