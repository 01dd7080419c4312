"""Reading text files as editors really save them."""

from __future__ import annotations

import codecs
from pathlib import Path


def read_text(path: Path) -> str:
    """The file's text with LF line ends, from UTF-8, UTF-16 or Windows' cp1252."""
    data = path.read_bytes()
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", errors="replace")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


class OwnFiles(dict[str, str]):
    """Maps a file's path to its name in the student's folder, or to '' if it is not theirs."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def __missing__(self, filename: str) -> str:
        path = Path(filename)
        parts = path.relative_to(self._folder).parts if path.is_relative_to(self._folder) else ()
        # The kit, and an environment made inside it, lie in the student's folder too.
        ours = {"searchlab", "site-packages"}.intersection(parts)
        self[filename] = "" if ours else "/".join(parts)
        return self[filename]


def source_line(folder: Path, where: str) -> str:
    """The code at 'file.py:line' inside `folder`, or '' if there is none."""
    name, _, number = where.rpartition(":")
    try:
        path = (folder / name).resolve()
        if not path.is_relative_to(folder.resolve()):
            return ""
        return read_text(path).split("\n")[int(number) - 1].strip()[:200]
    except (OSError, ValueError, IndexError):
        return ""
