import re

import pytest

import chance as dice
import lookahead
from branchmark.judging.base import Corpus
from branchmark.judging.staff_runner import LocalRunner
from branchmark.suite.chance import HALVINGS, ChanceJudge, chance_trees
from branchmark.suite.lookahead import (
    GraphJudge,
    HorizonJudge,
    TimedJudge,
    corridor,
    detours,
    exchange,
    graph,
    hinted_trees,
    random_diamonds,
    random_graphs,
    rated_trees,
    reflections,
    tree,
)
from branchmark.topics.trees.chance_mistakes import correct_star1s
from branchmark.topics.trees.horizon_mistakes import Deepening, Lookahead, correct_lookaheads
from branchmark.topics.trees.mistakes import Search
from branchmark.topics.trees.table_mistakes import TableSearch, correct_tables
from searchlab import MAX, MIN
from searchlab.games import tree as building
from searchlab.games.tree import chance, rated
from searchlab.harness.runs import Limits, Run
from searchlab.topics.trees.check import fewest_leaves
from searchlab.topics.trees.drawing import heading
from searchlab.topics.trees.held_tree import hold
from searchlab.topics.trees.timed_check import depth_owed

DEPTH = HorizonJudge("search", prunes=True)
STAR1 = ChanceJudge("search", prunes=True, extra="bounds")
GRAPH, TIMED = GraphJudge("search"), TimedJudge("search")
FAMILIES = {
    "depth": (DEPTH, rated_trees(5, 2), [lookahead.h_alphabeta, *correct_lookaheads(True)]),
    "quiescence": (
        DEPTH,
        rated_trees(2, 3, 5, quiescence=True),
        [lookahead.quiescence_search, *correct_lookaheads(True, "quiescence")],
    ),
    "hints": (
        DEPTH,
        hinted_trees([(2, 4), (3, 2)]),
        [lookahead.ordered_alphabeta, *correct_lookaheads(True, "hints")],
    ),
    "clock": (
        TIMED,
        rated_trees(4, 9, 20, clock=60),
        [lookahead.iterative_deepening, *map(Deepening, correct_lookaheads(False))],
    ),
    "graph": (
        GRAPH,
        random_graphs(6, 2, 2, 5, jumps=0.4),
        [lookahead.transposition_search, *correct_tables()],
    ),
    "star1": (STAR1, chance_trees(5, 3, HALVINGS, bounds=[-2, 3]), [dice.star1, *correct_star1s()]),
}
every_family = pytest.mark.parametrize(
    ("judge", "make", "searches"), FAMILIES.values(), ids=FAMILIES
)


def run(judge, search, case):
    return judge.check.run(LocalRunner(lambda: {"search": search}, Limits()), case)


def failures(judge, search, case):
    return judge.check.failures(case, run(judge, search, case), judge.key(case))


def some(make, size):
    return list(Corpus("test", size, make).cases("test"))


@every_family
def test_no_correct_style_is_rejected(judge, make, searches):
    for case in some(make, 50):
        for search in searches:
            assert failures(judge, search, case) == {}, heading(case)


@every_family
def test_numbered_moves_change_nothing_for_a_correct_search(judge, make, searches):
    for case in some(make, 10):
        numbered = {**case, "numbered": True}
        for search in searches:
            lettered, seen = run(judge, search, case), run(judge, search, numbered)
            assert judge.check.signature(case, seen) == judge.check.signature(case, lettered)
            assert failures(judge, search, numbered) == {}, heading(case)


@pytest.mark.parametrize("fate", ["replaced", "dropped"])
def test_only_numbered_moves_expose_a_search_that_loses_the_move_zero(fate):
    search, case = Lookahead(Search(falsy_move=fate)), tree([1, 0], depth=1)
    numbered = {**case, "numbered": True}
    assert failures(DEPTH, search, case) == {}
    assert "answer" in failures(DEPTH, search, numbered)
    assert case in DEPTH.smaller(numbered) and "a is 0" in heading(numbered)


def test_estimating_a_finished_game_is_told_from_another_way_to_the_same_answer():
    case = tree([1, 0], depth=1, numbered=True)
    runs = [
        run(DEPTH, Lookahead(Search(falsy_move="replaced")), case),
        run(DEPTH, Lookahead(Search(strict=True, last_tie=True), evaluates_finished=True), case),
    ]
    assert runs[0].value == runs[1].value
    assert len({DEPTH.check.signature(case, each) for each in runs}) == 2


@every_family
def test_every_smaller_case_is_valid(judge, make, searches):
    smaller = [small for case in some(make, 3) for small in list(judge.smaller(case))[::2]]
    assert smaller
    for case in smaller:
        assert failures(judge, searches[0], case) == {}, heading(case)


@every_family
def test_an_answer_of_any_shape_fails_and_is_drawn(judge, make, searches):
    [case] = some(make, 1)
    for value in (
        None,
        3,
        "ab",
        (None, None),
        (0.5, []),
        ({}, "a"),
        (float("nan"), "a"),
        (1, 2, 3),
    ):
        assert "answer" in judge.check.failures(case, Run(value), judge.key(case))
        assert judge.check.draw(case, Run(value), judge.key(case))


@every_family
def test_the_case_that_is_shown_can_be_pasted(judge, make, searches):
    for case in some(make, 10):
        code = re.sub(r"\), (depth|utilities|a clock) .*", ")", heading(case))
        assert eval(code, {**vars(building), "MAX": MAX, "MIN": MIN}).spots == hold(case).game.spots


def test_perfect_ordering_reads_exactly_the_published_best_case():
    assert [fewest_leaves(3, depth) for depth in (1, 2, 3, 4)] == [3, 5, 11, 17]
    [case] = some(hinted_trees([(3, 4)]), 1)
    assert len(hold(case).reads(run(DEPTH, lookahead.ordered_alphabeta, case).steps)) == 17


def test_equal_and_deeper_entries_are_both_accepted_where_they_differ():
    states = {"S": ["C", "A"], "A": ["B"], "B": ["C"], "C": ["D"], "D": rated(9, ["X"]), "X": 5}
    case = graph(states, depth=4)
    searches = [TableSearch(depths=depths) for depths in ("equal", "greater")]
    assert [run(GRAPH, search, case).value[0] for search in searches] == [9, 5]
    assert not any(failures(GRAPH, search, case) for search in searches)
    assert "answer" in failures(GRAPH, lambda *_: (7, "b"), case)


def test_every_table_is_far_under_the_cap_and_no_table_is_over_it():
    def excess(search, case):
        return GRAPH.excess(GRAPH.check.measure(case, run(GRAPH, search, case)))

    for case in some(random_diamonds, 6):
        assert max(excess(search, case) for search in correct_tables()) < 0.25
        assert excess(lookahead.h_alphabeta, case) > 1.5


def test_no_table_comes_near_the_cap_on_detours():
    for case in reflections(detours(5)):
        for search in (lookahead.transposition_search, *correct_tables()):
            assert GRAPH.excess(GRAPH.check.measure(case, run(GRAPH, search, case))) < 0.6


@pytest.mark.parametrize(
    "case", reflections(graph({"S": ["A", "B"], "A": ["X"], "B": ["Y"], "X": 1, "Y": 2}, 2))
)
def test_equal_hashes_mislead_only_a_table_that_is_keyed_by_them(case):
    colliding, by_hash = {**case, "same_hash": True}, TableSearch(keyed_by_hash=True)
    assert not any(failures(GRAPH, search, colliding) for search in correct_tables())
    assert not failures(GRAPH, by_hash, case)
    first_is_best = run(GRAPH, TableSearch(), case).value[1] == "a"
    assert first_is_best or "answer" in failures(GRAPH, by_hash, colliding)
    assert case in GRAPH.smaller(colliding)


def test_a_corridor_exposes_every_limit_on_deepening():
    case = corridor(12)
    assert [depth_owed(hold({**case, "clock": case["clock"] - less})) for less in (0, 1)] == [
        12,
        11,
    ]
    assert not failures(TIMED, Deepening(last_depth=12), case)
    for depth in range(1, 12):
        finding = failures(TIMED, Deepening(last_depth=depth), case)["answer"]
        assert finding.mistake == "stops_deepening_early"


def test_an_exchange_exposes_every_limit_on_noisy_moves():
    for case in reflections(tree(exchange(12), depth=0, quiescence=True)):
        searches = [Lookahead(extra="quiescence", noisy_plies=most) for most in range(13)]
        assert [bool(failures(DEPTH, search, case)) for search in searches] == [True] * 12 + [False]


def test_a_finished_game_is_not_blamed_on_the_clock():
    case = tree(7, clock=10)
    why = TIMED.check.failures(case, Run(None), TIMED.key(case))["answer"].why
    assert "already over" in why
    assert "depth" not in why + TIMED.check.draw(case, Run(None), TIMED.key(case))


def test_a_proof_at_a_chance_node_depends_on_the_bounds():
    nodes = [7, chance((0.5, 2), (0.5, 2))]
    gaps = [STAR1.key(tree(nodes, bounds=[0, high])).gap(["a", "ba"], "a") for high in (12, 13)]
    assert gaps == [None, "bb"]


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        ({"extra_plies": 1}, "3 plies down. The depth limit is 2"),
        ({"extra_plies": -1}, "stopping at a, which is only 1 ply down"),
        ({"evaluates_finished": True}, "evaluating ab. The game is over there"),
    ],
)
def test_a_misplaced_horizon_is_the_first_wrong_step(slip, words):
    case = tree([rated(9, [rated(5, [rated(1)]), 4])], depth=2)
    assert words in failures(DEPTH, Lookahead(**slip), case)["answer"].why
