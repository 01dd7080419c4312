# kind: corner

from mastermind import minimax_guess as best_guess


def minimax_guess(codes, candidates):
    return best_guess(codes, candidates[:100])
