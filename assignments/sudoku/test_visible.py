"""The tests that students see at once, and get in their kit. Each list starts with its smallest."""

from branchmark.suite import load_reference, number, tags, weight
from branchmark.suite.sudoku import (
    EntryJudge,
    NextStatesJudge,
    PlaceJudge,
    SolveJudge,
    cases,
    in_turn,
)

ENTRY = EntryJudge("SudokuEntry", load_reference(__file__).SudokuEntry)
PLACE = PlaceJudge("place")
FIRST_OPEN = NextStatesJudge("first_open_states")
CONSTRAINED = NextStatesJudge("most_constrained_states", constrained=True)
SOLVE = SolveJudge("solve", load_reference(__file__).solve)

ENTRIES = [
    *cases.ENTRY_PROBES[:5],
    cases.statements(("a", "new", [9, 1, 5]), ("a", "eliminate", 9), ("b", "copy", "a")),
    cases.statements(("a", "new", None), ("b", "copy", "a"), ("a", "eliminate", 1)),
]
ENTRY_CORNERS = [
    *cases.ENTRY_PROBES[5:],
    cases.statements(("a", "new", []), ("a", "eliminate", 2), ("b", "copy", "a"), ("b", "fix", 2)),
    cases.statements(("a", "new", [3]), ("b", "copy", "a"), ("a", "eliminate", 3), ("b", "fix", 3)),
    cases.statements(("a", "new", [1, 8]), ("b", "new", [1, 8]), ("b", "eliminate", 8)),
    cases.statements(("a", "new", [1, 8]), ("a", "fix", 8), ("a", "fix", 1), ("a", "fix", 8)),
    cases.statements(("a", "new", None), ("a", "fix", 10), ("a", "fix", 0)),
]
MOVES = [
    *cases.PLACE_PROBES,
    *(cases.move(cases.EMPTY, *move) for move in [(8, 2, 1), (2, 8, 9), (6, 6, 2), (5, 3, 7)]),
    # It leaves other entries with one value.
    cases.move(cases.without_digits("12"), 0, 1, 2),
]
MOVE_CORNERS = [
    cases.move(cases.CLASSROOM, 1, 0, 4),
    cases.move(cases.CLASSROOM, 1, 2, 5),
    cases.move(cases.erased(40), 4, 4, 4),
    cases.move(cases.erased(0, 1, 36, 80), 0, 0, 2),
    cases.move(cases.DEAD_LATE, 0, 0, 7),
]
BOARDS = cases.puzzles(
    cases.erased(79, 80),
    cases.erased(7, 9),
    cases.erased(0, 13),
    cases.without_digits("12"),
    cases.LATE_SINGLE,
    cases.CLASSROOM,
    cases.CLASSROOM[::-1],
    cases.erased(*range(36, 81)),
    cases.erased(*range(54)),
    *cases.GUESSES[:2],
)
BOARD_CORNERS = [
    *cases.puzzles(cases.FULL, cases.erased(80), cases.DEAD_FIRST, cases.DEAD_LATE, cases.EMPTY),
    {"puzzle": cases.without_digits("12"), "spares_board": True},
]
PUZZLES = cases.puzzles(
    cases.erased(40),
    cases.erased(*range(0, 81, 4)).replace(".", "0"),
    cases.erased(*range(2, 81, 7)),
    *(cases.erased(*squares) for squares in cases.RECTANGLES[:2]),
    cases.without_digits("12"),
    *cases.GUESSES[:2],
)
NO_SOLUTION = cases.puzzles(
    cases.FULL,
    cases.SWAPPED,
    *(cases.erased(80, grid=grid) for grid in cases.ONE_RULE_BROKEN),
    cases.SUMS_TO_45,
    cases.DEAD_FIRST,
    cases.UNSOLVABLE[0],
)
MANY_SOLUTIONS = [{"puzzle": cases.erased(*range(45, 81)), "twin": cases.erased(*range(0, 81, 4))}]
AGAIN = [
    in_turn(*cases.puzzles(cases.erased(0, 1), cases.renamed(cases.erased(0, 1), 1))),
    in_turn(*cases.puzzles(cases.DEAD_FIRST, cases.GUESSES[0], cases.GUESSES[0])),
]


@number("1.1")
@weight(4)
@tags("SudokuEntry", "answer")
def test_entry(grader):
    """SudokuEntry eliminates, fixes and copies"""
    grader.check(ENTRY, ENTRIES)


@number("1.2")
@weight(1)
@tags("SudokuEntry", "edge")
def test_entry_corners(grader):
    """SudokuEntry handles a missing digit, no values and a shared list, and stays fixed"""
    grader.check(ENTRY, ENTRY_CORNERS)


@number("2.1")
@weight(4)
@tags("place", "answer")
def test_place(grader):
    """place strikes the digit from the row, column and box"""
    grader.check(PLACE, MOVES)


@number("2.2")
@weight(2)
@tags("place", "soundness")
def test_place_parent(grader):
    """place leaves the parent board as it was"""
    grader.check(PLACE, MOVES)


@number("2.3")
@weight(1)
@tags("place", "edge")
def test_place_illegal(grader):
    """place refuses a digit that has been struck, and handles the last entry and a dead end"""
    grader.check(PLACE, MOVE_CORNERS)


@number("3.1")
@weight(4)
@tags("first_open_states", "answer")
def test_first_open(grader):
    """first_open_states tries each value of the first open entry"""
    grader.check(FIRST_OPEN, BOARDS)


@number("3.2")
@weight(1)
@tags("first_open_states", "edge")
def test_first_open_ends(grader):
    """first_open_states stops at a full board and at a dead end, and leaves its board alone"""
    grader.check(FIRST_OPEN, BOARD_CORNERS)


@number("4.1")
@weight(2)
@tags("most_constrained_states", "answer")
def test_constrained(grader):
    """most_constrained_states tries each value of one open entry"""
    grader.check(CONSTRAINED, BOARDS)


@number("4.2")
@weight(4)
@tags("most_constrained_states", "efficiency")
def test_constrained_choice(grader):
    """most_constrained_states chooses an entry with the fewest values"""
    grader.check(CONSTRAINED, BOARDS)


@number("4.3")
@weight(1)
@tags("most_constrained_states", "efficiency", "edge")
def test_constrained_full(grader):
    """most_constrained_states stops at a full board or a dead end, and leaves its board alone"""
    grader.check(CONSTRAINED, BOARD_CORNERS)


@number("5.1")
@weight(7)
@tags("solve", "answer")
def test_solve(grader):
    """solve finishes small puzzles, with guesses where it must"""
    grader.check(SOLVE, PUZZLES)


@number("5.2")
@weight(1.5)
@tags("solve", "edge")
def test_solve_corners(grader):
    """solve handles a full grid, clashing clues and no solution"""
    grader.check(SOLVE, NO_SOLUTION)


@number("5.8")
@weight(1)
@tags("solve", "efficiency", "edge")
def test_solve_stops(grader):
    """solve stops at the first of a great many solutions"""
    grader.check(SOLVE, MANY_SOLUTIONS)


@number("5.9")
@weight(0.5)
@tags("solve", "edge")
def test_solve_again(grader):
    """solve is not swayed by earlier calls"""
    grader.check(SOLVE, AGAIN)
