# kind: corner

from mastermind import eliminate


def play_first_consistent(codes, ask):
    while (reply := ask(guess := codes[0])) != (len(guess), 0):
        codes[:] = eliminate(codes, guess, reply)
    return guess
