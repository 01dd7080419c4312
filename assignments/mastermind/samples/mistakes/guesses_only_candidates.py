# kind: slip

from collections import Counter

from mastermind import score


def minimax_guess(codes, candidates):
    return min(candidates, key=lambda g: max(Counter(score(g, c) for c in candidates).values()))
