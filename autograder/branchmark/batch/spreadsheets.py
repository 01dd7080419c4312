"""Reads a sheet that staff keep in Excel and save as CSV."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from branchmark.errors import UsageError
from branchmark.text_files import read_text

MAX_MEGABYTES = 20
_SEPARATORS = ",;\t"
# How far down, under titles and notes, the header may be.
_HEADER_ROWS = 30
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
# The ways of keeping a cell as text: ="007" and '007.
_AS_TEXT = re.compile(r"""="(.*)"|'([\d=+@-].*)""")
_EMPTY = ("-", "–", "—")
_INVISIBLE = dict.fromkeys(map(ord, "\0\u200b\u200e\u200f\ufeff"))

# The field that a heading stands for, or None.
FieldOf = Callable[[str], "str | None"]


class SheetText(NamedTuple):
    """`name` is what messages call it."""

    name: str
    text: str


@dataclass
class Row:
    sheet: str
    # As the spreadsheet numbers it.
    number: int
    cells: dict[str, str] = field(default_factory=dict)

    def __getitem__(self, field: str) -> str:
        return self.cells.get(field, "")

    @property
    def place(self) -> str:
        return f"{self.sheet}, row {self.number}"

    def error(self, cause: str) -> UsageError:
        return UsageError(f"{self.place}: {cause}")

    def id(self, field: str) -> str:
        """An ID, which a spreadsheet may have taken for a number."""
        text = unicodedata.normalize("NFKC", self[field])
        if re.fullmatch(r"\d([.,]\d+E\+?|E\+)\d+", text, re.IGNORECASE):
            raise self.error(
                f"the ID {text} has lost digits; make its column text, and enter the IDs again"
            )
        return "" if text.lower() == "n/a" else re.sub(r"^(\d+)[.,]0+$", r"\1", text)


class Sheet(NamedTuple):
    header: Row
    rows: list[Row]
    # The headings of the other columns that hold something.
    unused: list[str]


class _Start(NamedTuple):
    """Where the header is. A row may take several lines."""

    separator: str
    row: int
    lines_above: int


def load_sheet(path: Path) -> SheetText:
    if path.suffix.lower() in _WORKBOOKS:
        raise UsageError(f"{path} is a workbook; save its sheet as CSV UTF-8, and give that")
    if path.stat().st_size > MAX_MEGABYTES << 20:
        raise UsageError(f"{path} is larger than the limit of {MAX_MEGABYTES} MB")
    return SheetText(str(path), read_text(path))


def squashed(text: str) -> str:
    """Its letters and digits, in lower case: `Student ID` and `student_id` are one heading."""
    folded = unicodedata.normalize("NFKC", text).casefold()
    return "".join(char for char in folded if unicodedata.category(char)[0] in "LMN")


def by_heading(headings: dict[str, str]) -> FieldOf:
    """`headings` gives each field's headings, with commas between them."""
    fields = {squashed(each): name for name, own in headings.items() for each in own.split(",")}
    return lambda heading: fields.get(squashed(heading))


def read_sheet(source: SheetText, field_of: FieldOf, needed: Collection[str], hint: str) -> Sheet:
    """The header is the row with the most known headings. It must have a field in `needed`."""
    text = source.text.translate(_INVISIBLE)
    start = _find_header(text, field_of, needed)
    if start is None:
        problem = "has no header row" if text.strip() else "is empty"
        raise UsageError(f"{source.name} {problem}: it needs {hint}")
    headings, *records = _records(source.name, text, start)
    fields = list(map(field_of, headings))
    header = Row(source.name, start.row, {f: h for f, h in zip(fields, headings) if f})
    rows, unused = [], dict[str, None]()
    for number, cells in enumerate(records, start.row + 1):
        first = next(filter(None, map(squashed, cells)), "")
        if first in ("", "total", "totals") or cells == headings:
            continue
        row = Row(source.name, number)
        if any(cells[len(headings) :]):
            raise row.error(
                "it has more cells than the header;"
                f" put quotation marks around a cell that holds {start.separator!r}"
            )
        for place, (heading, name, cell) in enumerate(zip(headings, fields, cells), 1):
            if cell and not name:
                unused[heading or f"column {place}"] = None
            elif cell and name and row.cells.setdefault(name, cell) != cell:
                raise row.error(f"two columns stand for {heading!r}, and they differ")
        rows.append(row)
    return Sheet(header, rows, list(unused))


def _find_header(text: str, field_of: FieldOf, needed: Collection[str]) -> _Start | None:
    found = []
    for separator in _SEPARATORS:
        top = io.StringIO(text[: csv.field_size_limit() - 1])
        reader = csv.reader(top, delimiter=separator, skipinitialspace=True)
        rows = [(cells, reader.line_num) for cells in islice(reader, _HEADER_ROWS)]
        for n, (cells, _) in enumerate(rows):
            fields = set(filter(None, (field_of(_tidy(cell)) for cell in cells)))
            if fields.intersection(needed):
                # A single column shows no separator, and its names may hold commas.
                fits = all(len(later) <= len(cells) for later, _ in rows[n:])
                start = _Start(separator, n + 1, rows[n - 1][1] if n else 0)
                found.append(((len(fields), len(cells), fits), start))
    return max(found, key=lambda each: each[0])[1] if found else None


def _records(name: str, text: str, start: _Start) -> list[list[str]]:
    """From the header down."""
    records: list[list[str]] = []
    lines = islice(io.StringIO(text), start.lines_above, None)
    try:
        for cells in csv.reader(
            lines, delimiter=start.separator, skipinitialspace=True, strict=True
        ):
            records.append(list(map(_tidy, cells)))
    except csv.Error as error:
        row = Row(name, start.row + len(records))
        raise row.error("a cell starts with a quotation mark, but does not end with one") from error
    return records


def _tidy(cell: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", cell).split())
    if wrapped := _AS_TEXT.fullmatch(text):
        text = wrapped[1] or wrapped[2] or ""
    return "" if text in _EMPTY else text
