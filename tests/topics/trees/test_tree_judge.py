import random
from itertools import product

import pytest
from hypothesis import find, given, settings
from hypothesis import strategies as st
from support import by_number, grade_changed, sample
from tree_strategies import players, trees

from branchmark.course import samples_of
from branchmark.course.staff_code import load_source
from branchmark.grading import grade
from branchmark.judging.base import Corpus
from branchmark.judging.diagnosis import Catalogue
from branchmark.judging.staff_runner import LocalRunner
from branchmark.suite.dry_run import survey
from branchmark.suite.trees import TreeJudge, random_trees, tree
from branchmark.topics.trees.mistakes import correct_styles
from searchlab.checking.base import close
from searchlab.harness.runs import Limits
from searchlab.topics.trees.held_tree import hold

JUDGE = TreeJudge("alphabeta", prunes=True)


def runner(search):
    return LocalRunner(lambda: {"alphabeta": search}, Limits())


def failures(model, case):
    return JUDGE.check.failures(case, JUDGE.check.run(model, case), JUDGE.key(case))


@given(trees, players, st.sampled_from(list(correct_styles(prunes=True))))
def test_no_correct_style_is_rejected(nodes, first, style):
    assert failures(runner(style), tree(nodes, first)) == {}


@pytest.mark.exhaustive
def test_no_correct_sample_is_rejected_on_larger_trees(adversarial):
    corpus = Corpus("larger", 150, random_trees(depth=7, spread=3, leaves=60))
    for found in samples_of(adversarial):
        if found.slug is None:
            model = runner(load_source(found.source(), found.name).alphabeta)
            assert not any(failures(model, case) for case in corpus.cases("test")), found.name


@given(trees, players, st.randoms())
def test_a_gap_exists_exactly_when_unread_leaves_could_change_the_value(nodes, first, generator):
    case = tree(nodes, first)
    leaves = hold(case).leaves
    unread = generator.sample(sorted(leaves), generator.randint(0, min(4, len(leaves))))
    values = set()
    for guesses in product((-9, 9), repeat=len(unread)):
        key = JUDGE.key(case)
        values.add(key._back_up(leaves | dict(zip(unread, guesses)))[""])
    gap = key.gap(sorted(set(leaves) - set(unread)), None)
    assert (gap is None) == (values == {key.values()[""]})
    assert gap is None or all(leaf in unread for leaf in leaves if leaf.startswith(gap))


def test_a_lucky_guess_earns_the_answer_but_not_soundness():
    found = failures(runner(lambda game, state: (1, "a")), tree([[1], [0]]))
    assert set(found) == {"soundness"}


def test_a_move_that_was_not_proved_is_unsound():
    def proves_a_but_plays_b(game, state):
        for move in "ab":
            game.utility(game.succ(game.succ(state, move), "a"))
        return 1, "b"

    found = failures(runner(proves_a_but_plays_b), tree([[1], [1, 5]]))
    assert "without reading bb" in found["soundness"].why


def test_the_frozen_witnesses_catch_every_mistake_that_hypothesis_can_expose(adversarial):
    frozen = [
        case
        for plan in survey(adversarial)
        for judge, cases in plan.checks
        if judge == JUDGE and plan.spec.suite == "hidden" and not isinstance(cases, Corpus)
        for case in cases
    ]
    models = dict(reversed(Catalogue(adversarial).models(JUDGE)))
    # These need large values, a whole corpus, or a game that is no small tree.
    del models["finite_infinity"], models["child_searched_again"]
    del models["moves_capped"], models["depth_capped"], models["bound_cached_as_exact"]
    del models["assumes_turns_alternate"]  # In this assignment they do.
    for slug, model in models.items():
        assert any(failures(model, case) for case in frozen), slug
    witness = find(
        st.builds(tree, trees),
        lambda case: failures(models["root_keeps_its_bound"], case),
        settings=settings(max_examples=2000),
        random=random.Random(0),
    )
    assert len(hold(witness).leaves) == 3


def test_a_subtle_pruning_bug_is_shrunk_drawn_and_named(adversarial, tmp_path):
    results = grade(adversarial, sample(adversarial, "no_deep_cutoffs").write(tmp_path))
    assert {test.aspect for test in results.tests if not test.passed} == {"efficiency"}
    assert sum(test.cases for test in results.tests if test.aspect == "answer") >= 400
    test = by_number(results)["2.9"]
    assert (test.mistake, len(hold(test.case).leaves)) == ("no_deep_cutoffs", 3)
    for words in ("<- wasted", "Expected:", "First wrong step: reading", "Next step:"):
        assert words in test.output
    assert "Still unrevealed: 69 of 100 points." in results.summary()


def test_an_unknown_mistake_gets_a_counterexample_and_no_name(adversarial, tmp_path):
    change = """
        def minimax(game, state):
            value, move = alphabeta(game, state)
            return value + (value == 7), move
    """
    test = by_number(grade_changed(adversarial, tmp_path, change, functions=["minimax"]))["1.4"]
    assert (test.passed, test.mistake, test.case["tree"]) == (False, None, 7)


@pytest.mark.parametrize(("one", "other", "same"), [(0.1 + 0.2, 0.3, True), (1e9, 1e9 - 1, False)])
def test_the_tolerance_forgives_rounding_only(one, other, same):
    assert close(one, other) is same
