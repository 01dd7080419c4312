"""What a suite needs to judge game searches that stop early, order moves or keep a table."""

from branchmark.judges.games.cases import (
    corridor,
    exchange,
    hinted_trees,
    rated_trees,
    reflections,
    tree,
)
from branchmark.judges.games.graphs import (
    GraphJudge,
    detours,
    diamonds,
    graph,
    random_diamonds,
    random_graphs,
)
from branchmark.judges.games.horizons import HorizonJudge, TimedJudge
from branchmark.judges.games.positions import on_boards, position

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
