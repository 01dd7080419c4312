"""Only candidates are tried as guesses

A code that cannot be the secret may still split the candidates best. Which list do you guess from?
"""

# kind: slip

from collections import Counter

from mastermind import score


def minimax_guess(codes, candidates):
    return min(candidates, key=lambda g: max(Counter(score(g, c) for c in candidates).values()))
