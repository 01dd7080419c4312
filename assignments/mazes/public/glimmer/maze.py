"""The map of one level of the mine, as it is before the robot moves."""

from __future__ import annotations

from typing import TypeAlias

# (x, y): x counts across and y counts down, from (0, 0) at the top left.
Square: TypeAlias = tuple[int, int]

DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
ROCK, FLOOR, RUBBLE, ROBOT, LIFT, LAMP, GEM = "#.~RL!*"
KEYS, DOORS = "abc", "ABC"
RUBBLE_COST = 3
_MARKS = ROCK + FLOOR + RUBBLE + ROBOT + LIFT + LAMP + GEM + KEYS + DOORS


class Maze:
    """Made from rows of marks, with a new line or a / between them. Beyond its edge is rock.

    `start` puts the robot on a square that has another mark, in a maze that has no R.
    """

    def __init__(self, text: str, start: Square | None = None) -> None:
        self.rows = tuple(text.replace("/", " ").split())
        if not self.rows or len(set(map(len, self.rows))) > 1:
            raise ValueError("a maze needs rows that are all of one length")
        marks = {(x, y): mark for y, row in enumerate(self.rows) for x, mark in enumerate(row)}
        if unknown := set(marks.values()) - set(_MARKS):
            raise ValueError(f"a maze is made of the marks {_MARKS}, and not {min(unknown)!r}")

        def marked(wanted: str) -> list[Square]:
            return [square for square, mark in marks.items() if mark in wanted]

        starts, lifts = marked(ROBOT) + ([(start[0], start[1])] if start else []), marked(LIFT)
        if len(starts) != 1 or marks.get(starts[0], ROCK) in ROCK + DOORS:
            raise ValueError("a maze needs one robot, which is not in rock or in a door")
        if len(lifts) > 1:
            raise ValueError("a maze has one lift at most")
        self.width, self.height = len(self.rows[0]), len(self.rows)
        self.start = starts[0]
        self.lift = lifts[0] if lifts else None
        # Every square that is not rock.
        self.squares = frozenset(marks.keys() - marked(ROCK))
        self.rubble = frozenset(marked(RUBBLE))
        self.lamps = frozenset(marked(LAMP))
        self.gems = frozenset(marked(GEM))
        # By square. A key and its doors have the same small letter: "a", "b" or "c".
        self.keys = {square: marks[square] for square in marked(KEYS)}
        self.doors = {square: marks[square].lower() for square in marked(DOORS)}
        self._beside = {
            square: [(way, to) for way in DIRECTIONS if (to := moved(square, way)) in self.squares]
            for square in self.squares
        }

    def neighbours(self, square: Square) -> list[tuple[str, Square]]:
        """Each (direction, square) next to this one that is not rock. Doors are among them."""
        return list(self._beside[square])

    def cost(self, square: Square) -> int:
        """What a move onto this square costs."""
        return RUBBLE_COST if square in self.rubble else 1

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def __repr__(self) -> str:
        start = "" if any(ROBOT in row for row in self.rows) else f", start={self.start}"
        return f"Maze({'/'.join(self.rows)!r}{start})"


def moved(square: Square, direction: str) -> Square:
    dx, dy = DIRECTIONS[direction]
    return square[0] + dx, square[1] + dy
