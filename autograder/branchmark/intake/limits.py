"""How much a submission may hold, and what in it is not the student's work."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import PurePath

from branchmark.errors import UsageError
from searchlab.text import printable

# The marker of a virtual environment, whatever its folder is called.
ENVIRONMENT_MARKER = "pyvenv.cfg"
MAX_SOURCE_MEGABYTES = 5
# Room in an archive for a virtual environment, which is then left out.
SPARE_ENTRIES = 30_000
_CLUTTER = {"__MACOSX", "__pycache__", "node_modules", "site-packages", "searchlab"}


class Refused(UsageError):
    """A zip or folder that is unsafe, damaged or past a limit. The message names which."""


class Unopenable(Refused):
    """An archive or a notebook that is damaged, locked, or of a kind that cannot be read."""


@dataclass(frozen=True)
class SizeLimits:
    megabytes: int = 50
    files: int = 2000
    depth: int = 20


class Room:
    """What is left of the limits, over a folder and all the archives inside it."""

    def __init__(self, limits: SizeLimits) -> None:
        self.limits = limits
        self._bytes, self._files = limits.megabytes << 20, limits.files

    def take(self, path: PurePath, size: int) -> None:
        self._bytes -= size
        self._files -= 1
        if self._bytes < 0:
            raise Refused(f"it unpacks to more than the limit of {self.limits.megabytes:,} MB")
        if self._files < 0:
            raise Refused(f"it holds more than the limit of {self.limits.files:,} files")
        if len(path.parts) > self.limits.depth:
            raise Refused(f"its folders nest more deeply than the limit of {self.limits.depth}")


def is_clutter(name: str) -> bool:
    """What editors, archivers and the kit put beside a student's work."""
    return name in _CLUTTER or name.startswith(".")


def quoted(path: PurePath | str) -> str:
    """A name that a student chose, made safe to show."""
    text = printable(path if isinstance(path, str) else path.as_posix()).replace("\n", "\\n")
    return f"`{text if len(text) <= 120 else '...' + text[-120:]}`"
