"""Only the exact count is used to eliminate

A candidate has to give the whole reply. Which half do you compare?
"""

# kind: slip

from mastermind import score


def eliminate(candidates, guess, reply):
    return [code for code in candidates if score(guess, code)[0] == reply[0]]
