# kind: wrong

from collections import Counter

from mastermind import score


def minimax_guess(codes, candidates):
    return min(codes, key=lambda g: min(Counter(score(g, c) for c in candidates).values()))
