# kind: slip

from mastermind import score


def minimax_guess(codes, candidates):
    return max(codes, key=lambda guess: len({score(guess, code) for code in candidates}))
