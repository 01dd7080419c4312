"""What a suite needs to judge game searches that stop early, order moves or keep a table."""

from branchmark.judges.positions import on_boards, position
from branchmark.judges.tree_cases import hinted_trees, rated_trees, tree
from branchmark.judges.tree_graphs import (
    GraphJudge,
    diamonds,
    graph,
    random_diamonds,
    random_graphs,
    reflections,
)
from branchmark.judges.tree_horizons import HorizonJudge, TimedJudge

__all__ = [
    "GraphJudge",
    "HorizonJudge",
    "TimedJudge",
    "diamonds",
    "graph",
    "hinted_trees",
    "on_boards",
    "position",
    "random_diamonds",
    "random_graphs",
    "rated_trees",
    "reflections",
    "tree",
]
