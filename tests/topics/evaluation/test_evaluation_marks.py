"""What a wrong evaluation still earns, and the exchanges that catch a cap on depth."""

import random

import pytest
from support import ROOT
from topics.weighing import weigh

from branchmark.suite.dry_run import survey
from branchmark.suite.evaluations import ExchangeJudge, WinnerJudge, exchange, read_solved
from evaluation import evaluate_connect_four, quiescence
from searchlab import MAX
from searchlab.checking.base import Technique

PUBLIC, _ = read_solved(ROOT / "assignments" / "evaluation" / "data" / "connect_four.txt")
DICE = random.Random(0)


@pytest.mark.parametrize(
    ("evaluate", "credit", "technique"),
    [
        (lambda s: -evaluate_connect_four(s), 0.5, Technique.SHOWN),
        (lambda s: evaluate_connect_four(s) + 1000, 0.5, Technique.SHOWN),
        (lambda s: 1 if s.turn == MAX else -1, 0, Technique.GUESSED),
        (lambda s: DICE.uniform(-1, 1), 0, Technique.GUESSED),
    ],
    ids=["for MIN", "off centre", "the turn", "noise"],
)
def test_values_that_tell_the_winner_earn_half_whatever_their_sign(evaluate, credit, technique):
    judge = WinnerJudge("f", PUBLIC)
    assert weigh(judge, judge.case(70), evaluate)[1:] == (credit, technique)


def test_a_right_value_with_no_move_earns_a_part_and_stopping_at_once_is_a_guess():
    pytest.importorskip("chess")
    judge, case = ExchangeJudge("f"), exchange("4k3/7p/8/3p4/8/8/8/3QK3 w - -")
    no_move = weigh(judge, case, lambda *given: (quiescence(*given)[0], None))
    stopping = weigh(judge, case, lambda game, state, evaluate: (evaluate(state), None))
    assert (no_move[1:], stopping[1:]) == ((0.6, Technique.SHOWN), (0, Technique.GUESSED))


@pytest.mark.parametrize(("number", "caps"), [("5.4", range(3, 7)), ("5.3", range(3, 9))])
def test_a_cap_on_the_length_of_an_exchange_is_caught(course, number, caps):
    pytest.importorskip("chess")

    def capped(game, state, evaluate, plies):
        if game.is_end(state):
            return game.utility(state), None
        moves = game.captures(state) if plies else []
        after = [(capped(game, game.succ(state, m), evaluate, plies - 1)[0], m) for m in moves]
        best = max if state.turn == MAX else min
        return best([(evaluate(state), None), *after], key=lambda choice: choice[0])

    plan = next(p for p in survey(course.assignment("evaluation")) if p.spec.number == number)
    judge, cases = plan.checks[0]
    for cap in caps:
        found = (weigh(judge, case, lambda *given, n=cap: capped(*given, n))[0] for case in cases)
        assert any(found), cap
