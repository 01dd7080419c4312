"""Something is kept from one call to the next

The same call is right when it comes first. Look for a list or a dict that outlives the call: a
global, a default argument, or a cache whose key leaves out something that the answer depends on.
"""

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
