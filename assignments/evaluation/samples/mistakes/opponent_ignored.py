# kind: slip
# kind of material: wrong

from evaluation import _WINDOWS, PIECE_VALUES


def evaluate_connect_four(state):
    windows = ([state.cell(*cell) for cell in window] for window in _WINDOWS)
    return sum(3 ** marks.count("X") for marks in windows if "O" not in marks)


def material(state):
    return sum(PIECE_VALUES.get(piece, 0) for piece in state.pieces().values())
