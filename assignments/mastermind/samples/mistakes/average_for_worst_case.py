"""A guess is judged by the average number of candidates left

That suits a secret chosen at random. Minimax asks only how bad the worst reply can be.
"""

# kind: slip

from collections import Counter

from mastermind import score


def minimax_guess(codes, candidates):
    def expected(guess):
        return sum(n * n for n in Counter(score(guess, c) for c in candidates).values())

    return min(codes, key=expected)
