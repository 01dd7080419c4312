"""What the topics draw for a handout's figure lines."""

import re

import pytest

from branchmark.build.page.figures import Figures
from branchmark.errors import CourseError
from branchmark.worksheets import FigureKind
from branchmark.worksheets.discovery import discover

KINDS = discover("figures", "FIGURES", FigureKind, [])
MAP = "S>A 1, S>B 4, A>G 6, B>G 5; h S=6 A=6 B=4 G=0"


@pytest.fixture(scope="module")
def draw(adversarial):
    return Figures(adversarial).html


def texts(svg, style):
    return re.findall(rf'<text class="{style}"[^>]*>([^<]*)', svg)


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.name)
def test_a_kind_draws_its_example_and_refuses_nonsense_in_words(kind):
    assert "<svg" in kind.draw(kind.example).__html__()
    for text in ("?!", f"{kind.example}; nonsense"):
        with pytest.raises(ValueError):
            kind.draw(text)


@pytest.mark.parametrize(
    ("line", "notes", "reads"),
    [
        ("alphabeta [[5, 8], [3, 9], [7, 1]]", ["5", "≤ 3", "1", "5"], 5),
        ("alphabeta [[5, 8], [9, 3]], MIN first", ["8", "≥ 9", "8"], 3),
        ("minimax [[5, 8], [9, 3]], MIN first", ["8", "8", "9"], 0),
        ("minimax chance((0.75, [2, 6]), (0.25, 10))", ["7", "6"], 0),
        ("minimax [rated(6, [2, 8]), rated(4, [5, 7])], depth 1", ["6"], 0),
        ("tree [rated(9, [noisy(rated(-5))]), rated(1)]", ["est. 9"], 0),
    ],
)
def test_a_tree_is_worked(draw, line, notes, reads):
    svg = draw(line)
    assert texts(svg, "start bold tag") == notes and len(texts(svg, "badge")) == reads


def heavy_heights(svg):
    return [float(y) for y in re.findall(r'<line class="heavy"[^>]* y2="([\d.]+)"', svg)]


def test_each_search_marks_its_own_path(draw):
    by_a, by_b = heavy_heights(draw(f"astar {MAP}")), heavy_heights(draw(f"greedy {MAP}"))
    assert len(by_a) == len(by_b) == 2 and max(by_a) < min(by_b)
    assert heavy_heights(draw(f"graph {MAP}")) == heavy_heights(draw("bfs S>A, G>A")) == []


def test_states_are_placed_so_that_no_edge_runs_through_one(draw):
    edges = "S>A, S>B, S>C, A>C, C>G"
    assert "<svg" in draw(f"graph {edges}")
    with pytest.raises(CourseError, match="runs through a state"):
        draw(f"graph {edges}; columns S / A B C / G")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("alfabeta [1, 2]", "did you mean 'alphabeta'"),
        ("alphabeta [chance((1, 2))]", "plain lists"),
        (f"tree {list(range(21))}", "20 leaves at most"),
        ("tree [1, 2]; skip c", "no node 'c'"),
        ("graph S>S, S>G", "its own state"),
        ("graph S>Arad_town, Arad_town>G", "4 letters"),
        ("astar A>B; start A; goal B", "from S to G"),
        ("grid S#G; path 0,0 2,0", "not in sight"),
        ("board XX/X", "rows of one length"),
        (f"board {'X' * 40}", "too large"),
        ("othello f5f5", "f5"),
    ],
)
def test_a_line_that_cannot_be_drawn_is_refused_with_its_cause(draw, line, cause):
    with pytest.raises(CourseError, match=f"handout of adversarial cannot draw.*{cause}"):
        draw(line)
