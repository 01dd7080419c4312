"""Games in which a player may move twice in a row."""

import random
import re

import pytest

import adversarial
import chance
import lookahead
from branchmark.judging.shrinking import shrink
from branchmark.judging.staff_runner import LocalRunner
from branchmark.suite.chance import ChanceJudge
from branchmark.suite.lookahead import GraphJudge, HorizonJudge, TimedJudge, graph, reflections
from branchmark.suite.trees import PositionJudge, TreeJudge, position, tree, unrolled
from branchmark.topics.trees.horizon_mistakes import Lookahead
from branchmark.topics.trees.mistakes import Search, correct_styles
from searchlab import MAX, MIN
from searchlab.checking.feedback import explain
from searchlab.checking.tally import tally_cases
from searchlab.games.tree import noisy, rated, turn
from searchlab.harness.runs import Limits

REFERENCES = vars(adversarial) | vars(chance) | vars(lookahead)


def runner(names):
    return LocalRunner(lambda: names, Limits())


def any_turns(generator, plies):
    if plies == 0:
        return generator.randint(-9, 9)
    below = [any_turns(generator, plies - 1) for _ in range(generator.randint(1, 3))]
    below = [noisy(child) if generator.random() < 0.5 else child for child in below]
    return rated(generator.randint(-9, 9), turn(generator.choice((MAX, MIN)), below))


def trees(**search):
    return [tree(any_turns(random.Random(seed), 4), **search) for seed in range(25)]


def graphs():
    def make(generator):
        layers = [["A"], *([f"{layer}{n}" for n in range(3)] for layer in "BCDE")]
        states = {
            name: turn(generator.choice((MAX, MIN)), generator.sample(below, 2))
            for layer, below in zip(layers, layers[1:])
            for name in layer
        }
        return graph(states | {name: generator.randint(-9, 9) for name in layers[-1]}, 4)

    return [make(random.Random(seed)) for seed in range(25)]


JUDGED = [
    (TreeJudge("minimax"), trees()),
    (TreeJudge("alphabeta", prunes=True), trees()),
    (HorizonJudge("h_alphabeta", prunes=True), trees(depth=3)),
    (HorizonJudge("quiescence_search", True, "quiescence"), trees(depth=1, quiescence=True)),
    (HorizonJudge("ordered_alphabeta", True, "hints"), trees(depth=3, hints="rough")),
    (TimedJudge("iterative_deepening"), trees(clock=60)),
    (GraphJudge("transposition_search"), graphs()),
    (ChanceJudge("star1", True, "bounds"), trees(bounds=[-9, 9])),
]


@pytest.mark.parametrize(("judge", "cases"), JUDGED, ids=[judge.function for judge, _ in JUDGED])
def test_a_right_search_passes_each_case_its_reflections_and_all_that_is_smaller(judge, cases):
    cases = [*cases, *reflections(cases[0]), *judge.smaller(cases[1]), *judge.smaller(cases[2])]
    tally = tally_cases(judge.check, runner(REFERENCES), cases, judge.key)
    assert (tally.cases, tally.failures) == (len(cases), {})


def test_a_reflection_for_the_other_player_has_the_opposite_value():
    judge = TreeJudge("minimax")
    values = [judge.key(case).values()[""] for case in reflections(tree([turn(MAX, [1, 5]), 3]))]
    assert values == [5, 5, -5, -5]


@pytest.mark.parametrize("style", list(correct_styles(prunes=True)))
def test_every_right_style_of_the_models_passes(style):
    judge = TreeJudge("search", prunes=True)
    assert tally_cases(judge.check, runner({"search": style}), trees(), judge.key).failures == {}


@pytest.mark.parametrize(
    ("judge", "cases", "search"),
    [
        (TreeJudge("f", prunes=True), trees(), Search(assumes_alternation=True)),
        (HorizonJudge("f", True), trees(depth=3), Lookahead(Search(assumes_alternation=True))),
        (GraphJudge("f"), graphs(), Lookahead(Search(assumes_alternation=True))),
    ],
)
def test_taking_turns_for_granted_is_caught_and_drawn_on_a_small_case(judge, cases, search):
    student, check = runner({"f": search}), judge.check
    failure = tally_cases(check, student, cases, judge.key).failures["answer"]
    case, run, finding = shrink(
        judge, student, failure, lambda c, r: check.failures(c, r, judge.key(c)).get("answer")
    )
    text = explain(check, case, run, judge.key(case), finding, None)
    players = re.findall(r" \((MAX|MIN)\)", text)
    assert len(players) <= 5 and len(set(players)) < len(players), text


def test_the_reason_for_a_cutoff_names_the_player_who_holds_the_bound():
    judge, case = TreeJudge("minimax", prunes=True), tree([3, turn(MAX, [turn(MIN, [1, 9])])])
    failures = tally_cases(judge.check, runner(REFERENCES), [case], judge.key).failures
    assert "ba was worth at most 1, and MAX could already get 3 at the root" in (
        failures["efficiency"].finding.why
    )


def test_perfect_hints_ask_only_what_is_possible_when_a_player_moves_twice():
    again = [rated(high, turn(MAX, [rated(high - 1), rated(high)])) for high in (2, 4)]
    case, judge = tree(again, depth=2, hints="perfect"), HorizonJudge("ordered_alphabeta", True)
    tally = tally_cases(judge.check, runner(REFERENCES), [case], judge.key)
    assert (tally.failures, tally.totals["leaves"]) == ({}, 4)


@pytest.mark.parametrize(
    "case",
    [
        position("TicTacToe", "XXO/OXO/X.."),
        position("TicTacToe", "X.O/.O./..X", depth=2),
        position("Pig", "MAX 0, MIN 4, 5 at stake for MAX, 1 roll left"),
    ],
)
def test_an_unrolled_position_keeps_its_value(case):
    value = TreeJudge("f").key(unrolled(case)).values()[""]
    assert value == pytest.approx(PositionJudge("f").key(case).value())
