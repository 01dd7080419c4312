"""A win is taken to be 4 exact pegs

A game may have any number of pegs. The guess itself tells you how many.
"""

# kind: slip

from mastermind import eliminate


def play_first_consistent(codes, ask):
    while (reply := ask(codes[0])) != (4, 0):
        codes = eliminate(codes, codes[0], reply)
    return codes[0]
