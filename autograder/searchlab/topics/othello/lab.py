"""Positions of Othello, for the student's evaluation and agent."""

from __future__ import annotations

from typing import Any

from searchlab import games
from searchlab.kit.own_code import OwnCode
from searchlab.lab.minds import Mind, rating
from searchlab.lab.positions import PositionPlayground
from searchlab.topics.othello.play import agent


class OthelloPositions(PositionPlayground):
    title, sides = "Othello", ("X (black)", "O (white)")
    functions, evaluations = ("evaluate", "choose_move"), ("evaluate",)
    examples = {"An opening": "f5d6c3d3c4f4", "The start": ""}

    @staticmethod
    def game() -> Any:
        return games.Othello()

    @classmethod
    def mind(cls, name: str, own: OwnCode, depth: int) -> Mind:
        function = own.find(name)
        return rating(cls.game(), function) if name in cls.evaluations else agent(function, own)


ACTIVITIES = [OthelloPositions]
