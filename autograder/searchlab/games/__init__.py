"""Games that follow the `Game` protocol."""

from typing import TYPE_CHECKING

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
__all__ = ["Backgammon", "Chess", "ConnectFour", "GameTree", "Othello", "Pig", "TicTacToe"]

# An editor follows these imports. A running program makes each when it is first needed.
if TYPE_CHECKING:
    from searchlab.games.backgammon import Backgammon
    from searchlab.games.chess_game import Chess
    from searchlab.games.connect_four import ConnectFour
    from searchlab.games.othello import Othello
    from searchlab.games.pig import Pig
    from searchlab.games.tic_tac_toe import TicTacToe
    from searchlab.games.tree import GameTree
else:
    __getattr__ = lazy.finder(__name__, _MODULES)
