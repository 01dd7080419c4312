"""Unpacks a tar file, compressed or not, that nobody vouches for."""

from __future__ import annotations

import bz2
import gzip
import lzma
import shutil
import tarfile
import zlib
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import IO, Any, cast

from branchmark.intake.limits import SPARE_ENTRIES, Refused, Room, quoted
from branchmark.intake.zips import OUTSIDE, escapes, refusing_damage, wanted_paths

COMPRESSIONS: dict[bytes, Callable[..., Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ\0": lzma.open,
}
_DAMAGE = (tarfile.TarError, gzip.BadGzipFile, lzma.LZMAError, zlib.error, EOFError, IndexError)
# A tar file has no index, so even what is left out, such as an environment, has to be read.
_READ_FACTOR = 8
_MOST_HEADER_BYTES = 1 << 20


def is_tar(start: bytes) -> bool:
    return start[257:262] == b"ustar" and b"\0" in start[:257]


class _Guard:
    """tarfile would read a header of any size, and skip a file of any size, before any limit."""

    def __init__(self, file: IO[bytes], room: Room) -> None:
        self._file, self._megabytes = file, room.limits.megabytes
        self.tell = file.tell

    def read(self, size: int) -> bytes:
        if not 0 <= size <= _MOST_HEADER_BYTES:
            raise tarfile.ReadError
        self._reach(self.tell() + size)
        return self._file.read(size)

    def seek(self, place: int) -> int:
        self._reach(place)
        return self._file.seek(place)

    def _reach(self, place: int) -> None:
        if place > _READ_FACTOR * self._megabytes << 20:
            raise Refused(f"it unpacks to more than the limit of {self._megabytes:,} MB")


def extract_tar(archive: Path, into: Path, room: Room, name: str) -> list[PurePosixPath]:
    """Leaves out clutter, and returns the links that it did not follow.

    One file that is only compressed gets `name`, without its last ending.
    """
    with archive.open("rb") as raw:
        start = raw.read(8)
    opener = next((how for magic, how in COMPRESSIONS.items() if start.startswith(magic)), open)
    with refusing_damage("archive", _DAMAGE), opener(archive, "rb") as file:
        into.mkdir(parents=True, exist_ok=True)
        holds_tar = is_tar(file.read(512))
        file.seek(0)
        if not holds_tar:
            data = file.read((room.limits.megabytes << 20) + 1)
            room.take(path := Path(Path(name).stem), len(data))
            (into / path).write_bytes(data)
            return []
        with tarfile.open(fileobj=cast(IO[bytes], _Guard(file, room)), mode="r:") as opened:
            return _extract(opened, into, room)


def _extract(opened: tarfile.TarFile, into: Path, room: Room) -> list[PurePosixPath]:
    named = []
    for member in opened:
        named.append((PurePosixPath(member.name), member))
        if len(named) > room.limits.files + SPARE_ENTRIES:
            raise Refused(f"it holds more than the limit of {room.limits.files:,} files")
    members = wanted_paths(named)
    for path, member in members:
        if escapes(path):
            raise Refused(f"{quoted(member.name)} {OUTSIDE}")
        room.take(path, max(member.size, 0))
    for path, member in members:
        if member.isfile() and (source := opened.extractfile(member)):
            (into / path).parent.mkdir(parents=True, exist_ok=True)
            with (into / path).open("wb") as copy:
                shutil.copyfileobj(source, copy)
    return [path for path, member in members if member.issym() or member.islnk()]
