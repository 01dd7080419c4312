"""The tests that students see when marks are published."""

from branchmark.suite import Corpus, load_reference, number, tags, weight
from branchmark.suite.sudoku import (
    EntryJudge,
    NextStatesJudge,
    PlaceJudge,
    SearchJudge,
    SolveJudge,
    cases,
    in_turn,
)

ENTRY = EntryJudge("SudokuEntry", load_reference(__file__).SudokuEntry)
PLACE = PlaceJudge("place")
FIRST_OPEN = NextStatesJudge("first_open_states")
CONSTRAINED = NextStatesJudge("most_constrained_states", constrained=True)
SOLVE = SolveJudge("solve", load_reference(__file__).solve)
FIRST_OPEN_SEARCH = SearchJudge("first_open_states")
CONSTRAINED_SEARCH = SearchJudge("most_constrained_states", constrained=True)


def renamed(*puzzles):
    """Other digits keep these cases apart from the kit's."""
    return cases.puzzles(*(cases.renamed(puzzle, 4) for puzzle in puzzles))


STATEMENTS = Corpus("plain statements", 40, cases.random_plain_statements)
ANY_STATEMENTS = Corpus("statements", 12, cases.random_statements)
ENTRY_CORNERS = [
    cases.statements(("a", "new", [2, 3, 6]), ("a", "fix", 3), ("a", "eliminate", 3)),
    cases.statements(("a", "new", []), ("b", "copy", "a"), ("b", "eliminate", 1), ("a", "fix", 1)),
    cases.statements(("a", "new", [9]), ("a", "eliminate", 9), ("b", "copy", "a")),
    cases.statements(("a", "new", [2, 6]), ("b", "new", [2, 6]), ("a", "eliminate", 2)),
    cases.statements(("a", "new", None), ("a", "fix", 0), ("a", "fix", 9), ("a", "fix", 1)),
]

EVERY_SQUARE = [cases.move(cases.EMPTY, *divmod(square, 9), 1 + square % 9) for square in range(81)]
MOVES = Corpus("moves", 60, cases.random_live_move)
MOVE_CORNERS = [
    cases.move(cases.erased(80), 8, 8, 3),
    cases.move(cases.erased(0, 1, 36), 0, 0, 2),
    cases.move(cases.erased(*range(9), 20), 0, 2, 8),
    cases.move(cases.CLASSROOM, 0, 0, 3),
    cases.move(cases.CLASSROOM, 0, 0, 8),
    cases.move(cases.CLASSROOM, 1, 1, 9),
    cases.move(cases.DEAD_FIRST, 0, 1, 7),
]

BOARDS = Corpus("boards", 80, cases.random_live_board)
ANY_BOARDS = Corpus("any boards", 30, cases.random_board)
BOARD_CORNERS = [
    *renamed(cases.FULL, cases.erased(0), cases.erased(80), cases.DEAD_FIRST, cases.DEAD_LATE),
    {"puzzle": cases.EMPTY, "spares_board": True},
    {"puzzle": cases.GUESSES[3], "spares_board": True},
]
# The search stops at the limit without blame: every choice up to there has been checked.
SEARCHES = [
    {"puzzle": puzzle, "limit": 600, "skips_dead_ends": True} for puzzle in cases.GUESSES[1:5]
]
# What `first_open_states` visits on them, when it leaves no dead end out.
FIRST_OPEN_STATES = 931

FORCED = cases.puzzles(*(cases.erased(*range(first, 81, 8)) for first in range(8)))
GUESSES = renamed(*cases.GUESSES[2:])
DISGUISED = Corpus("disguised", 6, cases.random_puzzle)
SEVERAL = cases.puzzles(
    *(cases.erased(*squares) for squares in cases.RECTANGLES[2:]),
    cases.without_digits("369"),
    cases.erased(*range(18)).replace(".", "0"),
)
CLASHES = renamed(
    cases.SWAPPED,
    cases.SUMS_TO_45,
    "5" * 81,
    *(cases.erased(40, grid=grid) for grid in cases.ONE_RULE_BROKEN),
    cases.erased(0, grid=cases.FULL[:79] + cases.FULL[:78:-1]),
)
UNSOLVABLE = renamed(cases.DEAD_LATE, *cases.UNSOLVABLE[1:])
MANY_SOLUTIONS = [
    {"puzzle": puzzle, "twin": cases.GUESSES[0]}
    for puzzle in (cases.erased(*range(36, 81)), cases.EMPTY)
]


def remark_on_search(grader, judge):
    """Tells the student what the search cost, whether or not the choices were the right ones."""
    tally = grader.measure(judge, SEARCHES)
    if "answer" not in tally.failures:
        states = f"{tally.totals['states']:,.0f}"
        states = states if tally.totals["solved"] == len(SEARCHES) else f"more than {states}"
        grader.remark(
            f"To solve {len(SEARCHES)} puzzles, our search visits {states} states with your next"
            f" states, and {FIRST_OPEN_STATES:,} with our own by first open entry."
        )


@number("1.3")
@weight(5)
@tags("SudokuEntry", "answer")
def test_entry(grader):
    """SudokuEntry stays right through random statements"""
    grader.check(ENTRY, STATEMENTS)


@number("1.4")
@weight(2)
@tags("SudokuEntry", "edge")
def test_entry_corners(grader):
    """SudokuEntry handles no values, one value and a shared list"""
    grader.check(ENTRY, ENTRY_CORNERS, ANY_STATEMENTS)


@number("2.4")
@weight(7)
@tags("place", "answer")
def test_place(grader):
    """place is right on every square, and on random boards"""
    grader.check(PLACE, EVERY_SQUARE, MOVES)


@number("2.5")
@weight(5)
@tags("place", "soundness")
def test_place_parent(grader):
    """place never changes the parent board"""
    grader.check(PLACE, EVERY_SQUARE, MOVES)


@number("2.6")
@weight(3)
@tags("place", "edge")
def test_place_corners(grader):
    """place handles the last entry, a dead end and illegal digits"""
    grader.check(PLACE, MOVE_CORNERS)


@number("3.3")
@weight(5)
@tags("first_open_states", "answer")
def test_first_open(grader):
    """first_open_states is right on random boards"""
    grader.check(FIRST_OPEN, BOARDS)


@number("3.4")
@weight(2)
@tags("first_open_states", "answer")
def test_first_open_search(grader):
    """first_open_states leads our search to the solution"""
    remark_on_search(grader, FIRST_OPEN_SEARCH)
    grader.check(FIRST_OPEN_SEARCH, SEARCHES)


@number("3.5")
@weight(2)
@tags("first_open_states", "edge")
def test_first_open_corners(grader):
    """first_open_states handles full, empty and dead boards"""
    grader.check(FIRST_OPEN, BOARD_CORNERS, ANY_BOARDS)


@number("4.4")
@weight(4)
@tags("most_constrained_states", "answer")
def test_constrained(grader):
    """most_constrained_states is right on random boards"""
    grader.check(CONSTRAINED, BOARDS)


@number("4.5")
@weight(5)
@tags("most_constrained_states", "efficiency")
def test_constrained_choice(grader):
    """most_constrained_states chooses the fewest values, even one"""
    grader.check(CONSTRAINED, BOARDS)


@number("4.6")
@weight(2.5)
@tags("most_constrained_states", "efficiency")
def test_constrained_search(grader):
    """most_constrained_states saves our search work at every step"""
    remark_on_search(grader, CONSTRAINED_SEARCH)
    grader.check(CONSTRAINED_SEARCH, SEARCHES)


@number("4.7")
@weight(3.5)
@tags("most_constrained_states", "efficiency", "edge")
def test_constrained_corners(grader):
    """most_constrained_states handles full, empty and dead boards"""
    grader.check(CONSTRAINED, BOARD_CORNERS, ANY_BOARDS)


@number("5.3")
@weight(4)
@tags("solve", "answer")
def test_solve_forced(grader):
    """solve finishes puzzles in which each digit is forced"""
    grader.check(SOLVE, FORCED)


@number("5.4")
@weight(10.5)
@tags("solve", "answer")
def test_solve_guesses(grader):
    """solve finishes puzzles that need guesses, or have several solutions"""
    grader.check(SOLVE, GUESSES, DISGUISED, SEVERAL)


@number("5.5")
@weight(1.5)
@tags("solve", "edge")
def test_solve_clashes(grader):
    """solve returns None when clues clash in a row, a column or a box"""
    grader.check(SOLVE, CLASHES)


@number("5.6")
@weight(1.5)
@tags("solve", "edge")
def test_solve_unsolvable(grader):
    """solve returns None when no clues clash but nothing fits"""
    grader.check(SOLVE, UNSOLVABLE)


@number("5.7")
@weight(2)
@tags("solve", "efficiency", "edge")
def test_solve_stops(grader):
    """solve stops at the first solution"""
    grader.check(SOLVE, MANY_SOLUTIONS)


@number("5.10")
@weight(0.5)
@tags("solve", "edge")
def test_solve_again(grader):
    """solve takes one puzzle after another, with or without a solution"""
    series = [
        in_turn(*FORCED[:3]),
        in_turn(UNSOLVABLE[1], *GUESSES[:2]),
        in_turn(*FORCED, CLASHES[0]),
    ]
    grader.check(SOLVE, series)
