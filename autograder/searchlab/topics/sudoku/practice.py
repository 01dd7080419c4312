"""Practice for Sudoku. A puzzle is one known grid, shuffled and then partly erased."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from random import Random

from searchlab.checking.drills import Drill, Round, Shown, Trial, planted, shown_by
from searchlab.problems.sudoku import DIGITS, pencil_marks
from searchlab.topics.sudoku.boards import BoardCheck
from searchlab.topics.sudoku.branching_check import NextStatesCheck
from searchlab.topics.sudoku.entry_check import EntryCheck
from searchlab.topics.sudoku.place_check import PlaceCheck
from searchlab.topics.sudoku.solve_check import SolveCheck

_GRID = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"


def _shuffled_grid(random: Random) -> list[str]:
    """The rules still hold when digits are renamed, and bands and their lines change places."""
    rows, columns = (
        [
            3 * band + line
            for band in random.sample(range(3), 3)
            for line in random.sample(range(3), 3)
        ]
        for _ in range(2)
    )
    names = dict(zip(DIGITS, random.sample(DIGITS, 9)))
    return [names[_GRID[9 * row + column]] for row in rows for column in columns]


def _puzzle(this: Round, blanks: list[int]) -> str:
    return "".join(
        "." if at in blanks else clue for at, clue in enumerate(_shuffled_grid(this.random))
    )


def _entry(check: EntryCheck, this: Round) -> Trial:
    """An entry and its copy. One of them loses its values in turn, and is fixed at the last."""
    values = this.random.sample(range(1, 10), this.size(2, 9))
    changed = this.random.choice("ab")

    def facts(names: str, held: list[int], is_fixed: bool = False) -> list[str]:
        states = dict.fromkeys(names, (values, False)) | {changed: (held, is_fixed)}
        return [
            fact
            for name in names
            for fact in (
                f"{name}.values() holds {sorted(states[name][0])}",
                f"{name}.is_fixed() is {states[name][1]}",
            )
        ]

    story = [(["a", "new", values], facts("a", values)), (["b", "copy", "a"], facts("ab", values))]
    for lost in range(this.random.randrange(len(values))):
        left = facts("ab", values[lost + 1 :])
        story += [([changed, "eliminate", values[lost]], left)] * this.random.randint(1, 2)
        story.append(([changed, "fix", values[lost]], ["ValueError is raised", *left]))
    fixed = facts("ab", values[-1:], True)
    story.append(([changed, "fix", values[-1]], ["no ValueError is raised", *fixed]))
    story.append(([changed, "eliminate", values[-1]], fixed))
    copied = [f"c.values() holds {values[-1:]}", "c.is_fixed() is True"]
    story.append((["c", "copy", changed], fixed + copied))
    statements, expected = map(list, zip(*story))
    return Trial(check, {"statements": statements}, planted(facts=expected))


def _place(check: PlaceCheck, this: Round) -> Trial:
    blanks = this.random.sample(range(81), this.size(30, 75))
    puzzle = _puzzle(this, blanks)
    digits = DIGITS if this.random.random() < 0.2 else str(pencil_marks(puzzle)[blanks[0]])
    move = [*divmod(blanks[0], 9), int(this.random.choice(digits))]
    return Trial(check, {"puzzle": puzzle, "move": move})


def _branching(check: NextStatesCheck, this: Round) -> Trial:
    """The entry to choose is picked first: the first blank, or a row's only one."""
    square = this.random.randrange(81 if check.constrained else 50)
    others = [
        at for at in range(81) if (at // 9 != square // 9 if check.constrained else at > square)
    ]
    puzzle = _puzzle(
        this, [square, *this.random.sample(others, len(others) * this.size(2, 9) // 10)]
    )
    singles = [at for at, mark in enumerate(pencil_marks(puzzle)) if mark in list(DIGITS)]
    return Trial(
        check, {"puzzle": puzzle}, planted(choices=singles if check.constrained else [square])
    )


def _solving(check: SolveCheck, this: Round) -> Trial:
    """One puzzle in six has a clue twice in a row."""
    puzzle = _puzzle(this, this.random.sample(range(81), this.size(1, 48)))
    row = 9 * this.random.randrange(9)
    clues = [at for at in range(row, row + 9) if puzzle[at] != "."]
    if clashes := len(clues) > 1 and this.random.random() < 1 / 6:
        one, other = this.random.sample(clues, 2)
        puzzle = puzzle[:one] + puzzle[other] + puzzle[one + 1 :]
    return Trial(check, {"puzzle": puzzle}, planted(solvable=not clashes))


def drills(shown: Shown) -> Iterator[Drill]:
    for function in shown:
        for entry, _ in shown_by(shown, function, EntryCheck)[:1]:
            checks = "an entry and its copy, as one of them loses values and is fixed"
            misses = "entries that are made from one list, or with no argument"
            yield Drill(function, checks, misses, partial(_entry, entry), 50)
        for check, _ in shown_by(shown, function, BoardCheck)[:1]:
            if isinstance(check, PlaceCheck):
                checks = "the board that it returns, the one that it was given, and refused digits"
                yield Drill(function, checks, "", partial(_place, check), 100)
            elif isinstance(check, NextStatesCheck):
                checks = "which entry it chooses, and a right board for each value"
                misses = "full boards and dead ends"
                misses += "; a best entry with several values" * check.constrained
                yield Drill(function, checks, misses, partial(_branching, check), 100)
            elif isinstance(check, SolveCheck):
                checks = "its grid keeps the clues and the rules; None where two clues clash"
                misses = "hard puzzles, and those that only a search shows to have no solution"
                yield Drill(function, checks, misses, partial(_solving, check), 40)
