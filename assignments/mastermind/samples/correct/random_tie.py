"""Shuffles the codes, and gives a guess up once it cannot be the best."""

import random

from mastermind import score


def minimax_guess(codes, candidates):
    random.shuffle(codes)
    best, least = None, len(candidates) + 1
    for guess in codes:
        groups = {}
        for code in candidates:
            reply = score(guess, code)
            groups[reply] = groups.get(reply, 0) + 1
            if groups[reply] >= least:
                break
        else:
            best, least = guess, max(groups.values())
    return best
