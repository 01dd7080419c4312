"""A folder or a zip as one tree of names. Nothing is read until it is wanted."""

from __future__ import annotations

import os
import stat
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeAlias

from branchmark.errors import UsageError
from branchmark.intake.limits import ENVIRONMENT_MARKER, is_clutter
from branchmark.pool import cache

_WINDOWS_CLUTTER = ("Thumbs.db", "desktop.ini")
_UTF8_FLAG = 0x800
_MAX_DEPTH = 40


class File(NamedTuple):
    size: int
    read: Callable[[], bytes]


Folder: TypeAlias = dict[str, "File | Folder"]


def files_in(folder: Folder, prefix: str = "") -> Iterator[tuple[str, File]]:
    for name, child in folder.items():
        if isinstance(child, File):
            yield prefix + name, child
        elif ENVIRONMENT_MARKER not in child:
            yield from files_in(child, f"{prefix}{name}/")


@contextmanager
def open_listing(path: Path) -> Iterator[Folder]:
    if path.is_dir():
        yield _list_folder(path)
        return
    if not path.exists():
        raise UsageError(f"{path} does not exist")
    try:
        archive = zipfile.ZipFile(path)
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        hint = "download it again" if path.suffix == ".zip" else "for one file, use `grade`"
        raise UsageError(f"{path} is neither a folder nor a whole zip; {hint}") from error
    with archive:
        yield _list_zip(archive)


def _is_clutter(name: str) -> bool:
    return is_clutter(name) or name in _WINDOWS_CLUTTER


def _list_folder(path: Path, depth: int = 0) -> Folder:
    listed: Folder = {}
    for child in sorted(path.iterdir()):
        # A link inside a submission could point at the reference. One at the top is the staff's.
        if _is_clutter(child.name) or (depth and child.is_symlink()) or depth > _MAX_DEPTH:
            continue
        try:
            status = child.stat()
            if stat.S_ISREG(status.st_mode):
                listed[child.name] = File(status.st_size, child.read_bytes)
            elif stat.S_ISDIR(status.st_mode) and (depth or not _is_output(child)):
                listed[child.name] = _list_folder(child, depth + 1)
        except OSError as error:
            listed[child.name] = File(0, partial(_raise, error))
    return listed


def _is_output(folder: Path) -> bool:
    """Results may be kept inside the export, beside the submissions."""
    return os.path.isdir(folder / cache.FOLDER / "cache")


def _raise(error: OSError) -> bytes:
    raise error


def _list_zip(archive: zipfile.ZipFile) -> Folder:
    root: Folder = {}
    for member in archive.infolist():
        name = _name_of(member).replace("\\", "/")
        parts = [part for part in name.split("/") if part not in ("", ".")]
        # `..` counts as clutter, so no name leads out of its submission.
        kept = next((n for n, part in enumerate(parts) if _is_clutter(part)), len(parts))
        is_link = stat.S_ISLNK(member.external_attr >> 16)
        is_file = 0 < kept == len(parts) <= _MAX_DEPTH and not name.endswith("/") and not is_link
        folder = root
        for part in parts[: min(kept, len(parts) - (not name.endswith("/")), _MAX_DEPTH)]:
            inner = folder.get(part)
            folder[part] = inner = inner if isinstance(inner, dict) else {}
            folder = inner
        if is_file:
            folder[parts[-1]] = File(member.file_size, partial(archive.read, member))
    return root


def _name_of(member: zipfile.ZipInfo) -> str:
    """Ruby and macOS write UTF-8 names without saying so."""
    if not member.flag_bits & _UTF8_FLAG:
        try:
            return member.filename.encode("cp437").decode("utf-8")
        except UnicodeError:
            pass
    return member.filename
