# kind: absent

from evaluation import material


def evaluate_chess(state, weights):
    return material(state)
