"""Loops over the code's pegs, not the guess's."""

# kind: slip


def score(guess, code):
    exact = inexact = 0
    for i, colour in enumerate(code):
        if guess[i] == colour:
            exact += 1
        elif colour in guess:
            inexact += 1
    return exact, inexact
