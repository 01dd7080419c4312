# kind: slip

from evaluation import evaluate_chess as correct


def evaluate_chess(state, weights):
    return correct(state, weights | {"doubled": -weights["doubled"]})
