import re
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

import chance as dice
import lookahead
from branchmark.suite.chance import tree
from branchmark.topics.trees.key import SolvedTree
from searchlab import CHANCE, MAX, MIN
from searchlab.games import ConnectFour, GameTree
from searchlab.games.tree import chance, turn
from searchlab.topics.trees.held_tree import hold

# A number, or a player with a weight and a subtree for each action.
weighted_trees = st.recursive(
    st.integers(-9, 9),
    lambda below: st.tuples(
        st.sampled_from([MAX, MIN, CHANCE]),
        st.lists(st.tuples(st.integers(1, 7), below), min_size=1, max_size=3),
    ),
    max_leaves=25,
)


def exact(node, random_opponent=False):
    if isinstance(node, int):
        return Fraction(node)
    player, branches = node
    values = [exact(child, random_opponent) for _, child in branches]
    if player == CHANCE:
        weights = [weight for weight, _ in branches]
        return sum(weight * value for weight, value in zip(weights, values)) / sum(weights)
    if player == MAX:
        return max(values)
    return sum(values) / len(values) if random_opponent else min(values)


def built(node):
    if isinstance(node, int):
        return node
    player, branches = node
    if player != CHANCE:
        return turn(player, [built(child) for _, child in branches])
    total = sum(weight for weight, _ in branches)
    return chance(*((weight / total, built(child)) for weight, child in branches))


@given(weighted_trees)
def test_the_searches_and_the_key_agree_with_exact_fractions(node):
    game, expected = GameTree(built(node)), pytest.approx(exact(node), abs=1e-12)
    assert SolvedTree(hold(tree(built(node)))).values()[""] == expected
    for value, move in (
        dice.expectiminimax(game, ""),
        dice.h_expectiminimax(game, "", 99, game.evaluate),
        dice.star1(game, "", -9, 9),
    ):
        assert value == expected
        assert (move is None) == (game.is_end("") or game.player("") == CHANCE)
        assert move is None or float(exact(node[1]["abc".index(move)][1])) == expected
    assert dice.expectimax(game, "")[0] == pytest.approx(exact(node, True), abs=1e-12)


def test_a_table_saves_work_in_connect_four_and_changes_no_value():
    def search_with(search):
        game, seen = ConnectFour(), []
        value, _ = search(game, game.start(), 6, lambda s: seen.append(s) or hash(s) % 97 / 100)
        return value, len(seen)

    value, plain = search_with(lookahead.h_alphabeta)
    same, remembering = search_with(lookahead.transposition_search)
    assert same == value and remembering < 0.8 * plain


@pytest.mark.parametrize("id", ["lookahead", "chance"])
def test_the_handout_prints_what_it_says(course, id, capsys):
    handout = course.assignment(id).handout.read_text(encoding="utf-8")
    blocks = re.findall(r"(?s)```python\n(.*?)```", handout)
    assert len(blocks) >= 2
    for block in blocks:
        exec(block, {})
        assert capsys.readouterr().out.splitlines() == re.findall(r"\)  # (.*)", block)
