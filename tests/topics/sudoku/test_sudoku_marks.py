"""What wrong Sudoku code still earns, and that ordinary cases hold no corner."""

import random

import pytest
from topics.weighing import weigh

import sudoku
from branchmark.judging.staff_runner import LocalRunner
from branchmark.suite.sudoku import NextStatesJudge, SearchJudge, SolveJudge, cases
from branchmark.topics.sudoku.rules import needs_a_guess
from searchlab.checking.base import Technique
from searchlab.harness.runs import Limits
from searchlab.topics.sudoku.entry_check import perform

SOLVE = SolveJudge("f", sudoku.solve)


def test_plain_statements_are_never_refused_and_empty_no_entry():
    generator = random.Random(0)
    for _ in range(50):
        facts = sum(perform(sudoku.SudokuEntry, cases.random_plain_statements(generator)), [])
        assert "ValueError is raised" not in facts and not any("holds []" in f for f in facts)


def test_which_puzzles_need_a_guess():
    rectangles = [cases.erased(*squares) for squares in cases.RECTANGLES]
    assert all(map(needs_a_guess, [*cases.GUESSES, *rectangles]))
    assert not any(map(needs_a_guess, [cases.FULL, cases.erased(*range(0, 81, 4))]))


@pytest.mark.parametrize(
    ("puzzle", "technique"),
    [
        (cases.erased(40), Technique.SHOWN),
        (cases.erased(*cases.RECTANGLES[0]), Technique.ABSENT),
        (cases.GUESSES[0], None),
    ],
)
def test_what_giving_up_says_depends_on_the_puzzle(puzzle, technique):
    def gives_up(puzzle):
        return sudoku.solve(puzzle) and None

    assert weigh(SOLVE, {"puzzle": puzzle}, gives_up)[1:] == (0, technique)
    assert weigh(SOLVE, {"puzzle": puzzle}, lambda _: None).technique is Technique.GUESSED


def test_the_first_open_entry_is_not_the_most_constrained():
    judge = NextStatesJudge("f", constrained=True)
    weighed = weigh(judge, {"puzzle": cases.CLASSROOM}, sudoku.first_open_states)
    assert weighed[1:] == (0.5, Technique.ABSENT)


def test_next_states_may_not_strike_values_from_their_parent():
    def striking(board, place):
        boards = sudoku.first_open_states(board, place)
        board[0][0].eliminate(1)
        return boards

    judge, case = NextStatesJudge("f"), {"puzzle": cases.CLASSROOM}
    assert weigh(judge, case, striking).finding is None
    assert "changed the board" in weigh(judge, case | {"spares_board": True}, striking)[0].problem


@pytest.mark.parametrize("function", [sudoku.first_open_states, sudoku.most_constrained_states])
def test_a_search_that_skips_dead_ends_asks_less_and_counts_the_same(function):
    check = SearchJudge("f", constrained=function is sudoku.most_constrained_states).check
    student, asked, counts = LocalRunner(lambda: {"f": function}, Limits()), [], []
    for skips in (False, True):
        case = {"puzzle": cases.UNSOLVABLE[0], "limit": 600, "skips_dead_ends": skips}
        run = check.run(student, case)
        asked.append(len(run.steps))
        counts.append(check.measure(case, run))
    assert counts[0] == counts[1] and asked[1] < asked[0]
