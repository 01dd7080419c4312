"""What a suite needs to judge searches of games of chance."""

from branchmark.topics.trees.chance_judge import ChanceJudge
from branchmark.topics.trees.generators import (
    HALVINGS,
    both_ways,
    chance_trees,
    fixed,
    mirrored,
    tree,
    with_root,
)
from branchmark.topics.trees.odd_judge import OddGameJudge
from branchmark.topics.trees.position_judge import on_boards, position
