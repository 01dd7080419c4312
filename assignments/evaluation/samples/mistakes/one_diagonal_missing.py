# kind: slip

from evaluation import _WINDOWS


def evaluate_connect_four(state):
    total = 0
    for window in _WINDOWS:
        marks = [state.cell(*cell) for cell in window]
        if min(window)[1] <= max(window)[1] and ("X" in marks) != ("O" in marks):
            total += marks.count("X") ** 2 - marks.count("O") ** 2
    return total
