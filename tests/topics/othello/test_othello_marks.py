import random
import re
from math import inf

import pytest
from support import by_number, grade_changed, sample, shared_data

import othello
from branchmark.course.staff_code import load_source
from branchmark.judging.staff_runner import LocalRunner
from branchmark.suite.dry_run import survey
from branchmark.topics.othello.judges import (
    EndgameJudge,
    LadderCheck,
    RankingJudge,
    exact_leads,
    match,
    rankings,
    turn,
)
from branchmark.topics.othello.opponents import OPPONENTS
from searchlab import MAX, MIN
from searchlab.checking.base import Technique
from searchlab.harness.runs import Limits, Run
from searchlab.match import Clock
from searchlab.topics.othello.agents import RuleAgent
from searchlab.topics.othello.openings import OPENINGS
from searchlab.topics.othello.referee import GAME, play_as


@pytest.fixture(scope="module")
def assignment(course):
    return course.assignment("othello")


def random_position(generator, empties):
    state = GAME.start()
    while state.empties() > empties and not GAME.is_end(state):
        state = GAME.succ(state, generator.choice(GAME.actions(state)))
    return state


def minimax(state):
    if GAME.is_end(state):
        return GAME.utility(state)
    values = [minimax(GAME.succ(state, move)) for move in GAME.actions(state)]
    return max(values) if state.turn == MAX else min(values)


def solve(state):
    value, move = othello.Search(Clock(inf), 0).decide(state, state.empties())
    return value / othello.DISC, move


def test_the_key_and_the_reference_agree_with_plain_minimax():
    generator = random.Random(0)
    for state in (random_position(generator, 6) for _ in range(40)):
        sign = 1 if state.turn == MAX else -1
        leads = {move: sign * minimax(GAME.succ(state, move)) for move in GAME.actions(state)}
        assert exact_leads(state.text()) == leads
        if state.mobility(state.turn):
            value, move = solve(state)
            assert value == leads[move] == max(leads.values())


def test_the_table_never_changes_what_a_deepening_search_finds():
    def negamax(own_state, depth):
        own, other = own_state.sides(own_state.turn)
        moves = GAME.actions(own_state)
        if not moves:
            return othello.DISC * othello.final_score(own, other)
        if depth == 0 and moves != ["pass"]:
            return othello.estimate(own, other, othello.legal_moves(own, other))
        depth -= moves != ["pass"]
        return max(-negamax(GAME.succ(own_state, move), depth) for move in moves)

    generator = random.Random(1)
    for state in (random_position(generator, empties) for empties in (54, 52, 12, 11, 10, 9)):
        search = othello.Search(Clock(inf), 0)
        for depth in range(1, 5):
            assert search.decide(state, depth)[0] == negamax(state, depth)


@pytest.mark.exhaustive
def test_the_reference_solves_the_first_ffo_endgame():
    line = shared_data("othello/fforum-1-19.obf").read_text().splitlines()[0]
    assert solve(GAME.parse(line.partition(";")[0])) == (18, "g8")


@pytest.fixture(scope="module")
def frozen_endgames(assignment):
    return [
        case["position"]
        for plan in survey(assignment)
        for _, cases in plan.checks
        if plan.spec.question == "3" and isinstance(cases, list)
        for case in cases
    ]


def test_exactly_one_move_wins_each_frozen_endgame(frozen_endgames):
    assert len(frozen_endgames) == 24
    for position in frozen_endgames:
        assert sum(lead > 0 for lead in exact_leads(position).values()) == 1


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("depth, -beta, -alpha)", "depth, beta, -alpha)"),
        ("best if best < beta", "best if best <= beta"),
        ("best if best > alpha", "best if best >= alpha"),
    ],
)
def test_a_slip_in_the_window_throws_away_a_frozen_endgame(
    assignment, frozen_endgames, right, wrong
):
    slipped = load_source(assignment.reference.read_text().replace(right, wrong), "slipped")
    assert any(
        exact_leads(position)[slipped.choose_move(GAME, GAME.parse(position), Clock(1e6))] <= 0
        for position in frozen_endgames
    )


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    ("weaker", "stronger"),
    [("random", "greedy"), ("greedy", "positional"), ("positional", "search")],
)
def test_each_opponent_beats_the_one_below(weaker, stronger):
    agents = RuleAgent(OPPONENTS[stronger]), RuleAgent(OPPONENTS[weaker])
    games = [(player, opening) for opening in OPENINGS[:40] for player in (MAX, MIN)]
    leads = [play_as(player, *agents, opening, "").lead_of(player) for player, opening in games]
    assert sum(lead > 0 for lead in leads) > sum(lead < 0 for lead in leads)


@pytest.mark.exhaustive
@pytest.mark.parametrize(
    "move",
    [
        "random.choice(game.actions(state))",
        "max(game.actions(state), key=lambda move: game.succ(state, move).discs(state.turn))",
    ],
    ids=["random", "greedy"],
)
def test_a_simple_mover_is_legal_and_timely_but_earns_no_rung(assignment, tmp_path, move):
    change = f"import random\ndef choose_move(game, state, clock):\n    return {move}"
    results = grade_changed(assignment, tmp_path, f"{change}\ndel evaluate")
    earned = {test.number[0] for test in results.tests if test.passed}
    assert earned == {"2"}
    assert 7.5 < results.score <= 8, "a guess earns a tenth of `choose_move`'s 80 points"
    assert results.leaderboard[0] == {"name": "Rungs", "value": 0, "order": "desc"}
    assert results.leaderboard[1]["value"] < -10
    assert "needed to win 7 of 12 games against `search`" in by_number(results)["4.4"].output


@pytest.mark.slow
def test_a_rung_earns_those_below_it_and_none_above(assignment, tmp_path):
    change = """
    def choose_move(game, state, clock):
        sign = 1 if state.turn == MAX else -1
        return max(game.actions(state), key=lambda move: sign * evaluate(game.succ(state, move)))
    """
    tests = by_number(grade_changed(assignment, tmp_path, change, functions=["choose_move"]))
    assert [tests[f"4.{rung}"].passed for rung in (1, 2, 4)] == [True, True, False]
    assert "which earns every rung below too" in tests["4.1"].output
    assert [tests[f"4.{rung}"].score for rung in (1, 2, 4)] == [10, 10, 0]


def test_a_match_stops_once_it_is_decided():
    class Illegal:
        def run(self, call, oracle=None):
            return Run((None, None, 0.0))

    check, case = LadderCheck("choose_move"), match("search", games=12, wins=7, seconds=0.1)
    run = check.run(Illegal(), case)
    assert len(run.value) == 6
    assert "Game 1 was forfeited here. It returned None" in check.draw(case, run, None)


@pytest.mark.parametrize("value", ["None", "float('nan')", "float('inf')", "'3'", "True"])
def test_an_evaluation_must_be_a_finite_number(assignment, tmp_path, value):
    change = f"def evaluate(state):\n    return {value}"
    results = grade_changed(assignment, tmp_path, change, functions=["evaluate"])
    assert (results.score, results.grader_fault) == (0, None)
    assert all("not a finite number" in " ".join(test.output.split()) for test in results.tests)


def test_a_thrown_endgame_shows_what_each_move_was_worth(assignment):
    model = load_source(sample(assignment, "stops_at_a_pass").source(), "model")
    judge = EndgameJudge("choose_move")
    case = turn("XXXXXX../XXXXXXO./XOOOOOOX/XOOOOOOO/XXOOXXOO/XXXXOXOO/XXXOOXOO/XXOOOOOO X")
    run = judge.check.run(LocalRunner(lambda: vars(model), Limits()), case)
    finding = judge.check.compare(case, run, judge.key(case))["answer"]
    assert finding.problem == "`choose_move` threw away a win for Black."
    assert re.search(
        r"(loses by \d+|draws)  <- chosen", judge.check.draw(case, run, judge.key(case))
    )


@pytest.mark.parametrize(
    ("evaluate", "technique"),
    [
        (othello.evaluate, Technique.SHOWN),
        (lambda state: state.discs(MAX) - state.discs(MIN), Technique.ABSENT),
        (lambda state, dice=random.Random(0): dice.random(), Technique.GUESSED),  # noqa: B008
    ],
)
def test_an_evaluation_is_told_from_a_count_of_discs_and_from_noise(evaluate, technique):
    fewer_discs = "XO....../OOO..X.O/XOOO..OO/X.OXXOOX/.XXXOO../OOXOO.O./OXOO..../XX.XXX.."
    check, case = RankingJudge("f").check, rankings(fewer_discs, times=8)[0]
    run = check.run(LocalRunner(lambda: {"f": evaluate}, Limits()), case)
    found = check.failures(case, run, None)
    assert check.technique(case, run, None, found) is technique
    assert bool(found) == (technique is not Technique.SHOWN)
