"""What a suite needs to judge searches of games of chance."""

from branchmark.judges.positions import on_boards, position
from branchmark.judges.tree_cases import HALVINGS, chance_trees, tree
from branchmark.judges.tree_chance import ChanceJudge

__all__ = ["HALVINGS", "ChanceJudge", "chance_trees", "on_boards", "position", "tree"]
