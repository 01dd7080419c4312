# kind: slip

from mastermind import eliminate


def play_first_consistent(codes, ask):
    while (reply := ask(codes[0])) != (4, 0):
        codes = eliminate(codes, codes[0], reply)
    return codes[0]
