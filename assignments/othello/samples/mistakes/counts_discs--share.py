# kind: absent

from searchlab.games.othello import SQUARES


def evaluate(state):
    cells = [state.cell(square) for square in SQUARES]
    return cells.count("X") / (cells.count("X") + cells.count("O"))
