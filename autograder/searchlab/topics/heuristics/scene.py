"""Draws the sliding puzzle that a heuristic is holding."""

from __future__ import annotations

from math import isqrt
from typing import Any

from searchlab.viewer.scene import Scene


def tiles_in(value: Any) -> list[str] | None:
    size = len(value) if type(value) in (tuple, list) else 0
    if size not in (9, 16, 25) or type(value[0]) is not int or set(value) != set(range(size)):
        return None
    lines = (value[start : start + isqrt(size)] for start in range(0, size, isqrt(size)))
    return ["tiles", "\n".join(" ".join(map(str, line)) for line in lines)]


class TilesScene(Scene):
    files = ("tiles.js", "tiles.css")
    board_reader = f"{__name__}:tiles_in"
