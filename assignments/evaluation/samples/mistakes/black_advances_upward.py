# kind: slip

from evaluation import evaluate_chess as correct


def evaluate_chess(state, weights):
    pieces = state.pieces().items()
    advance = sum((int(at[1]) - 2) * {"P": 1, "p": -1}.get(piece, 0) for at, piece in pieces)
    return correct(state, weights | {"advance": 0}) + weights["advance"] * advance
