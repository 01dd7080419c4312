# kind: wrong

from collections import Counter

from mastermind import score


def minimax_guess(codes, candidates):
    return max(codes, key=lambda g: max(Counter(score(g, c) for c in candidates).values()))
