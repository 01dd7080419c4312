"""The boards of the games that only this topic plays."""

from __future__ import annotations

from searchlab.games.backgammon import BAR, CHECKERS, OFF, POINTS
from searchlab.lab.boards import Board, Square
from searchlab.protocols import Action, State
from searchlab.text import count
from searchlab.topics.trees.play import NIM_STICKS, PIG_GOAL


class Sticks(Board):
    """A click on a stick takes it, and those to its right."""

    style, files = "sticks", ("boards.css",)

    def rows(self, state: State) -> list[list[Square]]:
        left = NIM_STICKS - sum(state.moves)
        return [[Square(f"stick {at}", "|" * (at <= left)) for at in range(1, NIM_STICKS + 1)]]

    def clicks(self, state: State, action: Action) -> list[str]:
        first = NIM_STICKS - sum(state.moves) - action + 1 if type(action) is int else 0
        return [f"stick {first}"] if 1 <= first <= NIM_STICKS else []

    def caption(self, state: State) -> str:
        left = count(NIM_STICKS - sum(state.moves), "stick")
        return f"{left} left. Choose a stick to take it, and any to its right."


class Dice(Board):
    style, files, column_names = "tally", ("boards.css",), ("MAX", "at stake", "MIN")

    def rows(self, state: State) -> list[list[Square]]:
        figures = state.max_score, state.stake, state.min_score
        return [[Square(name, str(figure)) for name, figure in zip(self.column_names, figures)]]

    def caption(self, state: State) -> str:
        return f"The stake is {state.mover}'s. The first to {PIG_GOAL} wins."


class Points(Board):
    """X goes to the right, and O to the left. Each stack has a square for each checker."""

    style, files = "backgammon", ("boards.css",)
    column_names = (
        "X bar",
        *(f"{at}\u2009/\u2009{BAR - at}" for at in range(POINTS, 0, -1)),
        "O bar",
    )

    def rows(self, state: State) -> list[list[Square]]:
        stacks = [
            "X" * state.crosses.count(point) * (point != OFF)
            + "O" * state.noughts.count(BAR - point) * (point != BAR)
            for point in range(BAR, OFF - 1, -1)
        ]
        return [
            [
                Square(f"{name}, level {level + 1}", stack[level : level + 1])
                for name, stack in zip(self.column_names, stacks)
            ]
            for level in reversed(range(CHECKERS))
        ]

    def caption(self, state: State) -> str:
        off = f"X has borne off {state.crosses.count(OFF)}, and O {state.noughts.count(OFF)}."
        dice = " Dice: {} and {}.".format(*state.dice) if state.dice else ""
        return f"Points are numbered for X / O. X goes right, and O left. {off}{dice}"
