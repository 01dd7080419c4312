"""The tests that students see at once, and get in their kit. Each list starts with its smallest."""

from branchmark.suite import load_reference, number, tags, weight
from branchmark.suite.sudoku import EntryJudge, NextStatesJudge, PlaceJudge, SolveJudge, cases

ENTRY = EntryJudge("SudokuEntry", load_reference(__file__).SudokuEntry)
PLACE = PlaceJudge("place")
FIRST_OPEN = NextStatesJudge("first_open_states")
CONSTRAINED = NextStatesJudge("most_constrained_states", constrained=True)
SOLVE = SolveJudge("solve", load_reference(__file__).solve)

ENTRIES, ENTRY_CORNERS = cases.ENTRY_PROBES[:5], cases.ENTRY_PROBES[5:]
MOVES = [*cases.PLACE_PROBES, cases.move(cases.EMPTY, 8, 2, 1)]
ILLEGAL = [cases.move(cases.CLASSROOM, 1, 0, 4)]
BOARDS = cases.puzzles(
    cases.erased(80),
    cases.erased(7, 9),
    cases.without_digits("12"),
    cases.LATE_SINGLE,
    cases.CLASSROOM,
)
FULL = cases.puzzles(cases.FULL)
DEAD_END = cases.puzzles(cases.DEAD_FIRST)
PUZZLES = cases.puzzles(
    cases.erased(40),
    cases.erased(*range(0, 81, 4)).replace(".", "0"),
    cases.without_digits("12"),
    *cases.GUESSES[:2],
)
NO_SOLUTION = cases.puzzles(
    cases.FULL, cases.erased(80, grid=cases.SWAPPED), cases.DEAD_FIRST, cases.UNSOLVABLE[0]
)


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
    """SudokuEntry handles a missing digit, and stays fixed"""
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
    """place refuses a digit that has been struck"""
    grader.check(PLACE, ILLEGAL)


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
    """first_open_states stops at a full board and at a dead end"""
    grader.check(FIRST_OPEN, FULL, DEAD_END)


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
@tags("most_constrained_states", "edge")
def test_constrained_full(grader):
    """most_constrained_states stops at a full board"""
    grader.check(CONSTRAINED, FULL)


@number("5.1")
@weight(7)
@tags("solve", "answer")
def test_solve(grader):
    """solve finishes small puzzles, with guesses where it must"""
    grader.check(SOLVE, PUZZLES)


@number("5.2")
@weight(3)
@tags("solve", "edge")
def test_solve_corners(grader):
    """solve handles a full grid, clashing clues and no solution"""
    grader.check(SOLVE, NO_SOLUTION)
