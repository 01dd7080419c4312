# kind: corner

from searchlab.games.tic_tac_toe import LINES


def open_lines(state):
    lines = [[state.cell(cell) for cell in line] for line in LINES]
    return sum(("O" not in line) - ("X" not in line) for line in lines)
