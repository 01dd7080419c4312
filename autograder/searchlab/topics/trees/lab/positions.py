"""Positions of real games, on which two searches can be compared."""

from __future__ import annotations

from typing import Any

from searchlab import games
from searchlab.kit.frozen import Kit
from searchlab.kit.own_code import OwnCode
from searchlab.lab.minds import Mind
from searchlab.lab.positions import PositionPlayground
from searchlab.protocols import State
from searchlab.topics.trees.lab.tree import options_of
from searchlab.topics.trees.play import to_a_depth, to_the_end


class TicTacToePositions(PositionPlayground):
    title = "Tic-tac-toe"
    examples = {"Opposite corners": "X../.O./..X", "X can win": "X../.../..O", "The start": ""}

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.functions = [name for name, options in options_of(self).items() if not options]

    @staticmethod
    def game() -> Any:
        return games.TicTacToe()

    @classmethod
    def mind(cls, name: str, own: OwnCode, depth: int) -> Mind:
        return to_the_end(own.find(name), cls.game())


def _centre_lead(state: State) -> float:
    """Below 1, which is what a win is worth."""
    signs = {"X": 1, "O": -1, ".": 0}
    cells = ((column, state.cell(column, row)) for column in range(2, 7) for row in range(1, 7))
    return sum(signs[cell] * (3 - abs(column - 4)) for column, cell in cells) / 100


class ConnectFourPositions(PositionPlayground):
    title, most_depth = "Connect Four", 7
    about = f"{PositionPlayground.about} The estimate favours discs near the centre."
    examples = {
        "X can win in three": "......./......./......./......./..OO.../..XX...",
        "The start": "",
    }

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.functions = [name for name, keys in options_of(self).items() if keys == ["depth"]]

    @staticmethod
    def game() -> Any:
        return games.ConnectFour()

    @classmethod
    def mind(cls, name: str, own: OwnCode, depth: int) -> Mind:
        return to_a_depth(own.find(name), cls.game(), depth, _centre_lead)
