"""Canvas's bulk download: files called `<name>[_LATE]_<user>_<file>_<as uploaded>`."""

from __future__ import annotations

import re
from collections import defaultdict
from pathlib import PurePosixPath

from branchmark.batch.entries import Entry, Person
from branchmark.batch.listing import File, Folder

_UPLOAD = r"(?:(?P<file>\d+)_(?P<upload>.+)|(?P<page>(?:text|link)\.html))"
_NAMED = re.compile(rf"(?P<name>\w*?)(?P<late>_LATE|_late)?_(?P<user>\d+)_{_UPLOAD}")
_ANONYMOUS = re.compile(rf"(?P<late>LATE_)?(?P<name>anon_[A-Za-z0-9]+)(?P<user>)_{_UPLOAD}")
# Canvas numbers a file whose name the student has used before.
_REPEAT = re.compile(r"-\d+(?=\.\w+$)")


def parse_name(name: str) -> re.Match[str] | None:
    return _ANONYMOUS.fullmatch(name) or _NAMED.fullmatch(name)


def is_download(folder: Folder) -> bool:
    """A stray file or two, such as the gradebook, may have been put with it."""
    ours = sum(isinstance(file, File) and bool(parse_name(name)) for name, file in folder.items())
    return ours > 0 and 2 * ours >= len(folder)


def read_entries(folder: Folder) -> tuple[list[Entry], Folder]:
    """The students' entries, and whatever is not named in Canvas's way."""
    students: dict[str, list[tuple[re.Match[str], File]]] = defaultdict(list)
    others: Folder = {}
    for name, content in folder.items():
        if isinstance(content, File) and (match := parse_name(name)):
            students[match["user"] or match["name"]].append((match, content))
        else:
            others[name] = content
    return list(map(_entry, students.values())), others


def _entry(uploads: list[tuple[re.Match[str], File]]) -> Entry:
    # Of two files with one name, the later upload counts.
    uploads.sort(key=lambda upload: int(upload[0]["file"] or 0))
    files = {_own_name(match): file for match, file in uploads}
    last = uploads[-1][0]
    id = "_".join(filter(None, [last["name"], last["user"]]))
    person = Person(last["name"], canvas_id=last["user"])
    entry = Entry(id, [person], dict(files), late=bool(last["late"]))
    code = [name for name in files if PurePosixPath(name).suffix.lower() in (".py", ".zip")]
    if len(code) == 1 and code[0].lower().endswith(".zip"):
        entry.filename, entry.content = code[0], files[code[0]]
    if all(match["page"] for match, _ in uploads):
        entry.notes.append("It is a text entry or a link, not an uploaded file.")
    return entry


def _own_name(match: re.Match[str]) -> str:
    return _REPEAT.sub("", match["upload"] or match["page"]).lstrip(".") or "upload"
