# kind: wrong

from mastermind import eliminate


def play_first_consistent(codes, ask):
    guess = codes[0]
    while (reply := ask(guess)) != (len(guess), 0):
        guess = eliminate(codes, guess, reply)[0]
    return guess
