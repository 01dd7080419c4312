"""What a suite needs to judge game searches."""

from branchmark.judges.games.cases import random_trees, tree
from branchmark.judges.games.positions import PositionJudge, position
from branchmark.judges.games.trees import TreeJudge

__all__ = ["PositionJudge", "TreeJudge", "position", "random_trees", "tree"]
