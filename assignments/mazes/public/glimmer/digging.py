"""Random mazes. Each key lies in a square that was dug before its doors, so the job can be done."""

from __future__ import annotations

from random import Random

from glimmer.maze import DIRECTIONS, DOORS, FLOOR, KEYS, ROBOT, ROCK, RUBBLE, Square


def dig(
    random: Random, across: int, down: int, things: str, loops: int = 2, rubble: int = 2
) -> str:
    """A maze of `across` by `down` rooms. `things` has a mark for each thing to put in it."""
    rooms = [(2 * x, 2 * y) for x in range(across) for y in range(down)]
    dug, spare = [random.choice(rooms)], []
    gaps = [(x, y, dx, dy) for x, y in rooms for dx, dy in DIRECTIONS.values()]
    gaps = [gap for gap in gaps if (gap[0] + 2 * gap[2], gap[1] + 2 * gap[3]) in rooms]
    known = set(dug)
    while gaps:
        random.shuffle(gaps)
        later = []
        for x, y, dx, dy in gaps:
            between, beyond = (x + dx, y + dy), (x + 2 * dx, y + 2 * dy)
            if (x, y) not in known:
                later.append((x, y, dx, dy))
            elif beyond not in known:
                dug += [between, beyond]
                known |= {between, beyond}
            elif between not in known and between not in spare:
                spare.append(between)
        gaps = later
    marks = dict.fromkeys([*dug, *spare[:loops]], FLOOR) | {dug[0]: ROBOT}
    _furnish(random, marks, dug, things + RUBBLE * rubble)
    width, height = 2 * across - 1, 2 * down - 1
    return "/".join("".join(marks.get((x, y), ROCK) for x in range(width)) for y in range(height))


def _furnish(random: Random, marks: dict[Square, str], dug: list[Square], things: str) -> None:
    def put(mark: str, squares: list[Square]) -> None:
        if free := [square for square in squares if marks[square] == FLOOR]:
            marks[random.choice(free)] = mark

    for key in (mark for mark in things if mark in KEYS):
        put(key, dug[: 2 * len(dug) // 3])
    for door in (mark for mark in things if mark in DOORS):
        keys = [place for place, square in enumerate(dug) if marks[square] == door.lower()]
        # Passages and rooms were dug in turn.
        put(door, dug[min(keys, default=len(dug)) | 1 :: 2])
    for mark in (mark for mark in things if mark not in KEYS + DOORS):
        put(mark, dug if mark == RUBBLE else dug[len(dug) // 4 :])
