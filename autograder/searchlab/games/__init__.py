"""Games that follow the `Game` protocol."""

from searchlab.games.connect_four import ConnectFour
from searchlab.games.tic_tac_toe import TicTacToe
from searchlab.games.tree import GameTree

__all__ = ["ConnectFour", "GameTree", "TicTacToe"]
