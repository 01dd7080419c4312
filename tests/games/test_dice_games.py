import pytest

from searchlab import CHANCE, MAX, MIN
from searchlab.games import Backgammon, GameTree, Pig
from searchlab.games.tree import GameGraph, chance, rated


@pytest.mark.parametrize(
    ("before", "action", "after"),
    [
        ("MAX 3, MIN 9, 4 at stake for MAX", "hold", "MAX 7, MIN 9, 0 at stake for MIN"),
        ("MAX 3, MIN 9, 4 at stake for MIN, rolling", 1, "MAX 3, MIN 9, 0 at stake for MAX"),
        ("MAX 3, MIN 9, 4 at stake for MIN, rolling", 5, "MAX 3, MIN 9, 9 at stake for MIN"),
        ("MAX 94, MIN 9, 4 at stake for MAX, rolling", 2, "MAX 100, MIN 9, 0 at stake for MIN"),
    ],
)
def test_pig_follows_its_rules(before, action, after):
    assert str(Pig().succ(Pig().parse(before), action)) == after


def test_pig_banks_the_stake_after_the_last_roll():
    game = Pig()
    state = game.parse("MAX 0, MIN 4, 0 at stake for MAX, rolling, 1 roll left")
    assert [game.utility(game.succ(state, face)) for face in range(1, 7)] == [-1, -1, -1, 0, 1, 1]


@pytest.mark.parametrize(
    ("board", "results"),
    [
        # A lone checker is hit, and a pair blocks.
        ("X on 8 0 0, O on 3 0 0, X to play 1-2", {((5, 0, 0), (9, 0, 0)), ((5, 0, 0), (3, 0, 0))}),
        ("X on 8 0 0, O on 3 3 0, X to play 2-2", {((8, 0, 0), (3, 3, 0))}),
        # The bar comes first.
        ("X on 9 5 4, O on 3 1 1, X to play 1-1", {((9, 5, 4), (3, 1, 1))}),
        # Either die could be played, but not both, so it must be the larger.
        ("X on 8 0 0, O on 4 4 0, X to play 1-2", {((6, 0, 0), (4, 4, 0))}),
        # A double is played four times.
        ("X on 8 0 0, O on 8 8 8, X to play 1-1", {((4, 0, 0), (8, 8, 8))}),
        # Nothing bears off until all are home. A die that is too large takes the farthest.
        ("X on 8 1 1, O on 2 0 0, X to play 2-3", {((3, 1, 1), (2, 0, 0))}),
        ("X on 2 2 1, O on 1 0 0, X to play 2-3", {((1, 0, 0), (1, 0, 0))}),
    ],
)
def test_backgammon_follows_its_rules(board, results):
    game = Backgammon()
    state = game.parse(board)
    assert {game.succ(state, play)[:2] for play in game.actions(state)} == results


def test_a_backgammon_double_is_half_as_likely_as_another_roll():
    game = Backgammon()
    assert game.player(game.start()) == CHANCE
    assert [game.probability(game.start(), roll) for roll in ((2, 2), (1, 3))] == [1 / 9, 2 / 9]


def test_a_chance_node_does_not_change_whose_turn_is_next():
    game = GameTree([chance((1, [[0]]))])
    assert [game.player("a" * plies) for plies in range(4)] == [MAX, CHANCE, MIN, MAX]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: GameTree(chance((0.5, 1), (0.6, 2))), "add up to 1"),
        (lambda: chance(0.5, 1), "a pair"),
        (lambda: GameTree(rated("high")), "an estimate is a number"),
        (lambda: GameGraph({"S": ["T"]}), "names a state"),
        (lambda: GameGraph({"S": ["S"]}), "both players"),
        (lambda: Pig().parse("12 to 7"), "a state reads like"),
        (lambda: Backgammon().parse("X on 8 8, O on 8 8 6, X to roll"), "3 checkers"),
        (lambda: Backgammon().parse("X on 8 8 1, O on 8 8 6, X to roll"), "share a point"),
        (lambda: Backgammon().parse("X on 8 8 6, O on 8 8 6, X to play 1-6"), "a die shows"),
    ],
)
def test_bad_input_is_refused_with_the_cause(make, cause):
    with pytest.raises(ValueError, match=cause):
        make()
