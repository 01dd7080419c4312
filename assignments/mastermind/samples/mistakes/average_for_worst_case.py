# kind: slip

from collections import Counter

from mastermind import score


def minimax_guess(codes, candidates):
    def expected(guess):
        return sum(n * n for n in Counter(score(guess, c) for c in candidates).values())

    return min(codes, key=expected)
