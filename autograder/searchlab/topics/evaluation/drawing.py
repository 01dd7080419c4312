"""Positions as text."""

from __future__ import annotations

from typing import Any

from searchlab.topics.evaluation.driver import state_of


def draw_robots(white: Any, black: Any, width: int, height: int) -> str:
    marks = {tuple(black): "B", tuple(white): "W"}
    rows = [[marks.get((x + 1, y + 1), ".") for x in range(width)] for y in range(height)]
    return "\n".join(" ".join(row) for row in reversed(rows))


def draw_position(game: str, position: Any) -> str:
    if game == "Robots":
        white, black = position
        title = f"white = {white}, black = {black}"
        picture = draw_robots(white, black, *map(max, white, black))
    else:
        state = state_of(game, position)
        title, picture = f"{game}().parse({position!r}), {state.turn} to move", str(state)
    return "\n".join([f"{title}:", "", *(f"  {row}" for row in picture.split("\n"))])
