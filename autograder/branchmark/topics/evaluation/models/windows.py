"""Finds which windows an evaluation of Connect Four counts, whatever weights it gives them."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from math import hypot
from operator import mul
from typing import TypeAlias

from searchlab import MAX
from searchlab.checking.naming import Evidence
from searchlab.games.connect_four import COLUMNS, ROWS, ConnectFour, ConnectFourBoard
from searchlab.topics.evaluation.naming.signs import name_view, values_on

Window: TypeAlias = tuple[tuple[int, int], ...]
Vector: TypeAlias = list[float]

_ACROSS, _UP, _RISING, _FALLING = _DIRECTIONS = (1, 0), (0, 1), (1, 1), (1, -1)
_WINDOWS = [
    (way, tuple((column + way[0] * step, row + way[1] * step) for step in range(4)))
    for way in _DIRECTIONS
    for column in COLUMNS
    for row in ROWS
    if column + 3 * way[0] in COLUMNS and row + 3 * way[1] in ROWS
]
_MIDDLE = 4
# What it makes of a window's direction and cells: whether the window is left out.
_Omission: TypeAlias = Callable[[tuple[int, int], Window], bool]


def _lacking(*ways: tuple[int, int]) -> _Omission:
    return lambda way, cells: way in ways


def _short_of(ways: Sequence[tuple[int, int]], column: int, row: int) -> _Omission:
    """Loops that stop one early lose the windows that run into this column or row."""
    return lambda way, cells: way in ways and any(
        (way[0] and c == column) or (way[1] and r == row) for c, r in cells
    )


def _without(column: int, row: int) -> _Omission:
    return lambda way, cells: any(c == column or r == row for c, r in cells)


_EDGES = ((7, 0), (1, 0), (7, 6), (1, 1), (0, 6), (0, 1))
_WAYS = [_DIRECTIONS, (_RISING, _FALLING), *((way,) for way in _DIRECTIONS)]
_OMISSIONS: list[tuple[str, _Omission]] = [
    *(("one_diagonal_missing", _lacking(way)) for way in (_RISING, _FALLING)),
    *(("direction_missing", _lacking(*w)) for w in ([_ACROSS], [_UP], [_RISING, _FALLING])),
    *(("edge_windows_missing", _without(*edge)) for edge in _EDGES),
    *(("edge_windows_missing", _short_of(ways, *edge)) for ways in _WAYS for edge in _EDGES),
]


@cache
def _probes() -> dict[str, ConnectFourBoard]:
    game, generator, found = ConnectFour(), random.Random(0), dict[str, ConnectFourBoard]()
    while len(found) < 48:
        state, columns = game.start(), ""
        for _ in range(generator.randint(6, 34)):
            column = generator.choice(game.actions(state))
            if not (following := game.succ(state, column)).over:
                state, columns = following, f"{columns}{column}"
        found[columns] = state
    return found


@cache
def _contents() -> list[list[tuple[int, int]]]:
    """For each probe and window, the discs of X and of O."""
    boards = _probes().values()
    marks = ([[board.cell(*cell) for cell in cells] for _, cells in _WINDOWS] for board in boards)
    return [[(own.count("X"), own.count("O")) for own in board] for board in marks]


def _window_counts(omits: _Omission) -> list[Vector]:
    """For X with 1, 2 and 3 discs alone in a window, and then for O: how many on each probe."""
    kept = [at for at, window in enumerate(_WINDOWS) if not omits(*window)]
    counts = [Counter(board[at] for at in kept) for board in _contents()]
    kinds = [(n, 0) for n in (1, 2, 3)] + [(0, n) for n in (1, 2, 3)]
    return [[float(own[kind]) for own in counts] for kind in kinds]


def _disc_counts(centre: int) -> list[Vector]:
    """For X and then for O: the discs at each distance from the centre."""
    gaps = range(1 + max(abs(column - centre) for column in COLUMNS))
    columns = [[column for column in COLUMNS if abs(column - centre) == gap] for gap in gaps]
    return [
        [float(sum(b.cell(c, r) == mark for c in some for r in ROWS)) for b in _probes().values()]
        for mark in "XO"
        for some in columns
    ]


def _is_a_sum_of(values: Vector, features: Iterable[Vector]) -> bool:
    """Whether some weights for the features give these values, by Gram-Schmidt."""
    basis: list[Vector] = []

    def remainder(vector: Vector) -> Vector:
        for unit in basis:
            share = sum(map(mul, vector, unit))
            vector = [own - share * other for own, other in zip(vector, unit)]
        return vector

    for feature in features:
        if (length := hypot(*(rest := remainder(feature)))) > 1e-6:
            basis.append([own / length for own in rest])
    return hypot(*remainder(values)) <= 1e-9 * hypot(*values)


def _as_leads(features: list[Vector], sign: int = -1) -> list[Vector]:
    half = len(features) // 2
    return [[x + sign * o for x, o in zip(*both)] for both in zip(features[:half], features[half:])]


def name_windows(evidence: Evidence) -> Iterator[str]:
    if evidence.case["game"] != "ConnectFour":
        return
    view = name_view(evidence)
    values = values_on(evidence, {"game": "ConnectFour", "positions": list(_probes())})
    if len(set(values)) < len(_probes()) / 4 or max(map(abs, values)) > 1e100:
        return
    if view in ("value_for_the_mover", "value_for_last_mover"):
        values = [v if b.turn == MAX else -v for v, b in zip(values, _probes().values())]
    claim, every, discs = (
        evidence.case.get("claim"),
        _window_counts(_lacking()),
        _disc_counts(_MIDDLE),
    )
    if _is_a_sum_of(values, every + discs):
        is_fair = _is_a_sum_of(values, _as_leads(every) + _as_leads(discs))
        if not is_fair and not view and claim != "equal":
            is_added = _is_a_sum_of(values, _as_leads(every, sign=1) + discs)
            yield "opponent_added" if is_added else "players_weighed_differently"
        return
    if any(_is_a_sum_of(values, every + _disc_counts(_MIDDLE + step)) for step in (-1, 1)):
        yield "centre_misplaced"
        return
    slugs = {
        slug for slug, omits in _OMISSIONS if _is_a_sum_of(values, _window_counts(omits) + discs)
    }
    if len(slugs) == 1:
        yield from slugs - ({"direction_missing"} if claim == "equal" else set())
