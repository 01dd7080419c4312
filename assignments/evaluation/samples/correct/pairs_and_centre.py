"""Ignores single discs, likes the middle column, and squeezes the sum between -1 and 1."""

from math import tanh

from evaluation import _WINDOWS


def evaluate_connect_four(state):
    total = 0
    for mark, sign in (("X", 1), ("O", -1)):
        total += sign * 3 * sum(state.cell(4, row) == mark for row in range(1, 7))
    for window in _WINDOWS:
        marks = "".join(state.cell(*cell) for cell in window).replace(".", "")
        total += {"XX": 2, "XXX": 5, "OO": -2, "OOO": -5}.get(marks, 0)
    return tanh(total / 50)
