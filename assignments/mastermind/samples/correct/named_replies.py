"""Crosses pegs off in two passes, and gives its replies names."""

from collections import namedtuple

Pegs = namedtuple("Pegs", "black white")


def score(guess, code):
    rest = [c for g, c in zip(guess, code) if g != c]
    black, white = len(code) - len(rest), 0
    for g, c in zip(guess, code):
        if g != c and g in rest:
            rest.remove(g)
            white += 1
    return Pegs(black, white)


def eliminate(candidates, guess, reply):
    black, white = reply
    scored = {code: score(code, guess) for code in candidates}
    return {code for code, pegs in scored.items() if pegs.black == black and pegs.white == white}
