"""Walks through the codes once, and tests each against all the replies so far."""

from mastermind import score


def play_first_consistent(codes, ask):
    history = []
    for code in codes:
        if all(score(guess, code) == reply for guess, reply in history):
            history.append((code, ask(list(code))))
            if history[-1][1][0] == len(code):
                return list(code)
