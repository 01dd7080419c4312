"""Something is kept from one call to the next

The same call is right when it comes first. Look for a list or a dict that outlives the call: a
global, a default argument, or a cache whose key leaves out something that the answer depends on.
"""

# kind: corner

from mastermind import minimax_guess as best_guess
from mastermind import score

BEST = {}
HEARD = []


def play_first_consistent(codes, ask):
    for code in codes:
        if all(score(guess, code) == reply for guess, reply in HEARD):
            HEARD.append((code, ask(code)))
            if HEARD[-1][1] == (len(code), 0):
                return code
    return None


def minimax_guess(codes, candidates):
    if len(candidates) not in BEST:
        BEST[len(candidates)] = best_guess(codes, candidates)
    return BEST[len(candidates)]
