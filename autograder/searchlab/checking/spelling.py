"""Writes plain data, and calls, as Python."""

from __future__ import annotations

import math
import re
import textwrap
from typing import Any

WIDTH = 92
# A string, a comment, or any one character.
_TOKEN = re.compile(r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|#.*|.""")


class Code(str):
    """Python that `literal` leaves as it is, such as the name of a variable."""


def literal(value: Any) -> str:
    if isinstance(value, Code):
        return value
    if isinstance(value, float) and not math.isfinite(value):
        return f"float('{value}')"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{literal(k)}: {literal(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, tuple):
        return f"({', '.join(map(literal, value))}{',' * (len(value) == 1)})"
    if isinstance(value, (set, frozenset)):
        return f"{type(value).__name__}({literal(sorted(value, key=repr))})"
    return repr(value)


def call(function: str, /, *arguments: Any, **options: Any) -> Code:
    named = (f"{name}={literal(value)}" for name, value in options.items())
    return Code(f"{function}({', '.join([*map(literal, arguments), *named])})")


def long_text(text: str) -> Code:
    """A string in pieces, between which a line may be broken. It must stand inside brackets."""
    pieces = textwrap.wrap(text, WIDTH - 12, drop_whitespace=False, break_on_hyphens=False)
    return Code(" ".join(map(repr, pieces or [""])))


def folded(line: str) -> str:
    """Breaks a long line where Python allows it: at a space inside brackets."""
    pieces, depth = [""], 0
    for token in _TOKEN.findall(line):
        depth += (token in "([{") - (token in ")]}")
        if token == " " and depth:
            pieces.append("")
        else:
            pieces[-1] += token
    rows, margin = pieces[:1], " " * (len(line) - len(line.lstrip()) + 4)
    for piece in pieces[1:]:
        if len(rows[-1]) + len(piece) < WIDTH:
            rows[-1] += f" {piece}"
        else:
            rows.append(margin + piece)
    return "\n".join(rows)
