# kind: wrong

from mastermind import score


def eliminate(candidates, guess, reply):
    return [code for code in candidates if score(guess, code) >= reply]
