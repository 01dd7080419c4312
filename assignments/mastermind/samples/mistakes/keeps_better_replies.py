"""Codes that would score higher than the reply are kept

A reply is not a lower bound. If that code were the secret, would you have heard this reply?
"""

# kind: wrong

from mastermind import score


def eliminate(candidates, guess, reply):
    return [code for code in candidates if score(guess, code) >= reply]
