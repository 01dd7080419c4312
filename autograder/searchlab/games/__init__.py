"""Games that follow the `Game` protocol."""

from searchlab import lazy

_MODULES = {
    "Backgammon": "backgammon",
    "Chess": "chess_game",
    "ConnectFour": "connect_four",
    "GameTree": "tree",
    "Othello": "othello",
    "Pig": "pig",
    "TicTacToe": "tic_tac_toe",
}
__all__ = list(_MODULES)
__getattr__ = lazy.finder(__name__, _MODULES)
