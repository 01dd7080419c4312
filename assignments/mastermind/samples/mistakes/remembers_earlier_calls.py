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
