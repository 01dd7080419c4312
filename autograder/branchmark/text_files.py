"""Text as editors really save it."""

from __future__ import annotations

from math import inf
from pathlib import Path

from charset_normalizer import from_bytes
from charset_normalizer.utils import any_specified_encoding

# Code has too few words to choose among every code page. The last of these fits any bytes.
_USUAL = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1")


def decode(data: bytes) -> str:
    """With LF line ends, and without the marks that editors put at either end."""
    encodings = [*_USUAL, any_specified_encoding(data) or _USUAL[0]]
    text = str(from_bytes(data, threshold=inf, cp_isolation=encodings).best())
    text = text.removeprefix("\xef\xbb\xbf").lstrip("\ufeff").rstrip("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    return decode(path.read_bytes())
