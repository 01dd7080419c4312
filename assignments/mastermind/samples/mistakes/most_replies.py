"""A guess is judged by how many different replies it can get

Many small groups can hide one large one. Count the candidates in each group.
"""

# kind: slip

from mastermind import score


def minimax_guess(codes, candidates):
    return max(codes, key=lambda guess: len({score(guess, code) for code in candidates}))
