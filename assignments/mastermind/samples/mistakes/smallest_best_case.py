"""A guess is judged by its smallest group

That is the luckiest reply. Which reply would an unhelpful codemaker give?
"""

# kind: wrong

from collections import Counter

from mastermind import score


def minimax_guess(codes, candidates):
    return min(codes, key=lambda g: min(Counter(score(g, c) for c in candidates).values()))
