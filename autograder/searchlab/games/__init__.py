"""Games that follow the `Game` protocol. Each is imported when first used, to start quickly."""

from importlib import import_module
from typing import Any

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


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"searchlab.games has no game {name!r}; it has {', '.join(_MODULES)}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
