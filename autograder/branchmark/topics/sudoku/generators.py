"""Sudoku cases: frozen puzzles, generators, and the probes that tell mistakes apart."""

from __future__ import annotations

import random
import re
from typing import Any

from branchmark.judging.base import without
from searchlab.problems.sudoku import DIGITS, pencil_marks
from searchlab.topics.sudoku.cases import EntryCase, PuzzleCase
from searchlab.topics.sudoku.grids import EMPTY, FULL, SUMS_TO_45, erased
from searchlab.topics.sudoku.grids import ONE_RULE_BROKEN as ONE_RULE_BROKEN
from searchlab.topics.sudoku.grids import renamed as renamed
from searchlab.topics.sudoku.grids import with_clue as with_clue

CLASSROOM = "..........43...67.5..4.2..88...6...12.......5.5.....4...6...7.....5.1.......8...."

# Each needs guesses, even after every forced digit. Yet plain backtracking, along the rows or the
# columns and from either end, has a whole tree of under 600 states, so speed cannot decide a mark.
GUESSES = (
    "9..15.8.7..7.9.16.1....8.....6.1..4849.5627.371.384.....46.59712...31456.51.473.2",
    "7.42...658.2.53..7.56..7.8.943872516..51..87.178..6..4427.68.5.631..5..85897..6..",
    "873.94215...13574...578.6.953.2.897.2.4.7..5..875...2..6..5.1.33...2....7.8.6..92",
    ".8..3.1....465..8332.189.74249365718.6....35.53...1.4.6..7284..8.2.4....49.51.82.",
    "568....1..79.1.385.1...8.6...19432769.21...5363...5..17...815.4385..41.7...75..3.",
    ".76..4935.9.3..47.4.3..96..6879.51..9...3156.1.5....4.......25.76..18..4..9.2.7.8",
    "..923.4585.18....2.2.54917..9.71.6.....4.35..7.46..98....97....1....42.996...274.",
    "58234.96.469...3.8317689.2.6.3.28.5..5843.692..45..783..5.1.8.6.31...2..84..7....",
)
# Just as small. No two clues clash, and only a search shows that there is no solution.
UNSOLVABLE = (
    "7.42...658.2.53..7.56..7.82943872516..51..87.178..6..4427.68.5.631..5..85897..6..",
    ".7...6.8.1..753.29.5..8.13.4.8.972.559.8.2.7...7541..87..2.5..1.1..78.4.8.69.475.",
    "9.7234.85246.75319.581.....18.64279..3958.1267623..85....9.35...2..5.9...93..8..1",
    ".2..9856.9...2.1..58.1462974.7.8532.8.9.3.64.36.914...6954........86.975..8....16",
)


def without_digits(digits: str) -> str:
    """`FULL` without these digits, which can then be exchanged for one another."""
    return erased(*(square for square in range(81) if FULL[square] in digits))


def puzzles(*texts: str) -> list[PuzzleCase]:
    return [{"puzzle": text} for text in texts]


def move(puzzle: str, row: int, column: int, digit: int) -> PuzzleCase:
    return {"puzzle": puzzle, "move": [row, column, digit]}


def statements(*lines: tuple[str, str, Any]) -> EntryCase:
    return {"statements": [list(line) for line in lines]}


def disguised(generator: random.Random, puzzle: str) -> str:
    """Renames the digits, and may turn the grid over. Its search trees keep their sizes."""
    if generator.random() < 0.5:
        puzzle = "".join(puzzle[column::9] for column in range(9))
    names = str.maketrans(DIGITS, "".join(generator.sample(DIGITS, 9)))
    return puzzle.translate(names)[:: generator.choice((1, -1))]


def random_puzzle(generator: random.Random) -> PuzzleCase:
    return {"puzzle": disguised(generator, generator.choice(GUESSES))}


def random_board(generator: random.Random) -> PuzzleCase:
    """A board that a search might meet, from nearly empty to nearly full. Some are dead ends."""
    blanks = generator.sample(range(81), generator.randint(1, 80))
    puzzle = disguised(generator, erased(*blanks))
    for _ in range(generator.randint(0, 2)):
        square = generator.randrange(81)
        if isinstance(mark := pencil_marks(puzzle)[square], str) and mark:
            puzzle = with_clue(puzzle, square, generator.choice(mark))
    return {"puzzle": puzzle}


def random_move(generator: random.Random) -> PuzzleCase:
    while True:
        puzzle, square = random_board(generator)["puzzle"], generator.randrange(81)
        if isinstance(mark := pencil_marks(puzzle)[square], str) and mark:
            return move(puzzle, *divmod(square, 9), int(generator.choice(mark)))


def random_live_board(generator: random.Random) -> PuzzleCase:
    """A `random_board` that is no dead end, and has two open entries or more."""
    while True:
        case = random_board(generator)
        if "" not in pencil_marks(case["puzzle"]) and case["puzzle"].count(".") > 1:
            return case


def random_live_move(generator: random.Random) -> PuzzleCase:
    """A `random_move` that leads to no dead end, and to no full board."""
    while True:
        case = random_move(generator)
        row, column, digit = case["move"]
        after = with_clue(case["puzzle"], 9 * row + column, str(digit))
        if "" not in pencil_marks(after) and "." in after:
            return case


def random_plain_statements(generator: random.Random) -> EntryCase:
    """Each call changes an open entry or makes a copy. None is refused, or empties an entry."""
    # The values of each entry, with none for one that is fixed.
    left = {"a": generator.sample(range(1, 10), 5), "b": list(range(1, 10))}
    lines: list[tuple[str, str, Any]] = [("a", "new", left["a"].copy()), ("b", "new", None)]
    while len(lines) < 7:
        name = generator.choice(list(left))
        method = generator.choice(("eliminate", "eliminate", "fix", "copy"))
        if method == "copy":
            lines.append((chr(ord("a") + len(left)), method, name))
            left[lines[-1][0]] = left[name].copy()
        elif len(left[name]) > 2:
            lines.append((name, method, digit := generator.choice(left[name])))
            left[name] = [value for value in left[name] if value != digit and method != "fix"]
    return statements(*lines)


def random_statements(generator: random.Random) -> EntryCase:
    """Few digits, so that the statements often concern the same one."""
    digits = generator.sample(range(1, 10), 4)
    lines: list[tuple[str, str, Any]] = [("a", "new", digits[:3]), ("b", "new", None)]
    names = "ab"
    for _ in range(12):
        method = generator.choice(("eliminate", "eliminate", "fix", "copy"))
        if method == "copy":
            lines.append((chr(ord("a") + len(names)), method, generator.choice(names)))
            names += lines[-1][0]
        else:
            lines.append((generator.choice(names), method, generator.choice(digits)))
    return statements(*lines)


_TWO = ("a", "new", [4, 7])
ENTRY_PROBES = [
    statements(("a", "new", None), ("b", "new", None), ("a", "eliminate", 3)),
    statements(_TWO, ("a", "eliminate", 4)),
    statements(_TWO, ("a", "fix", 7)),
    statements(_TWO, ("b", "copy", "a"), ("b", "eliminate", 4), ("a", "fix", 4)),
    statements(_TWO, ("a", "fix", 7), ("b", "copy", "a")),
    statements(_TWO, ("a", "eliminate", 5)),
    statements(_TWO, ("a", "fix", 5)),
    statements(_TWO, ("a", "fix", 7), ("a", "eliminate", 7)),
]
PLACE_PROBES = [move(EMPTY, 0, 0, 5), move(EMPTY, 4, 7, 5), move(CLASSROOM, 1, 0, 9)]

# Four squares whose two digits can change places. A guess is needed, and either one is right.
RECTANGLES = (
    (1, 8, 10, 17),
    (10, 11, 28, 29),
    (28, 32, 46, 50),
    (51, 52, 69, 70),
    (14, 17, 23, 26),
    (46, 47, 73, 74),
)
# The first open entry has two values, and a later one has one.
LATE_SINGLE = erased(40, grid=without_digits("12"))
# A wrong 2 at the top left leaves the first open entry, just beside it, without a value.
DEAD_FIRST = with_clue(erased(0, 1, 36, 80), 0, "2")
# The same at the bottom right, after an open entry that still has its value.
DEAD_LATE = with_clue(erased(0, 25, 79, 80), 79, "3")
BOARD_PROBES = puzzles(
    FULL, erased(80), erased(7, 9), without_digits("12"), LATE_SINGLE, DEAD_LATE, CLASSROOM
)

# Two digits of one row change places in it: every row is sound, but two columns are not.
SWAPPED = FULL[1] + FULL[0] + FULL[2:]
SOLVE_PROBES = puzzles(
    FULL,
    *map(erased, (0, 16, 40, 47, 80)),
    without_digits("12"),
    GUESSES[1],
    GUESSES[2],
    SWAPPED,
    SUMS_TO_45,
)


def read_puzzle(text: str, model: PuzzleCase) -> PuzzleCase:
    """81 digits and dots, among any spaces and rules."""
    puzzle = re.sub(r"[\s/|+-]", "", text)
    if not re.fullmatch(r"[.0-9]{81}", puzzle):
        raise ValueError(f"a Sudoku is 81 digits and dots, but this has {len(puzzle)} characters")
    return without(model | {"puzzle": puzzle}, "twin")
