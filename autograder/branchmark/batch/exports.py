"""Reads a Gradescope export, a Canvas download or a plain folder into entries."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from branchmark.batch import canvas_export, gradescope_export
from branchmark.batch.entries import NO_SUBMISSION, OWN_NAMES, REPAIRS, Entry, Person
from branchmark.batch.listing import File, Folder, open_listing
from branchmark.errors import UsageError
from searchlab.text import listing

# Rosters and gradebooks are often kept beside the submissions.
_PAPERWORK = re.compile(r"readme(\.\w+)?|.*\.(csv|tsv|xlsx?|ods|ya?ml)", re.IGNORECASE)
_MAX_ID_BYTES = 150


@dataclass
class Export:
    kind: str
    entries: list[Entry]
    # For the person who runs the command.
    notes: list[str] = field(default_factory=list)
    # Gradescope's.
    metadata: File | None = field(default=None, repr=False)

    def recorded_results(self, entry: Entry) -> Any:
        """What the platform kept of the entry's results.json, or None."""
        if self.metadata is None:
            return None
        return gradescope_export.read_recorded_results(self.metadata, entry.filename)


@contextmanager
def open_export(path: Path, filename: str) -> Iterator[Export]:
    """`filename` is what students were asked to submit. Entries come in a fixed order."""
    with open_listing(path) as folder:
        export = _recognise(_unwrap(folder, filename))
        if not export.entries:
            raise UsageError(f"{path} holds no submissions")
        export.entries.sort(key=lambda entry: _natural_order(entry.id))
        for entry, id in zip(export.entries, distinct_names(e.id for e in export.entries)):
            entry.id = id
        note_repeats(export.entries)
        yield export


def _unwrap(folder: Folder, filename: str) -> Folder:
    """Steps into a lone enclosing folder, unless that is a lone student's."""
    wanted = {filename, f"{PurePosixPath(filename).stem}.ipynb"}
    while gradescope_export.METADATA not in folder:
        children = [child for name, child in folder.items() if not _is_paperwork(name, child)]
        if len(children) != 1 or isinstance(children[0], File) or wanted & set(children[0]):
            break
        folder = children[0]
    return folder


def _is_paperwork(name: str, content: File | Folder) -> bool:
    is_named_so = isinstance(content, File) and _PAPERWORK.fullmatch(name)
    return bool(is_named_so) and not canvas_export.parse_name(name)


def _recognise(folder: Folder) -> Export:
    metadata = folder.get(gradescope_export.METADATA)
    if isinstance(metadata, File):
        entries = gradescope_export.read_entries(folder, metadata)
        return Export("Gradescope export", entries, metadata=metadata)
    paperwork = [name for name, content in folder.items() if _is_paperwork(name, content)]
    folder = {name: content for name, content in folder.items() if name not in paperwork}
    export = Export("plain folder", [])
    if canvas_export.is_download(folder):
        export.kind = "Canvas download"
        export.entries, folder = canvas_export.read_entries(folder)
    stems = {name: _stem(name, content) for name, content in folder.items()}
    uses = Counter(stems.values())
    for name, content in folder.items():
        id = stems[name] if uses[stems[name]] == 1 else name
        export.entries.append(Entry(id, [Person(stems[name])], content, name))
    if paperwork:
        export.notes.append(f"Not taken for a submission: {listing(paperwork)}.")
    return export


def _stem(name: str, content: File | Folder) -> str:
    if not isinstance(content, File):
        return name
    return re.sub(r"(?i)(?<=.)\.tar$", "", PurePosixPath(name).stem)


def _natural_order(id: str) -> tuple[str, str]:
    """Puts submission_9 before submission_10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(20), id.casefold()), id


def distinct_names(wanted: Iterable[str]) -> list[str]:
    """Makes each a file name of its own, even where case and accents are not told apart."""
    names, taken = [], {*OWN_NAMES, NO_SUBMISSION, REPAIRS}
    for text in wanted:
        plain = "".join(c if c.isprintable() and c not in '/\\:*?"<>|' else "_" for c in text)
        plain = plain.encode()[:_MAX_ID_BYTES].decode(errors="ignore").strip(". ") or "_"
        name, copies = plain, 1
        while (folded := unicodedata.normalize("NFC", name.casefold())) in taken:
            copies += 1
            name = f"{plain}~{copies}"
        taken.add(folded)
        names.append(name)
    return names


def note_repeats(entries: list[Entry]) -> None:
    """Call it again once a roster has said who is who."""
    by_person: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        for identity in sorted({person.identity for person in entry.people} - {""}):
            by_person[identity].append(entry)
    for identity, own in by_person.items():
        for entry in own:
            others = listing([other.id for other in own if other is not entry])
            also = f" is also in {others}."
            if others and not any(note.endswith(also) for note in entry.notes):
                entry.notes.append(identity + also)
