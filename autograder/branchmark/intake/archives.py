"""Tells archives by what is in them, since their names are often wrong."""

from __future__ import annotations

from pathlib import Path, PurePosixPath

from branchmark.intake.limits import Room, Unopenable
from branchmark.intake.tars import COMPRESSIONS, extract_tar, is_tar
from branchmark.intake.zips import extract

_ZIP = (b"PK\3\4", b"PK\5\6")
_UNKNOWN = {
    b"Rar!\x1a\x07": "RAR",
    b"7z\xbc\xaf\x27\x1c": "7-Zip",
    b"\x28\xb5\x2f\xfd": "Zstandard",
}
_ENDINGS = (".zip", ".tar", ".gz", ".tgz", ".bz2", ".tbz2", ".xz", ".txz", ".rar", ".7z", ".zst")


def _start(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(512)


def is_named_as_archive(path: Path) -> bool:
    """Inside a submission this decides, because a Word document is a zip too."""
    return path.suffix.lower() in _ENDINGS


def is_archive(path: Path) -> bool:
    start = _start(path)
    has_mark = start.startswith((*_ZIP, *_UNKNOWN, *COMPRESSIONS)) or is_tar(start)
    return has_mark or is_named_as_archive(path)


def unpack(archive: Path, into: Path, room: Room) -> list[PurePosixPath]:
    """Returns the links that were left out. Raises Unopenable, or Refused for a limit."""
    start = _start(archive)
    for mark, kind in _UNKNOWN.items():
        if start.startswith(mark):
            raise Unopenable(f"it is a {kind} archive, which the grader cannot open")
    if is_tar(start) or start.startswith(tuple(COMPRESSIONS)):
        return extract_tar(archive, into, room, archive.name)
    if not start.startswith(_ZIP) and archive.suffix.lower() != ".zip":
        raise Unopenable("the archive is damaged, or of a kind that the grader cannot open")
    extract(archive, into, room, tidy=True)
    return []
