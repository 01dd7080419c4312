# kind: slip

from evaluation import evaluate_chess as chess_for_max
from evaluation import evaluate_connect_four as discs_for_max
from evaluation import material as material_for_max
from evaluation import open_lines as lines_for_max
from searchlab import MAX


def for_mover(state, value):
    return value if state.turn == MAX else -value


def open_lines(state):
    return for_mover(state, lines_for_max(state))


def evaluate_connect_four(state):
    return for_mover(state, discs_for_max(state))


def material(state):
    return for_mover(state, material_for_max(state))


def evaluate_chess(state, weights):
    return for_mover(state, chess_for_max(state, weights))
