"""What a suite needs to judge searches of games of chance."""

from branchmark.topics.trees.chance_judge import ChanceJudge
from branchmark.topics.trees.generators import HALVINGS, chance_trees, tree
from branchmark.topics.trees.position_judge import on_boards, position
