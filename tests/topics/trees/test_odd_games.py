"""Games that are long, wide or awkward, and calls that follow others."""

import pytest
from support import sample

import adversarial
import chance
import lookahead
from branchmark.judging.shrinking import shrink
from branchmark.judging.staff_runner import LocalRunner
from branchmark.suite.trees import OddGameJudge
from searchlab import MAX, MIN
from searchlab.checking.tally import tally_cases
from searchlab.games.tree import GameGraph, GameTree, noisy, rated
from searchlab.games.tree import chance as dice
from searchlab.harness.runs import Limits, Run
from searchlab.topics.trees.odd_games import OddGame

REFERENCES = LocalRunner(lambda: vars(adversarial) | vars(chance) | vars(lookahead), Limits())
JUDGES = [
    OddGameJudge("alphabeta"),
    OddGameJudge("expectimax", "random_opponent", dice=True),
    OddGameJudge("h_expectiminimax", "depth", dice=True),
    OddGameJudge("star1", "bounds", dice=True),
    OddGameJudge("iterative_deepening", "clock"),
    OddGameJudge("quiescence_search", "quiescence"),
    OddGameJudge("ordered_alphabeta", "hints"),
]
every_judge = pytest.mark.parametrize("judge", JUDGES, ids=[judge.function for judge in JUDGES])


def test_a_delay_adds_forced_noisy_moves_that_the_players_take_in_turn():
    game = OddGame(GameTree([7]), delay=3)
    state, players = game.succ(game.start(), "a"), []
    while not game.is_end(state):
        assert game.actions(state) == ["a"] and game.is_noisy(state, "a")
        players.append(game.player(state))
        state = game.succ(state, "a")
    assert (players, game.utility(state)) == ([MIN, MAX, MIN], 7)


def test_decoys_surround_the_other_moves_and_share_the_first_one_s_probability():
    game = OddGame(GameTree(dice((0.5, noisy(1)), (0.5, 9))), decoys=2)
    moves = game.actions("")
    assert [game.utility(game.succ("", move)) for move in moves] == [1, 1, 9, 1, 1]
    assert [game.probability("", move) for move in moves] == [0.125, 0.125, 0.5, 0.125, 0.125]
    assert [game.is_noisy("", move) for move in moves] == [True, True, False, True, True]
    assert len({game.succ("", move) for move in moves}) == 5


@every_judge
def test_the_reference_passes_every_case_and_all_that_is_smaller(judge):
    cases = [*judge.ordinary(3), *judge.corners(3, 9), *judge.probes()]
    cases += [smaller for case in cases for smaller in judge.smaller(case)]
    tally = tally_cases(judge.check, REFERENCES, cases, judge.key)
    assert (tally.cases, tally.failures) == (len(cases), {})


@every_judge
def test_any_answer_fails_and_the_game_that_is_shown_can_be_pasted(judge):
    names = {"OddGame": OddGame, "GameTree": GameTree, "GameGraph": GameGraph, "MIN": MIN}
    names |= {"MAX": MAX, "chance": dice, "rated": rated, "noisy": noisy}
    for case in [*judge.meetings(3)[:2], *judge.wide(3, 2), *judge.opaque(3)]:
        key = judge.key(case)
        for value in (None, 3, ([], {}), (1, 2, 3)):
            assert "answer" in judge.check.failures(case, Run(value), key)
        first_line = judge.check.draw(case, Run(), key).partition("\n")[0]
        game = eval(first_line[: first_line.rindex(")") + 1], names)
        assert game.spots == key._game.spots


@pytest.mark.parametrize(
    ("name", "function", "smallest"),
    [
        ("depth_capped", "alphabeta", {"delay": 100}),
        ("moves_capped", "alphabeta", {"decoys": 100}),
        ("actions_compared", "minimax", {"opaque": True}),
        ("cache_outlives_its_game", "minimax", {"earlier": "game"}),
    ],
)
def test_a_corner_shrinks_to_the_limit_and_spares_the_ordinary_cases(
    course, name, function, smallest
):
    judge, check = OddGameJudge(function), OddGameJudge(function).check
    student = LocalRunner(sample(course.assignment("adversarial"), name).load, Limits())
    assert tally_cases(check, student, judge.ordinary(1), judge.key).failures == {}
    failure = tally_cases(check, student, judge.corners(1), judge.key).failures["answer"]
    case, _, _ = shrink(
        judge, student, failure, lambda c, run: check.failures(c, run, judge.key(c)).get("answer")
    )
    assert {key: case[key] for key in case.keys() - {"tree", "first"}} == smallest


def test_repeated_work_in_a_long_game_is_stopped_and_is_no_wrong_answer(course):
    judge = OddGameJudge("minimax")
    again = sample(course.assignment("adversarial"), "child_searched_again")
    tally = tally_cases(
        judge.check, LocalRunner(again.load, Limits()), judge.long(1, 60), judge.key
    )
    assert set(tally.failures) == {"efficiency"}
