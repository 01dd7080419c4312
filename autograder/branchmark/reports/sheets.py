"""CSV files that a spreadsheet opens correctly, and in which text stays text."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from searchlab.files import write_atomically
from searchlab.text import figure, printable

Cell = str | float | None

_FORMULA_SIGNS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")
# Spaces and joiners that belong in people's names, though Python calls them unprintable.
_IN_NAMES = "\u00a0\u3000\u200c\u200d"


def write_csv(path: Path, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
    """Pass numbers as numbers, so that -1 is not taken for text. None leaves a cell empty."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in (header, *rows))
    # Without the byte order mark, Excel does not read UTF-8.
    write_atomically(path, "\ufeff" + text.getvalue())


def legible(text: str) -> str:
    return "".join(c if c.isprintable() or c in _IN_NAMES else printable(c) for c in text)


def _cell(value: Cell) -> str:
    if value is None:
        return ""
    if not isinstance(value, str):
        return figure(value)
    text = legible(value.replace("\r\n", " ").replace("\n", " ").replace("\t", " ")).strip()
    return f"'{text}" if text.startswith(_FORMULA_SIGNS) else text
