"""What a suite needs to judge game searches."""

from branchmark.topics.trees.generators import both_ways, fixed, mirrored, random_trees, tree
from branchmark.topics.trees.judge import TreeJudge
from branchmark.topics.trees.odd_judge import OddGameJudge
from branchmark.topics.trees.position_judge import PositionJudge, position, unrolled
from branchmark.topics.trees.rules_judge import RulesJudge
