"""What a suite needs to judge game searches that stop early, order moves or keep a table."""

from branchmark.topics.trees.generators import (
    both_ways,
    corridor,
    exchange,
    fixed,
    hinted_trees,
    mirrored,
    rated_trees,
    reflections,
    tree,
    with_root,
)
from branchmark.topics.trees.graph_generators import (
    detours,
    diamonds,
    graph,
    random_diamonds,
    random_graphs,
)
from branchmark.topics.trees.horizon_judges import HorizonJudge, TimedJudge
from branchmark.topics.trees.odd_judge import OddGameJudge
from branchmark.topics.trees.position_judge import on_boards, position
from branchmark.topics.trees.table_judge import GraphJudge
