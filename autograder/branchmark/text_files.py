"""Text as editors really save it."""

from __future__ import annotations

from math import inf
from pathlib import Path

from charset_normalizer import CharsetMatch, from_bytes
from charset_normalizer.utils import any_specified_encoding


def decode(data: bytes) -> str:
    """With LF line ends, and without the marks that editors put at either end."""
    declared = any_specified_encoding(b" ".join(data.split(b"\n", 2)[:2]))
    # Code is not prose: by its statistics, even valid UTF-8 can pass for another encoding.
    liked = [
        "utf_32",
        "utf_16",
        "utf_8",
        declared or "cp1252",
        "cp1252",
        "latin_1",
    ]
    tried = [*liked, "utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"]

    def rank(reading: CharsetMatch) -> tuple[bool, list[bool]]:
        return "\0" in str(reading), [name not in reading.could_be_from_charset for name in liked]

    readings = from_bytes(data, threshold=inf, cp_isolation=tried, preemptive_behaviour=False)
    text = str(min(readings, key=rank)).removeprefix("\xef\xbb\xbf").lstrip("\ufeff").rstrip("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    return decode(path.read_bytes())
