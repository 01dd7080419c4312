"""What a suite needs to judge game searches."""

from branchmark.judges.positions import PositionJudge, position
from branchmark.judges.tree_cases import random_trees, tree
from branchmark.judges.trees import TreeJudge

__all__ = ["PositionJudge", "TreeJudge", "position", "random_trees", "tree"]
