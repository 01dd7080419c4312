"""A search may come back to a node, in any order, but must still prune."""

from functools import cache

import pytest
from support import sample

from branchmark.judging.staff_runner import LocalRunner, SeededRunner
from branchmark.suite.lookahead import HorizonJudge, TimedJudge, rated_trees
from branchmark.suite.trees import TreeJudge, fixed, random_trees, tree
from searchlab import MAX
from searchlab.checking.tally import tally_cases
from searchlab.harness.runs import Limits, Step
from searchlab.topics.trees.driver import NodeClock
from searchlab.topics.trees.held_tree import hold
from searchlab.topics.trees.waste import last_visit, leaf_order

ALPHABETA = TreeJudge("alphabeta", prunes=True)


def trace(text):
    """'+a' expands a, '?a' estimates it, and 'a' reads it."""
    kinds = {"+": "expand", "?": "estimate"}
    return [Step(kinds.get(word[0], "read"), word.lstrip("+?")) for word in text.split()]


def runner(search):
    return LocalRunner(lambda: {"alphabeta": search}, Limits())


@pytest.mark.parametrize(
    ("steps", "start"),
    [
        ("+ +a aa ab +b ba", 0),
        ("+ +a aa aa +a ab + +b ba", 0),  # It asks again, but has left nothing.
        ("+ ?a ?b +b ba +a aa", 0),  # Glances, to order the moves.
        ("+ +a aa +b ba bb +b bb ba", 7),
        ("+ +a aa +b ba ab", 5),
        ("+ ?a ?b + +b ?ba +a ?aa", 4),
    ],
)
def test_the_last_visit_starts_where_a_node_that_was_left_is_entered_again(steps, start):
    assert last_visit(trace(steps)) == start


@pytest.mark.parametrize(
    ("id", "name", "judge", "make"),
    [
        ("adversarial", "aspiration_with_killers", ALPHABETA, random_trees(6, 30, leaves=30)),
        ("adversarial", "null_windows_shuffled", ALPHABETA, random_trees(6, 30, leaves=30)),
        (
            "lookahead",
            "deepens_to_order_moves",
            HorizonJudge("h_alphabeta", True),
            rated_trees(5, 9),
        ),
    ],
)
def test_second_visits_lose_nothing_where_one_order_cannot_explain_them(
    course, id, name, judge, make
):
    student = SeededRunner(sample(course.assignment(id), name).load, Limits())
    unexplained = []

    def observe(case, run):
        held = hold(case)
        skipped = tuple(judge.key(case).cutoffs(leaf_order(held, held.reads(run.steps))))
        unexplained.extend(leaf for leaf in held.reads(run.steps) if leaf.startswith(skipped))

    cases = fixed("second visits", 120, make)
    assert tally_cases(judge.check, student, cases, judge.key, observe).failures == {}
    assert unexplained


def test_weak_pruning_is_caught_in_the_last_visit(adversarial):
    weak = sample(adversarial, "no_deep_cutoffs").load()["alphabeta"]
    student = runner(lambda game, state: [weak(game, state) for _ in range(2)][1])
    case = tree([[[[2]]], [[[1, 1]]]])
    _, run, finding = tally_cases(ALPHABETA.check, student, [case], ALPHABETA.key).failures[
        "efficiency"
    ]
    assert run.steps[finding.step].subject == "baab" and finding.step == len(run.steps) - 1


def test_a_second_visit_that_reads_nothing_does_not_excuse_a_large_tree():
    def minimax_from_a_cache(game, state):
        @cache
        def value(state):
            if game.is_end(state):
                return game.utility(state)
            choose = max if game.player(state) == MAX else min
            return choose(value(game.succ(state, move)) for move in game.actions(state))

        best = value(state)
        return best, next(m for m in game.actions(state) if value(game.succ(state, m)) == best)

    cases = [tree([[5], [1] * 26])]
    tally = tally_cases(ALPHABETA.check, runner(minimax_from_a_cache), cases, ALPHABETA.key)
    assert tally.failures["efficiency"].finding.got == "bb was searched (25 needless leaves)"


def test_deepening_that_needs_no_more_nodes_runs_out_of_time(course):
    judge = TimedJudge("iterative_deepening")
    remembers = sample(course.assignment("lookahead"), "deepening_remembers")
    run = judge.check.run(LocalRunner(remembers.load, Limits()), tree([[1], [2]], clock=90))
    assert (run.value, run.fault, len(run.steps)) == ((2, "b"), None, 7)


def test_looks_at_the_clock_are_free_between_nodes():
    clock = NodeClock(10)
    for left in range(10, 0, -1):
        assert {clock.remaining() for _ in range(500)} == {left}
        clock._spend()
