"""The text forms of a TA's own cases."""

import contextlib
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from branchmark.topics.paths.notation import read_graph
from branchmark.topics.retired import read_board
from branchmark.topics.trees.notation import read_tree
from searchlab.games.tree import chance, noisy, rated
from searchlab.topics.trees.drawing import heading

TREE, GRAPH, GRID = {"tree": 0}, {"edges": [], "h": {}}, {"rows": []}


@pytest.mark.parametrize(
    "case",
    [
        {"tree": [[3, -1.5], [2]], "first": "MIN"},
        {"tree": [rated(2, [noisy(-4), 1]), rated(3)], "first": "MAX", "depth": 1},
        {"tree": [chance((0.25, 1), (0.75, [2, 3])), 0], "first": "MAX", "bounds": [-1, 9]},
        {"tree": [[1], [2]], "first": "MAX", "clock": 30},
        {"graph": {"S": ["A", "A"], "A": 1}, "first": "MAX", "depth": 2},
    ],
)
def test_a_tree_can_be_pasted_from_feedback(case):
    assert read_tree(heading(case), case) == case


def test_a_graph_and_a_grid():
    assert read_graph("A>B 1.5, B>C; start A; goal B C; h A = 2, B=0.5", GRAPH) == {
        "edges": [["A", "B", 1.5], ["B", "C", 1]],
        "start": "A",
        "goals": ["B", "C"],
        "h": {"A": 2, "B": 0.5},
    }
    assert read_board("S.#/..G", GRID) == {"rows": ["..#", "..."], "start": [0, 0], "goal": [2, 1]}


@pytest.mark.parametrize(
    ("read", "text", "model", "complaint"),
    [
        (read_tree, "[[1], []]", TREE, "a list of 1 to 26 nodes"),
        (read_tree, "[print(1)]", TREE, "'print(1)' is not a number"),
        (read_tree, "[chance((0.5, 1))]", TREE, "add up to 1"),
        (read_tree, "[1], depth 2", TREE, "takes no depth"),
        (read_tree, "[1]", TREE | {"depth": 1}, "also needs its depth"),
        (read_tree, "[5], utilities from 0 to 1", TREE | {"bounds": 0}, "outside 0 to 1"),
        (read_graph, "S-G", GRAPH, "is not an edge"),
        (read_graph, "S>A", GRAPH, "no edge touches the goal G"),
        (read_graph, "S>G; h B=1", GRAPH, "no edge touches the state B"),
        (read_graph, "S>G; h S", GRAPH, "is not like"),
        (read_board, "S../...", GRID, "needs one G"),
        (read_board, "S./..G", GRID, "rows of one length"),
        (read_board, "123", {"puzzle": ""}, "has 3 characters"),
    ],
)
def test_a_malformed_form_is_explained(read, text, model, complaint):
    with pytest.raises(ValueError, match=re.escape(complaint)):
        read(text, model)


PIECES = [*"[](){},:;-/>=.#SG01 ", "'a'", "'moves'", "chance", "rated", "GameTree", "h ", "None"]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_gives_a_case_or_a_value_error(text):
    for read, model in ((read_tree, TREE), (read_graph, GRAPH), (read_board, GRID)):
        with contextlib.suppress(ValueError):
            assert read(text, model).keys() & model.keys()
