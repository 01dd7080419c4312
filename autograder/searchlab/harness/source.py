"""Reading text files as editors really save them."""

from __future__ import annotations

import codecs
import contextlib
import json
import re
from pathlib import Path


def read_text(path: Path) -> str:
    """The file's text with LF line ends, from UTF-8, UTF-16, a declared coding or cp1252."""
    data = path.read_bytes()
    # The rule for JSON suits any text that starts in ASCII, with or without a byte order mark.
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        is_wide = not encoding.startswith("utf-8")
        text = data.decode(encoding, "replace") if is_wide else _decode_legacy(data)
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _decode_legacy(data: bytes) -> str:
    declared = re.match(rb"(?:.*\n)??#.*?coding[:=][ \t]*([-\w.]+)", data)
    with contextlib.suppress(LookupError, ValueError):
        if declared:
            return data.decode(declared[1].decode())
    return data.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")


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
        if not path.is_relative_to(folder.resolve()) or not path.is_file():
            return ""
        return read_text(path).split("\n")[int(number) - 1].strip()[:200]
    except (OSError, ValueError, IndexError, RuntimeError):
        return ""
