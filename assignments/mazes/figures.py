"""The handout's figure `maze ROWS; route up left ...; after up left ...`."""

from __future__ import annotations

from glimmer.maze import DIRECTIONS, DOORS, GEM, KEYS, LAMP, LIFT, ROBOT, ROCK, RUBBLE, Maze
from glimmer.walks import Walk

from branchmark.worksheets import Figure, FigureKind, clauses

CELL = 30


def _walk(maze: Maze, moves: str) -> Walk:
    if not set(moves.split()) <= DIRECTIONS.keys():
        raise ValueError(f"a move is one of {', '.join(DIRECTIONS)}")
    walk = Walk(maze, moves.split())
    if walk.stopped:
        raise ValueError(f"move {len(walk.trail)} goes into {walk.stopped}")
    return walk


def _centre(x: int, y: int) -> complex:
    return complex(x + 0.5, y + 0.5) * CELL + 1 + 1j


def _draw_mark(figure: Figure, at: complex, mark: str) -> None:
    if mark == ROBOT:
        figure.polygon([at - 2 - 7j, at - 13j, at + 2 - 7j], "solid")
        figure.box(at + 2j, 20, 17, "solid")
        figure.circle(at - 4.5 + 1j, 3)
        figure.circle(at + 4.5 + 1j, 3)
    elif mark == GEM:
        figure.polygon([at + z for z in (-6 - 8j, 6 - 8j, 11 - 2j, 10j, -11 - 2j)], "shaded")
        figure.polygon([at + z for z in (-8j, 5 - 2j, 10j, -5 - 2j)])
    elif mark == LAMP:
        figure.circle(at, 7, "shaded")
    elif mark == "o":
        figure.polygon([at + (13 if ray % 2 else 7) * 1j ** (ray / 4) for ray in range(16)])
        figure.circle(at, 5)
    elif mark == RUBBLE:
        for stone, radius in ((-6 + 5j, 4), (5 + 6j, 3), (1 - 5j, 5)):
            figure.polygon(
                [at + stone + radius * 1j ** (0.8 * side) for side in range(5)], "shaded"
            )
    elif mark in KEYS + DOORS + LIFT:
        if mark in KEYS:
            figure.circle(at, 10)
        else:
            figure.box(at, 22, 22, "shaded heavy" if mark in DOORS else "")
        figure.text(at, mark, "bold")


def draw_maze(text: str) -> Figure:
    rows, more = clauses(text, "route", "after")
    maze = Maze(rows)
    walk = _walk(maze, more.get("after", ""))
    figure = Figure(
        maze.width * CELL + 2, maze.height * CELL + 2, f"The maze {rows}: {walk.told()}"
    )
    trail = [_centre(*square) for square in _walk(maze, more.get("route", "")).trail]
    for start, end in zip(trail, trail[1:]):
        figure.line(start, end, "heavy")
    for y, row in enumerate(walk.rows()):
        for x, mark in enumerate(row.split()):
            figure.box(_centre(x, y), CELL, CELL, "wall" if mark == ROCK else "hollow faint")
            _draw_mark(figure, _centre(x, y), mark)
    return figure


FIGURES = [FigureKind("maze", draw_maze, example="a.R.AL; after left left")]
