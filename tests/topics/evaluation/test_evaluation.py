"""The evaluation reference, where its stored data comes from, and what its tiers separate."""

import json
import runpy
from functools import cache
from itertools import islice

import pytest
from support import ROOT, shared_data

from branchmark.judging.staff_runner import LocalRunner
from branchmark.suite.evaluations import (
    BoundJudge,
    MatchJudge,
    PairJudge,
    ValueJudge,
    WinnerJudge,
    batch,
    match,
    pairs,
    read_solved,
)
from evaluation import evaluate_chess, evaluate_connect_four, material, open_lines, quiescence
from searchlab import MAX
from searchlab.games import ConnectFour, TicTacToe
from searchlab.games.chess_game import Chess
from searchlab.harness.runs import Limits

FOLDER = ROOT / "assignments" / "evaluation"
SOLVER = runpy.run_path(str(FOLDER / "data" / "solve_connect_four.py"))
PUBLIC, HELD = read_solved(FOLDER / "data" / "connect_four.txt")


def judged(judge, case, function):
    run = judge.check.run(LocalRunner(lambda: {"f": function}, Limits()), case)
    key = judge.key(case)
    return judge.check.failures(case, run, key).get("answer"), judge.check.draw(case, run, key)


def centre_only(state):
    return sum({"X": 1, "O": -1, ".": 0}[state.cell(4, row)] for row in range(1, 7))


def test_open_lines_two_plies_from_the_empty_board():
    game = TicTacToe()
    firsts = [game.succ(game.start(), cell) for cell in (1, 2, 5)]
    values = [min(open_lines(game.succ(s, cell)) for cell in game.actions(s)) for s in firsts]
    assert values == [-1, -2, 1]


def test_the_handouts_chess_example():
    pytest.importorskip("chess")
    game = Chess()
    state = game.parse("4k3/8/4p3/3p4/8/8/8/3QK3 w - -")
    assert (material(state), material(game.succ(state, "d1d5"))) == (7, 8)
    assert [evaluate_chess(state, {name: 1}) for name in ("centre", "advance")] == [-1, -3]
    assert quiescence(game, state, material) == (7, None)


def test_the_recorded_exchanges_are_up_to_date():
    pytest.importorskip("chess")
    recorder = runpy.run_path(str(FOLDER / "data" / "record_exchanges.py"))
    assert json.loads((FOLDER / "data" / "exchanges.json").read_bytes()) == recorder["exchanges"]()


def test_the_solved_positions_come_from_their_generator():
    lines = (FOLDER / "data" / "connect_four.txt").read_text().splitlines()[1:]
    assert [" ".join(found) for found in islice(SOLVER["solved_positions"](), 40)] == lines[:40]
    clear = runpy.run_path(str(FOLDER / "test_visible.py"))["CLEAR"]
    assert set(clear) <= {*PUBLIC, *HELD}


def test_the_solver_agrees_with_plain_minimax_near_the_end():
    game = ConnectFour()

    @cache
    def value(state):
        if game.is_end(state):
            return game.utility(state)
        best = max if state.turn == MAX else min
        return best(value(game.succ(state, column)) for column in game.actions(state))

    late = [entry for entry in HELD if len(entry[0]) == 29][:10]
    assert len(late) == 10
    assert all(value(game.parse(columns)) == (1 if won == "X" else -1) for columns, won in late)


def test_the_solver_agrees_with_published_endgames():
    for line in shared_data("connect4/Test_L3_R1").read_text().splitlines():
        columns, score = line.split()
        assert SOLVER["solve"](columns) == (int(score) > 0) - (int(score) < 0), columns


@pytest.mark.parametrize(
    "trivial", [lambda s: 0, lambda s: 1, lambda s: 1 if s.turn == MAX else -1, centre_only]
)
def test_a_trivial_evaluation_is_well_short_of_the_first_tier(trivial):
    judge = WinnerJudge("f", HELD)
    assert judged(judge, judge.case(174 - 20), trivial)[0]


def test_the_reference_is_well_above_the_second_tier():
    judge = WinnerJudge("f", HELD)
    assert not judged(judge, judge.case(192 + 10), evaluate_connect_four)[0]


@pytest.mark.parametrize("opponent, needed", [("central", 44), ("random", 82)])
def test_matches_separate_one_crude_feature_from_the_reference(opponent, needed):
    assert judged(MatchJudge("f"), match(opponent, 100, needed - 4), centre_only)[0]
    assert not judged(MatchJudge("f"), match(opponent, 100, needed + 5), evaluate_connect_four)[0]


def test_an_exception_is_shown_on_the_position_that_raised_it():
    def fussy(state):
        return 1 / (state.cell(7, 1) == ".")

    case = batch("ConnectFour", "1234576", loss=-9, win=9)
    finding, drawing = judged(BoundJudge("f"), case, fussy)
    assert "ZeroDivisionError" in finding.problem and "parse('7')" in drawing


@pytest.mark.parametrize("value", [None, "1", True, float("nan"), [1], {}, 10**300, float("inf")])
def test_a_value_of_any_shape_fails_with_a_message(value):
    winners = WinnerJudge("f", PUBLIC)
    for judge, case in [
        (ValueJudge("f", open_lines), batch("TicTacToe", [".../.../..."])),
        (PairJudge("f"), pairs("ConnectFour", "equal", ["17", "26"])),
        (BoundJudge("f"), batch("ConnectFour", "12", loss=-9, win=9)),
        (winners, winners.case(58)),
        (MatchJudge("f"), match("central", 4, 4)),
    ]:
        finding, drawing = judged(judge, case, lambda state: value)
        assert finding.problem and drawing
