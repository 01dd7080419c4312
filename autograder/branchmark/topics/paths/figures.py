"""Graphs and grids in a handout."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from itertools import combinations, pairwise

from branchmark.topics.paths.notation import read_graph
from branchmark.topics.paths.worksheet import searches
from branchmark.topics.paths.worksheet.frontier import Search
from branchmark.topics.paths.worksheet.graphs import GOAL, START, DrawnCase, draw_graph
from branchmark.worksheets import BoardDrawing, Figure, FigureKind, Point, clauses, words
from branchmark.worksheets.boards import even_rows
from branchmark.worksheets.figure import FULL_WIDTH
from searchlab.problems.grid import Cell, Grid

_MOST_COLUMNS, _MOST_ROWS, _LONGEST_NAME = 7, 5, 4
_COLUMN, _ROW, _MARGINS = 115, 92, 84
# The least distance from an edge to the centre of a state that it does not join, in rows.
_CLEARANCE = 0.25
_COLUMNS = re.compile(r";\s*columns\b([^;]*)")


def _levels(case: DrawnCase) -> list[list[str]]:
    """The states by their number of edges from the start, whichever way those point."""
    pairs = [pair for a, b, _ in case["edges"] for pair in ((a, b), (b, a))]
    waiting = dict.fromkeys([case["start"], *(state for state, _ in pairs)])
    columns: list[list[str]] = []
    while waiting:
        near = [b for a, b in pairs if columns and a in columns[-1] and b in waiting]
        columns.append(list(dict.fromkeys(near)) or [next(iter(waiting))])
        for state in columns[-1]:
            del waiting[state]
    return columns


def _side(start: Point, end: Point, point: Point) -> Point:
    """How far along the line the point is, from 0 to 1, and how far to its side."""
    share = (point - start) / (end - start)
    return complex(share.real, share.imag * abs(end - start))


def _tangles(case: DrawnCase, columns: list[list[str]]) -> tuple[int, int]:
    """How often an edge runs through a state, and how often two edges cross."""
    at = {
        state: complex(x, y - len(column) / 2)
        for x, column in enumerate(columns)
        for y, state in enumerate(column)
    }
    lines = [(at[tail], at[head]) for tail, head, _ in case["edges"]]
    places = (_side(*line, point) for line in lines for point in at.values() if point not in line)

    def parts(line: tuple[Point, Point], other: tuple[Point, Point]) -> bool:
        return _side(*line, other[0]).imag * _side(*line, other[1]).imag < -1e-9

    return (
        sum(0 < place.real < 1 and abs(place.imag) < _CLEARANCE for place in places),
        sum(parts(one, other) and parts(other, one) for one, other in combinations(lines, 2)),
    )


def _with_one_swap(columns: list[list[str]]) -> Iterator[list[list[str]]]:
    for one, other in (pair for column in columns for pair in combinations(column, 2)):
        swap = {one: other, other: one}
        yield [[swap.get(state, state) for state in column] for column in columns]


def _untangled(case: DrawnCase, columns: list[list[str]]) -> list[list[str]]:
    best = min([columns, *_with_one_swap(columns)], key=partial(_tangles, case))
    return columns if best is columns else _untangled(case, best)


def _laid_out(text: str) -> DrawnCase:
    case: DrawnCase = {**read_graph(_COLUMNS.sub("", text), {"h": {}})}  # type: ignore[typeddict-item]
    states = {state for edge in case["edges"] for state in edge[:2]}
    joined = [(tail, head) for tail, head, _ in case["edges"]]
    if len(set(joined)) < len(joined) or any(tail == head for tail, head in joined):
        raise ValueError("an edge that is there twice, or leads to its own state, cannot be drawn")
    if max(map(len, states)) > _LONGEST_NAME:
        raise ValueError(f"a state has room for a name of {_LONGEST_NAME} letters")
    given = _COLUMNS.search(text)
    columns = [part.split() for part in given[1].split("/")] if given else _levels(case)
    if sorted(state for column in columns for state in column) != sorted(states):
        raise ValueError("the columns must name each state once")
    if not 1 < len(columns) <= _MOST_COLUMNS or max(map(len, columns)) > _MOST_ROWS:
        raise ValueError(f"a page has room for 2 to {_MOST_COLUMNS} columns of {_MOST_ROWS} states")
    case["columns"] = columns if given else _untangled(case, columns)
    if _tangles(case, case["columns"])[0]:
        raise ValueError("an edge runs through a state; place them, as in '; columns S / A B / G'")
    return case


def graph(search: Search | None, text: str) -> Figure:
    """With a search, the states are numbered as it takes them, and its path is heavy."""
    case = _laid_out(text)
    if search and (case["start"], case["goals"]) != (START, [GOAL]):
        raise ValueError(f"a search is drawn from {START} to {GOAL}")
    case["edges"] = sorted(case["edges"], key=tuple)
    taken = [step.taken for step in search.steps(case)] if search else []
    path = taken[-1].path if taken and taken[-1].state == GOAL else ()
    return draw_graph(
        case,
        {state: f"h = {words(h)}" for state, h in case["h"].items()},
        weighted=bool(re.search(r">\s*\w+\s+\d", text)),
        heavy=set(pairwise(path)),
        order=[route.state for route in taken],
        width=min(FULL_WIDTH, _COLUMN * (len(case["columns"]) - 1) + _MARGINS),
        row=_ROW,
    )


def _cells(text: str) -> list[Cell]:
    pair = r"\(?(\d+), *(\d+)\)?"
    if re.sub(pair, "", text).strip(", "):
        raise ValueError(f"{text!r} is not a list of cells, such as '0,0 2,1'")
    return [(int(x), int(y)) for x, y in re.findall(pair, text)]


def grid(text: str) -> Figure:
    """With a heavy `path` and a `dashed` one, each through the centres of its cells."""
    written, paths = clauses(text, "path", "dashed")
    rows = even_rows(written)
    width, height = len(rows[0]), len(rows)
    about = f"A grid of {width} by {height} cells"
    board = BoardDrawing(width, height, 30, about, range(width), range(height))
    letters = {rows[y][x]: (x, y) for x, y in board.squares()}
    if not {START, GOAL} <= letters.keys():
        raise ValueError(f"a grid needs its {START} and its {GOAL}")
    terrain = Grid(rows, letters[START], letters[GOAL])
    for cell in board.squares():
        if not terrain.is_open(cell):
            board.fill(*cell, "wall")
    for word, cells in paths.items():
        for one, other in pairwise(_cells(cells)):
            if not (terrain.is_open(other) and terrain.line_of_sight(one, other)):
                raise ValueError(f"{other} is not in sight of {one}")
            style = "heavy" if word == "path" else word
            board.figure.line(board.centre(*one), board.centre(*other), style)
            board.figure.circle(board.centre(*other), 4 if word == "path" else 2, "solid")
    for letter in (START, GOAL):
        board.figure.circle(board.centre(*letters[letter]), 11, "shaded")
        board.write(*letters[letter], letter, "bold")
    return board.figure


_EXAMPLE = "S>A 1, S>B 4, A>G 6, B>G 5; h S=6 A=6 B=4 G=0"
FIGURES = [
    FigureKind("graph", partial(graph, None), _EXAMPLE),
    *(FigureKind(kind.name, partial(graph, kind.search), _EXAMPLE) for kind in searches.SEARCHES),
    FigureKind("grid", grid, "S.../..../#..G; path 0,0 3,2; dashed 0,0 1,0 3,2"),
]
