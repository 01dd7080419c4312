"""Counts every peg whose colour is in the code, then takes the exact ones away."""

# kind: slip


def score(guess, code):
    present = len([colour for colour in guess if colour in code])
    exact = len([i for i in range(len(code)) if guess[i] == code[i]])
    return exact, present - exact
