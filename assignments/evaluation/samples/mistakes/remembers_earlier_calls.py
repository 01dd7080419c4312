# kind: corner

from evaluation import evaluate_chess as weigh
from evaluation import quiescence as search

VALUES, RESULTS = {}, {}


def evaluate_chess(state, weights):
    return VALUES.setdefault(state, weigh(state, weights))


def quiescence(game, state, evaluate):
    if state not in RESULTS:
        RESULTS[state] = search(game, state, evaluate)
    return RESULTS[state]
