# kind: slip

from mastermind import eliminate


def play_first_consistent(codes, ask):
    while len(codes) > 1:
        codes = eliminate(codes, codes[0], ask(codes[0]))
    return codes[0]
