"""Exercises on game trees."""

from branchmark.topics.trees.worksheet.backing_up import Expectiminimax, Minimax
from branchmark.topics.trees.worksheet.pruning import AlphaBeta

KINDS = [Minimax(), AlphaBeta(), Expectiminimax()]
