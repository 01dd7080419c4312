"""Scores with Counter, caches it, and takes the last of the tied guesses."""

from collections import Counter
from functools import cache


@cache
def score(guess, code):
    exact = sum(a == b for a, b in zip(guess, code))
    return exact, sum((Counter(guess) & Counter(code)).values()) - exact


def minimax_guess(codes, candidates):
    score.cache_clear()
    worst = {g: max(Counter(score(g, c) for c in candidates).values()) for g in codes}
    return min(reversed(codes), key=worst.get)
