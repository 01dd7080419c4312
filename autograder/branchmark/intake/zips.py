"""Unpacks a zip that nobody vouches for."""

from __future__ import annotations

import errno
import io
import re
import shutil
import stat
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import TypeVar
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from branchmark.intake.limits import (
    ENVIRONMENT_MARKER,
    SPARE_ENTRIES,
    Refused,
    Room,
    SizeLimits,
    Unopenable,
    is_clutter,
    quoted,
)

Entry = TypeVar("Entry")

OUTSIDE = "leads outside the archive; `..` and absolute paths are not allowed"
_DAMAGE = (BadZipFile, EOFError, ValueError, OverflowError, RuntimeError, struct.error, zlib.error)
# What a bad name or offset in the zip causes. Any other error, such as a full disk, is ours.
_ITS_OWN_ERRORS = (
    None,  # From a decompressor.
    errno.EEXIST,
    errno.EILSEQ,
    errno.EINVAL,
    errno.EISDIR,
    errno.ENAMETOOLONG,
    errno.ENOTDIR,
)
_BYTES_PER_ENTRY = 200


class _IndexGuard(io.BufferedReader):
    """zipfile reads the whole index at once, before any limit could be applied to it."""

    def __init__(self, path: Path, limits: SizeLimits) -> None:
        super().__init__(io.FileIO(path))
        self._limits = limits

    def read(self, size: int | None = -1) -> bytes:
        if (size or 0) > (self._limits.files + SPARE_ENTRIES) * _BYTES_PER_ENTRY:
            raise Refused(f"it holds more than the limit of {self._limits.files:,} files")
        return super().read(size)


def unzip(
    archive: Path, into: Path, limits: SizeLimits | None = None, *, skip_unsafe: bool = False
) -> dict[str, str]:
    """Raises Refused, or with `skip_unsafe` returns why each unsafe entry was left out."""
    try:
        return extract(archive, into, Room(limits or SizeLimits()), skip_unsafe=skip_unsafe)
    except Refused as refusal:
        raise Refused(f"{archive} was refused: {refusal}") from refusal


def extract(
    archive: Path, into: Path, room: Room, *, skip_unsafe: bool = False, tidy: bool = False
) -> dict[str, str]:
    """Nothing is written until the whole index has passed. `tidy` leaves out clutter."""
    with refusing_damage("zip"), _IndexGuard(archive, room.limits) as file, ZipFile(file) as opened:
        chosen, skipped = [], {}
        for path, entry in _entries(opened, tidy):
            if danger := _danger(path, entry):
                if not skip_unsafe:
                    raise Refused(f"{quoted(entry.filename)} {danger}")
                skipped[entry.filename] = danger
            else:
                room.take(path, entry.file_size)
                chosen.append((into / path, entry))
        into.mkdir(parents=True, exist_ok=True)
        for target, entry in chosen:
            _write(opened, entry, target)
        return skipped


@contextmanager
def refusing_damage(kind: str, errors: tuple[type[Exception], ...] = ()) -> Iterator[None]:
    errors += _DAMAGE
    try:
        yield
    except errors as error:
        article = "an" if kind[0] in "aeiou" else "a"
        raise Unopenable(f"the {kind} is damaged, or is not {article} {kind}") from error
    except OSError as error:
        if error.errno not in _ITS_OWN_ERRORS:
            raise
        detail = error.strerror or error
        raise Unopenable(f"the {kind} is damaged or has an unusable name ({detail})") from error


def _entries(opened: ZipFile, tidy: bool) -> list[tuple[PurePosixPath, ZipInfo]]:
    # Some Windows tools write backslashes.
    named = [(PurePosixPath(e.filename.replace("\\", "/")), e) for e in opened.infolist()]
    return wanted_paths(named) if tidy else [pair for pair in named if pair[0].parts]


def wanted_paths(named: list[tuple[PurePosixPath, Entry]]) -> list[tuple[PurePosixPath, Entry]]:
    """Without clutter and environments. What escapes stays, so that it can be refused."""
    environments = tuple(f"{path.parent}/" for path, _ in named if path.name == ENVIRONMENT_MARKER)

    def is_work(path: PurePosixPath) -> bool:
        return not any(map(is_clutter, path.parts)) and not str(path).startswith(environments)

    return [pair for pair in named if pair[0].parts and (is_work(pair[0]) or escapes(pair[0]))]


def escapes(path: PurePosixPath) -> bool:
    return path.is_absolute() or ".." in path.parts or bool(re.match(r"[A-Za-z]:", str(path)))


def _danger(path: PurePosixPath, entry: ZipInfo) -> str | None:
    if escapes(path):
        return OUTSIDE
    if stat.S_ISLNK(entry.external_attr >> 16):
        return "is a link, and links are not allowed"
    if entry.flag_bits & 1:
        return "needs a password"
    # With the other methods, zipfile does not stop at the size that the index declares.
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return "is compressed in an unusual way; make an ordinary (Deflate) zip"
    return None


def _write(opened: ZipFile, entry: ZipInfo, target: Path) -> None:
    if entry.filename.endswith(("/", "\\")):
        target.mkdir(parents=True, exist_ok=True)
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    with opened.open(entry) as source, target.open("wb") as copy:
        shutil.copyfileobj(source, copy)
