"""Catches what a student's code prints, keeping only its start and its end."""

from __future__ import annotations

import io
import sys
from typing import Any

KEPT_BYTES = 1000


class _Ends(io.RawIOBase):
    def __init__(self) -> None:
        self.head = self.tail = b""
        self.size = 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        room = KEPT_BYTES - len(self.head)
        self.head += bytes(data[:room])
        self.tail = (self.tail + bytes(data[room:][-KEPT_BYTES:]))[-KEPT_BYTES:]
        self.size += len(data)
        return len(data)


class Printed:
    """Buffers in C, so that a print at every node costs a search little."""

    def __init__(self) -> None:
        self._open()

    def _open(self) -> None:
        self._ends = _Ends()
        buffered = io.BufferedWriter(self._ends, 1 << 16)
        self._stream = io.TextIOWrapper(buffered, "utf-8", "backslashreplace", newline="\n")
        sys.stdout = sys.stderr = self._stream

    def take(self) -> str:
        """What was printed since the last call."""
        ends = self._ends
        try:
            self._stream.flush()
        except ValueError:  # The student's code closed or detached it.
            self._open()
        if not ends.size:
            return ""
        cut = ends.size - len(ends.head) - len(ends.tail)
        middle = f"\n[... {cut:,} bytes left out ...]\n".encode() if cut else b""
        text = (ends.head + middle + ends.tail).decode("utf-8", "replace")
        ends.head = ends.tail = b""
        ends.size = 0
        return text
