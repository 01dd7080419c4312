"""Only the first candidates are counted

With many candidates, a part of them may split quite unlike the whole. Count them all.
"""

# kind: corner

from mastermind import minimax_guess as best_guess


def minimax_guess(codes, candidates):
    return best_guess(codes, candidates[:100])
