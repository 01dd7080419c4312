"""The kit's Sudoku code answers no question, and the tables that it is given are right."""

import copy
import importlib
import pickle
import pkgutil
import random
from contextlib import suppress

import pytest

import searchlab.topics.sudoku as topic
import sudoku
from branchmark.suite.sudoku import PlaceJudge, cases
from branchmark.topics.sudoku import rules as sudoku_rules
from searchlab.problems.sudoku import board_of, make_board, mark_of, pencil_marks
from searchlab.topics.sudoku.boards import GradersEntry, read_board

SHIPPED = [
    "searchlab.problems.sudoku",
    *(module.name for module in pkgutil.walk_packages(topic.__path__, f"{topic.__name__}.")),
]
PUZZLE = cases.GUESSES[0]
TABLES = PlaceJudge("place").check.tables


def board():
    return make_board(PUZZLE, sudoku.SudokuEntry)


def struck_from(entry):
    entry.eliminate(4)
    return sorted(entry.values())


def answers_given_by(code):
    """The questions that `code` answers when it has only a student's arguments, or their marks."""
    child = read_board(sudoku.place(board(), 0, 1, 3))
    trials = [
        ("entry", lambda: struck_from(code([4, 7])) == [7]),
        ("entry", lambda: struck_from(code("47")) == [7]),
        ("eliminate", lambda: (code("47", 4), code(4, 4)) == ("7", 4)),
        ("fix", lambda: (code("47", 4), code("47", 7)) == (4, 7)),
        ("place", lambda: read_board(code(board(), 0, 1, 3)) == child),
        ("place", lambda: code(pencil_marks(PUZZLE), 1, 3) == child),
        ("next states", lambda: child in map(read_board, code(board(), sudoku.place))),
        ("solve", lambda: code(PUZZLE) == sudoku.solve(PUZZLE)),
    ]
    found = set()
    for question, trial in trials:
        with suppress(Exception):
            found |= {question} if trial() else set()
    return found


def answers_in(module):
    own = [v for v in vars(module).values() if getattr(v, "__module__", "") == module.__name__]
    return {answer for code in own for answer in answers_given_by(code)}


@pytest.mark.parametrize("name", SHIPPED)
def test_nothing_in_the_kit_answers_a_question(name):
    assert answers_in(importlib.import_module(name)) == set()


def test_the_search_for_answers_finds_the_staffs():
    assert answers_in(sudoku) == {"entry", "place", "next states", "solve"}
    assert answers_in(sudoku_rules) == {"fix", "eliminate"}


def test_place_is_not_sent_the_table_of_moves():
    class Listener:
        def run(self, call):
            return repr(call.payload)

    sent = PlaceJudge("place").check.run(Listener(), cases.PLACE_PROBES[0])
    assert TABLES.entries in sent and TABLES.moves not in sent


def after(entry, method, digit):
    try:
        getattr(entry, method)(digit)
    except ValueError:
        return "refused", mark_of(entry)
    return mark_of(entry)


@pytest.mark.parametrize("method", ["fix", "eliminate"])
def test_a_stand_in_does_as_the_reference_does_with_every_mark(method):
    subsets = ["".join(str(d + 1) for d in range(9) if bits >> d & 1) for bits in range(512)]
    for mark in [*subsets, *range(1, 10)]:
        model = board_of([mark], sudoku.SudokuEntry)[0][0]
        for digit in [*range(-1, 11), 12, "5", None]:
            stand_in = GradersEntry(mark, TABLES.entries)
            assert after(stand_in, method, digit) == after(model.copy(), method, digit)


def test_the_tables_move_as_the_reference_does():
    generator = random.Random(0)
    moves = [cases.move(cases.EMPTY, *divmod(square, 9), 5) for square in range(81)]
    for case in moves + [cases.random_move(generator) for _ in range(30)]:
        row, column, digit = case["move"]
        child = sudoku.place(make_board(case["puzzle"], sudoku.SudokuEntry), row, column, digit)
        marks = pencil_marks(case["puzzle"])
        assert TABLES.replay(marks, 9 * row + column, digit) == read_board(child)


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda e: pickle.loads(pickle.dumps(e))])
def test_a_stand_in_can_be_copied_in_other_ways(twin_of):
    entry = GradersEntry("47", TABLES.entries)
    assert (struck_from(twin_of(entry)), entry.values()) == ([7], [4, 7])
