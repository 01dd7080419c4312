"""Doubled pawns are subtracted, although their weight is negative already

Every feature is multiplied by its weight and added. The weight says whether it is good or bad.
"""

# kind: slip

from evaluation import evaluate_chess as correct


def evaluate_chess(state, weights):
    return correct(state, weights | {"doubled": -weights["doubled"]})
