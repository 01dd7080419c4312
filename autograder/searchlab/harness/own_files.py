"""Tells the student's own files from those that they were given, and reads them."""

from __future__ import annotations

from importlib.util import decode_source
from pathlib import Path

# In the student's folder: the paths of what the course gave them, one on each line.
GIVEN = "searchlab/given_files.txt"


def with_listing(given: dict[str, bytes]) -> dict[str, bytes]:
    """These files, and the list of them that `OwnFiles` reads."""
    return given | {GIVEN: "\n".join(given).encode()} if given else {}


def read_text(path: Path) -> str:
    """Source code, as Python itself reads it."""
    try:
        return decode_source(path.read_bytes())
    except (SyntaxError, LookupError, ValueError) as error:
        advice = "In your editor, save it again with the encoding UTF-8."
        raise ValueError(f"Python cannot read {path.name} as text ({error}). {advice}") from error


class OwnFiles(dict[str, str]):
    """Maps a file's path to its name in the student's folder, or to '' if it is not theirs."""

    def __init__(self, folder: Path) -> None:
        self._folder, listed = folder, folder / GIVEN
        self._given = listed.read_text("utf-8").split("\n") if listed.is_file() else []

    def __missing__(self, filename: str) -> str:
        path = Path(filename)
        parts = path.relative_to(self._folder).parts if path.is_relative_to(self._folder) else ()
        # The kit, and an environment made inside it, lie in the student's folder too.
        ours = {"searchlab", "site-packages"}.intersection(parts) or "/".join(parts) in self._given
        self[filename] = "" if ours else "/".join(parts)
        return self[filename]


def source_line(folder: Path, where: str) -> str:
    """The code at 'file.py:line' inside `folder`, or '' if there is none."""
    name, _, number = where.rpartition(":")
    try:
        path = (folder / name).resolve()
        if not path.is_relative_to(folder.resolve()) or not path.is_file():
            return ""
        return read_text(path).split("\n")[int(number) - 1].strip()[:200]
    except (OSError, ValueError, IndexError, RuntimeError):
        return ""
