"""A graph, and the expansions of a search, as text."""

from __future__ import annotations

from typing import NamedTuple

from searchlab.text import count, figure

MAX_ROWS, MAX_STATES = 14, 30


class Row(NamedTuple):
    """One expansion, with what applies to it: `frontier` gives each choice its priority."""

    state: str
    g: float | None = None
    h: float | None = None
    f: float | None = None
    frontier: dict[str, float] | None = None


def draw_rows(rows: list[Row]) -> str:
    if not rows:
        return "It expanded nothing."
    if all(row == Row(row.state) for row in rows):
        more = f", ... ({len(rows):,} in all)" if len(rows) > 2 * MAX_ROWS else ""
        return f"It expanded: {', '.join(row.state for row in rows[: 2 * MAX_ROWS])}{more}"
    figures = [name for name in "ghf" if any(getattr(row, name) is not None for row in rows)]
    chooses = any(row.frontier for row in rows)
    table = [["step", "expanded", *figures, "frontier before" if chooses else ""]]
    for number, row in enumerate(rows[:MAX_ROWS], 1):
        values = [getattr(row, name) for name in figures]
        choices = sorted((row.frontier or {}).items(), key=lambda choice: choice[::-1])
        frontier = ", ".join(f"{name} {figure(priority)}" for name, priority in choices)
        cells = ["" if value is None else figure(value) for value in values]
        table.append([str(number), row.state, *cells, frontier])
    widths = [max(map(len, column)) for column in zip(*table)]
    lines = ["  " + "  ".join(map(str.ljust, line, widths)).rstrip() for line in table]
    if len(rows) > MAX_ROWS:
        lines.append(f"  ... and {count(len(rows) - MAX_ROWS, 'more expansion')}")
    return "\n".join(lines)
