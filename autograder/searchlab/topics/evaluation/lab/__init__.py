"""Positions for the student's evaluation functions to rate, and the board of the robots."""

from __future__ import annotations

from typing import Any

from searchlab import games
from searchlab.kit.own_code import OwnCode
from searchlab.lab.boards import Board, Square
from searchlab.lab.minds import Mind, named, rating, searching
from searchlab.lab.positions import PositionPlayground
from searchlab.protocols import Action, State
from searchlab.topics.evaluation.play import ROBOTS_SIDE, ROBOTS_STARTS, WIN, robots_after


class _Rated(PositionPlayground):
    @classmethod
    def mind(cls, name: str, own: OwnCode, depth: int) -> Mind:
        return rating(cls.game(), own.find(name))


class TicTacToePositions(_Rated):
    title = "Tic-tac-toe"
    functions = evaluations = ("open_lines",)

    @staticmethod
    def game() -> Any:
        return games.TicTacToe(WIN)


class ConnectFourPositions(_Rated):
    title = "Connect Four"
    functions = evaluations = ("evaluate_connect_four",)
    examples = {"An opening": "......./......./......./...X.../..OO.../..XXO..", "The start": ""}

    @staticmethod
    def game() -> Any:
        return games.ConnectFour(WIN)


class ChessPositions(_Rated):
    title, sides = "Chess", ("White", "Black")
    about = "Move for both sides, or paste a FEN. Compare what is on the board with what will stay."
    functions, evaluations, may_stop = ("material", "quiescence"), ("material",), ("quiescence",)
    examples = {"A guarded pawn": "4k3/8/4p3/3p4/8/8/3Q4/4K3 w - -", "The start": ""}

    @staticmethod
    def game() -> Any:
        return games.Chess(WIN)

    @classmethod
    def mind(cls, name: str, own: OwnCode, depth: int) -> Mind:
        if name in cls.evaluations:
            return super().mind(name, own, depth)
        search, material = own.find(name), own.find("material")
        source = f"{named(search)} over {named(material)}"
        return searching(cls.game(), lambda game, state, _: search(game, state, material), source)


class Arena(Board):
    style, files = "arena", ("arena.css",)

    def rows(self, state: State) -> list[list[Square]]:
        white, black = robots_after(ROBOTS_STARTS, state.moves)
        robots, span = {black: "B", white: "W"}, range(1, ROBOTS_SIDE + 1)
        return [[Square(str((x, y)), robots.get((x, y), "")) for x in span] for y in span[::-1]]

    def clicks(self, state: State, action: Action) -> list[str]:
        cell = robots_after(ROBOTS_STARTS, (*state.moves, action))[len(state.moves) % 2]
        # A step off the grid, which faulty rules may offer, is shown as a button.
        return [str(cell)] if all(1 <= part <= ROBOTS_SIDE for part in cell) else []


ACTIVITIES = [TicTacToePositions, ConnectFourPositions, ChessPositions]
BOARDS = {"robots": Arena()}
