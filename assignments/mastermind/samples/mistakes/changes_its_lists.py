"""The caller's list loses codes

Whoever called you will use that list again. Work on a copy, or build a new list.
"""

# kind: corner

from mastermind import eliminate


def play_first_consistent(codes, ask):
    while (reply := ask(guess := codes[0])) != (len(guess), 0):
        codes[:] = eliminate(codes, guess, reply)
    return guess
