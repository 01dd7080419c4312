"""Canvas's bulk download: one flat folder, with each student's files named after them."""

from __future__ import annotations

import re
from collections import defaultdict

from branchmark.batch.canvas_names import CanvasName, read_names, readings
from branchmark.batch.entries import Entry, Person
from branchmark.batch.listing import File, Folder
from searchlab.text import listing

_MAY_HOLD_CODE = re.compile(r".*\.(py|ipynb|zip|tar|t?gz|t?bz2|t?xz|7z|rar)", re.IGNORECASE)


def parse_name(name: str) -> re.Match[str] | None:
    return next(iter(readings(name)), None)


def is_download(folder: Folder) -> bool:
    """A stray file or two, such as the gradebook, may have been put with it."""
    ours = sum(isinstance(file, File) and bool(parse_name(name)) for name, file in folder.items())
    return ours > 0 and 2 * ours >= len(folder)


def read_entries(folder: Folder) -> tuple[list[Entry], Folder]:
    """The students' entries, and whatever is not named in Canvas's way."""
    files = {name: content for name, content in folder.items() if isinstance(content, File)}
    named = read_names(files)
    students: dict[str, list[tuple[CanvasName, File]]] = defaultdict(list)
    for name, parts in named.items():
        students[parts.user or parts.name].append((parts, files[name]))
    others = {name: content for name, content in folder.items() if name not in named}
    return list(map(_entry, students.values())), others


def _entry(uploads: list[tuple[CanvasName, File]]) -> Entry:
    # Of two files with one name, the later upload counts.
    uploads.sort(key=lambda upload: upload[0].file)
    files = {parts.own_name: file for parts, file in uploads}
    last = uploads[-1][0]
    id = "_".join(filter(None, [last.name, last.user]))
    entry = Entry(id, [Person(last.name, canvas_id=last.user)], dict(files), late=last.late)
    code = list(filter(_MAY_HOLD_CODE.fullmatch, files))
    if len(code) == 1 and code[0].lower().endswith(".zip"):
        entry.filename, entry.content = code[0], files[code[0]]
    if not last.file:
        entry.notes.append("It is a text entry or a link, not an uploaded file.")
    if all(parts.rivals for parts, _ in uploads):
        rivals = listing(last.rivals, "or")
        entry.notes.append(f"Canvas's user ID was read as {last.user}, but could be {rivals}.")
    return entry
