"""What a suite needs to judge game searches that stop early, order moves or keep a table."""

from branchmark.judges.positions import on_boards, position
from branchmark.judges.tree_cases import (
    corridor,
    exchange,
    hinted_trees,
    rated_trees,
    reflections,
    tree,
)
from branchmark.judges.tree_graphs import (
    GraphJudge,
    detours,
    diamonds,
    graph,
    random_diamonds,
    random_graphs,
)
from branchmark.judges.tree_horizons import HorizonJudge, TimedJudge

__all__ = [
    "GraphJudge",
    "HorizonJudge",
    "TimedJudge",
    "corridor",
    "detours",
    "diamonds",
    "exchange",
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
