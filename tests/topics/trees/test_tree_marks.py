"""What a failed run still earns, and what it says of the technique."""

import pytest

import adversarial
import chance
import lookahead
from branchmark.judging.base import Corpus
from branchmark.judging.staff_runner import LocalRunner
from branchmark.suite import GameModelJudge
from branchmark.suite.chance import ChanceJudge
from branchmark.suite.dry_run import survey
from branchmark.suite.lookahead import GraphJudge, HorizonJudge, TimedJudge, diamonds
from branchmark.suite.trees import TreeJudge, tree
from searchlab import MAX
from searchlab.checking.base import Technique
from searchlab.games.tree import chance as dice
from searchlab.games.tree import noisy, rated
from searchlab.harness.runs import Limits
from searchlab.topics.trees.held_tree import hold
from searchlab.topics.trees.position_driver import set_up

PRUNING = TreeJudge("f", prunes=True)
EXAMPLE = tree([[5, 8], [3, 9], [7, 1]])
LAYERS = [rated(1, [rated(2, [rated(3, [4])])]), rated(0, [rated(5, [rated(-1, [6])])])]


def judged(judge, search, case):
    run = judge.check.run(LocalRunner(lambda: {"f": search}, Limits()), case)
    return case, run, judge.key(case)


def technique(judge, search, case):
    facts = judged(judge, search, case)
    return judge.check.technique(*facts, judge.check.failures(*facts))


@pytest.mark.parametrize(
    ("search", "aspect", "credit"),
    [
        (lambda *given: (adversarial.alphabeta(*given)[0], "b"), "answer", 0.6),
        (lambda *given: adversarial.alphabeta(*given)[0], "answer", 0.6),
        (lambda *given: (adversarial.alphabeta(*given)[0] + 1, "a"), "answer", 0),
        (lambda *_: (5, "b"), "answer", 0),
        (lambda *_: (5, "a"), "soundness", 0),
        (adversarial.minimax, "efficiency", 5 / 6),
    ],
)
def test_only_a_proved_value_and_needed_work_earn_credit(search, aspect, credit):
    facts = judged(PRUNING, search, EXAMPLE)
    assert aspect in PRUNING.check.failures(*facts)
    assert PRUNING.check.credit(*facts, aspect) == pytest.approx(credit)


def test_a_capped_tree_charges_for_repeated_reads():
    judge, case = TreeJudge("f"), tree([[1], [2]], most_reads=2)

    def repeating(times):
        return judged(judge, lambda *given: [adversarial.minimax(*given) for _ in times][0], case)

    assert judge.check.failures(*repeating("12")) == {}
    assert judge.check.failures(*repeating("1234"))["efficiency"].got == "4.0 reads a leaf"
    assert judge.check.credit(*repeating("1234"), "efficiency") == 0.5


# A judge, its question's answer, an earlier question's, and a case that tells them apart.
QUESTIONS = {
    "pruning": (PRUNING, adversarial.alphabeta, adversarial.minimax, EXAMPLE),
    "averaging": (
        ChanceJudge("f"),
        chance.expectiminimax,
        adversarial.minimax,
        tree([dice((0.5, 1), (0.5, 4)), 0]),
    ),
    "a random opponent": (
        ChanceJudge("f"),
        chance.expectimax,
        chance.expectiminimax,
        tree([[1], [0, 5]], random_opponent=True),
    ),
    "star1": (
        ChanceJudge("f", True),
        chance.star1,
        lambda game, state, *_: chance.expectiminimax(game, state),
        tree([dice((0.5, 6), (0.5, 9)), dice((0.5, 2), (0.5, 2))], bounds=[0, 10]),
    ),
    "a horizon": (
        HorizonJudge("f"),
        lookahead.h_minimax,
        lambda game, state, *_: adversarial.minimax(game, state),
        tree([rated(1, [LAYERS]), rated(0, [rated(9, [[[2]]])])], depth=2),
    ),
    "deepening": (
        TimedJudge("f"),
        lookahead.iterative_deepening,
        lambda game, state, evaluate, _: lookahead.h_alphabeta(game, state, 3, evaluate),
        tree(LAYERS, clock=30),
    ),
    "quiescence": (
        HorizonJudge("f", True),
        lookahead.quiescence_search,
        lambda *given: lookahead.h_alphabeta(*given[:4]),
        tree([[rated(1, [noisy(5)])], [2]], depth=2, quiescence=True),
    ),
    "ordering": (
        HorizonJudge("f", True),
        lookahead.ordered_alphabeta,
        lambda *given: lookahead.h_alphabeta(*given[:4]),
        tree([rated(1, [rated(2), rated(1)]), rated(3, [3, 4])], depth=2, hints="perfect"),
    ),
    "a table": (
        GraphJudge("f"),
        lookahead.transposition_search,
        lookahead.h_alphabeta,
        diamonds(4, 3, [1, 2]),
    ),
}


@pytest.mark.parametrize(("judge", "own", "earlier", "case"), QUESTIONS.values(), ids=QUESTIONS)
def test_an_attempt_an_earlier_answer_and_a_guess_are_told_apart(judge, own, earlier, case):
    searches = (own, earlier, lambda game, state, *_: (0, game.actions(state)[0]))
    assert [technique(judge, search, case) for search in searches] == list(Technique)


def test_a_tree_with_nothing_to_prune_says_nothing_of_pruning():
    assert technique(PRUNING, adversarial.minimax, tree([[1], [2, 3]])) is None


def test_a_game_earns_the_share_of_its_methods_that_keep_the_rules():
    class LastStickLoses(adversarial.BabyNim):
        def utility(self, state):
            return -super().utility(state)

    judge = GameModelJudge("f", adversarial.BabyNim)
    facts = judged(judge, LastStickLoses, {"arguments": [3], "depth": 3})
    assert judge.check.credit(*facts, "answer") == 0.8


def is_ordinary(case):
    if "game" in case:
        game, state = set_up(case)
        return game.player(state) == MAX and not game.is_end(state)
    if case.keys() & {"delay", "opaque", "earlier", "numbered", "same_hash"}:
        return False
    held = hold(case)
    is_small = all(abs(value) < 100 for value in held.leaves.values())
    return held.player("") == MAX and bool(held.choices()) and is_small


@pytest.mark.parametrize("id", ["adversarial", "chance", "lookahead"])
def test_no_corner_is_in_an_ordinary_test(course, id):
    for plan in (plan for plan in survey(course.assignment(id)) if not plan.spec.is_corner):
        for _, cases in plan.checks if plan.spec.function != "BabyNim" else ():
            some = cases.cases("test", 0.2) if isinstance(cases, Corpus) else cases
            assert [case for case in some if not is_ordinary(case)] == [], plan.spec.number
