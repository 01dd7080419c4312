"""A game tree to edit, positions to set up, and boards for the games of play.py."""

from searchlab.topics.trees.lab.boards import Dice, Points, Sticks
from searchlab.topics.trees.lab.positions import ConnectFourPositions, TicTacToePositions
from searchlab.topics.trees.lab.tree import TreePlayground

ACTIVITIES = [TreePlayground, TicTacToePositions, ConnectFourPositions]
BOARDS = {"nim": Sticks(), "pig": Dice(), "backgammon": Points()}
