"""Slow and plain: it asks `eliminate` what each reply that could be given would leave."""

from itertools import product

from mastermind import score


def eliminate(candidates, guess, reply):
    return [code for code in candidates if score(guess, code) == reply]


def minimax_guess(codes, candidates):
    replies = list(product(range(len(codes[0]) + 1), repeat=2))
    left = {g: [len(eliminate(candidates, g, reply)) for reply in replies] for g in codes}
    return min(codes, key=lambda guess: max(left[guess]))
