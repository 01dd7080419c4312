"""What a suite needs to judge searches of games of chance."""

from branchmark.judges.games.cases import HALVINGS, chance_trees, tree
from branchmark.judges.games.chance import ChanceJudge
from branchmark.judges.games.positions import on_boards, position

__all__ = ["HALVINGS", "ChanceJudge", "chance_trees", "on_boards", "position", "tree"]
