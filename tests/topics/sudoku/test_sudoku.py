"""The reference's known answers, and what the Sudoku judges say."""

import random
import runpy

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import by_number, grade_changed, shared_data

import sudoku
from branchmark.judging.staff_runner import LocalRunner
from branchmark.suite.sudoku import NextStatesJudge, PlaceJudge, SearchJudge, SolveJudge, cases
from searchlab.harness.runs import Limits, Run
from searchlab.problems.sudoku import draw_board, make_board, pencil_marks
from searchlab.topics.sudoku.solve_check import clash_in, flaw_in

FIRST_OPEN = SearchJudge("first_open_states")
CONSTRAINED = SearchJudge("most_constrained_states", constrained=True)


@pytest.fixture(scope="module")
def assignment(course):
    return course.assignment("sudoku")


def search(judge, function, puzzle, limit, **more):
    case = {"puzzle": puzzle, "limit": limit, **more}
    return case, judge.check.run(LocalRunner(lambda: {judge.function: function}, Limits()), case)


def states_visited(next_states, puzzle):
    stack, visited = [make_board(puzzle, sudoku.SudokuEntry)], 0
    while True:
        board, visited = stack.pop(), visited + 1
        if all(entry.is_fixed() for row in board for entry in row):
            return visited
        stack += reversed(next_states(board, sudoku.place))


def whole_tree(puzzle, order):
    """The states of plain backtracking, which no order of the digits can exceed."""
    square = next((square for square in order if puzzle[square] == "."), None)
    digits = "" if square is None else pencil_marks(puzzle)[square]
    return 1 + sum(whole_tree(cases.with_clue(puzzle, square, digit), order) for digit in digits)


def test_the_classroom_puzzle():
    board = make_board(cases.CLASSROOM, sudoku.SudokuEntry)
    assert (board[0][0].values(), board[1][0].values()) == ([1, 6, 7, 9], [1, 9])
    assert draw_board(board).split("\n")[2].split()[:4] == ["1", "(19)", "4", "3"]
    assert sudoku.solve(cases.CLASSROOM) == cases.FULL


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("next_states", "visited"),
    [(sudoku.first_open_states, 85_184), (sudoku.most_constrained_states, 14_814)],
)
def test_the_states_visited_on_the_classroom_puzzle(next_states, visited):
    assert states_visited(next_states, cases.CLASSROOM) == visited


def test_all_the_published_puzzles_are_solved():
    names = ("sudoku/easy50.txt", "sudoku/top95.txt")
    puzzles = [puzzle for name in names for puzzle in shared_data(name).read_text().split()]
    assert len(puzzles) == 145
    assert [puzzle for puzzle in puzzles if flaw_in(puzzle, sudoku.solve(puzzle))] == []


def test_the_staffs_search_counts_as_a_plain_one_does(assignment):
    hidden = runpy.run_path(str(assignment.suites()["hidden"]))
    totals = {}
    for judge in (FIRST_OPEN, CONSTRAINED):
        function = getattr(sudoku, judge.function)
        runs = [search(judge, function, **case) for case in hidden["SEARCHES"]]
        counts = [judge.check.measure(*pair)["states"] for pair in runs]
        assert counts == [states_visited(function, case["puzzle"]) for case, _ in runs]
        totals[judge] = sum(counts)
    assert totals[FIRST_OPEN] == hidden["FIRST_OPEN_STATES"] > 4 * totals[CONSTRAINED]


def test_a_search_is_blamed_for_its_first_poor_choice_and_not_for_the_limit():
    check = CONSTRAINED.check
    case, run = search(CONSTRAINED, sudoku.most_constrained_states, cases.CLASSROOM, 20)
    assert check.failures(case, run, None) == {}
    assert check.measure(case, run) == {"states": 20, "solved": False}
    case, run = search(CONSTRAINED, sudoku.first_open_states, cases.CLASSROOM, 20)
    assert {aspect: f.step for aspect, f in check.failures(case, run, None).items()} == {
        "efficiency": 0
    }
    pictures = check.pictures(case, run)
    assert len(pictures) == len(run.steps) + 1
    assert (pictures[0].chosen, pictures[0].marks[0], pictures[1].marks[0]) == (0, "1679", 1)


@pytest.mark.slow
def test_the_scored_puzzles_are_small_for_plain_backtracking():
    by_columns = [9 * row + column for column in range(9) for row in range(9)]
    orders = [range(81), range(80, -1, -1), by_columns, by_columns[::-1]]
    for puzzle in cases.GUESSES + cases.UNSOLVABLE:
        assert max(whole_tree(puzzle, order) for order in orders) < 600


def test_the_frozen_puzzles_are_what_they_are_called():
    for puzzle in (*cases.UNSOLVABLE, cases.DEAD_FIRST, cases.DEAD_LATE):
        assert (clash_in(puzzle), sudoku.solve(puzzle)) == (None, None)
    first_open = [
        next(mark for mark in pencil_marks(puzzle) if isinstance(mark, str))
        for puzzle in (cases.DEAD_FIRST, cases.DEAD_LATE, cases.LATE_SINGLE)
    ]
    assert first_open[0] == "" and all(first_open[1:]) and "" in pencil_marks(cases.DEAD_LATE)
    assert clash_in(cases.SUMS_TO_45)
    for name in (lambda s: s // 9, lambda s: s % 9, lambda s: s // 27 * 3 + s % 9 // 3):
        for unit in range(9):
            assert sum(int(cases.SUMS_TO_45[s]) for s in range(81) if name(s) == unit) == 45


@given(st.integers(0, 10**6))
def test_placing_a_digit_gives_the_marks_of_the_longer_puzzle(seed):
    case = cases.random_move(random.Random(seed))
    row, column, digit = case["move"]
    child = sudoku.place(make_board(case["puzzle"], sudoku.SudokuEntry), row, column, digit)
    longer = cases.with_clue(case["puzzle"], 9 * row + column, str(digit))
    assert draw_board(child) == draw_board(make_board(longer, sudoku.SudokuEntry))


MARKS = pencil_marks(cases.CLASSROOM)
ODD_BOARDS = [[0] * 81, ["x"] * 81, [""] * 81, [-5, *MARKS[1:]], [*MARKS[:10], "12", *MARKS[11:]]]


@pytest.mark.parametrize("value", [None, 3, "5" * 81, {}, [None] * 3, *ODD_BOARDS])
def test_odd_answers_fail_without_harm(value):
    case = cases.move(cases.CLASSROOM, 0, 0, 1)
    judges = PlaceJudge("f"), NextStatesJudge("f", True), SolveJudge("f", sudoku.solve)
    for judge in judges:
        for run in map(Run, (value, [value], [value, value, value])):
            check, key = judge.check, judge.key(case)
            assert "answer" in check.failures(case, run, key)
            assert check.draw(case, run, key) and check.signature(case, run)
            assert len(check.pictures(case, run)) == 1


@pytest.mark.exhaustive
def test_a_fault_in_the_first_questions_costs_nothing_in_the_next(assignment, tmp_path):
    change = """
        class SudokuEntry:
            def __init__(self, *values):
                raise NotImplementedError

        def place(board, row, column, digit):
            return board
    """
    tests = by_number(grade_changed(assignment, tmp_path, change)).values()
    assert {test.question for test in tests if test.passed} == {"3", "4", "5"}
    assert {test.question for test in tests if not test.passed} == {"1", "2"}


@pytest.mark.parametrize("puzzle", ["123", "x" * 81])
def test_a_malformed_puzzle_is_refused(puzzle):
    with pytest.raises(ValueError, match="81 characters"):
        make_board(puzzle, sudoku.SudokuEntry)
