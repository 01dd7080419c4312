"""Turning values, and text that a student wrote, into safe and readable words."""

from __future__ import annotations

import reprlib
from collections.abc import Sequence
from typing import Any

_SHORT = reprlib.Repr()
_SHORT.maxlist = _SHORT.maxtuple = _SHORT.maxset = _SHORT.maxfrozenset = _SHORT.maxdict = 20
_SHORT.maxstring = _SHORT.maxother = 120


def printable(text: str) -> str:
    """`text` with its control characters spelt out, so that it cannot steer a terminal."""
    return "".join(
        char if char.isprintable() or char in "\n\t" else char.encode("unicode_escape").decode()
        for char in text
    )


def show(value: Any) -> str:
    """A `repr` that stays short."""
    text = _SHORT.repr(value)
    return text if len(text) <= 400 else text[:400] + "..."


def figure(value: float) -> str:
    """A number without needless digits: 3, not 3.0."""
    return f"{value + 0:.12g}"


def count(number: float, noun: str, plural: str = "") -> str:
    return f"{number:,.12g} {noun if number == 1 else plural or noun + 's'}"


def listing(words: Sequence[str], joiner: str = "and") -> str:
    """'a', 'a and b' or 'a, b and c'."""
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def place(where: str) -> str:
    """'file.py, line 3' for 'file.py:3'."""
    name, _, line = where.rpartition(":")
    return f"{name}, line {line}"


def read_number(text: str) -> float:
    return float(text) if "." in text else int(text)
