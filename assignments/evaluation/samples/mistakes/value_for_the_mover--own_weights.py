"""Scores the windows for "me" and against "you", with weights of its own."""

# kind: slip

from evaluation import _WINDOWS
from searchlab import MAX


def evaluate_connect_four(state):
    me, you = "XO" if state.turn == MAX else "OX"
    total = 0
    for window in _WINDOWS:
        marks = [state.cell(*cell) for cell in window]
        if (me in marks) != (you in marks):
            total += marks.count(me) ** 3 - marks.count(you) ** 3
    return total
