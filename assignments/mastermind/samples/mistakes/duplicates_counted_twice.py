"""One peg is matched more than once

Try 1234 against 5511, and the other way round. Once a peg has been matched, what stops it from
being matched again?
"""

# kind: slip


def score(guess, code):
    exact = sum(g == c for g, c in zip(guess, code))
    return exact, sum(g != c and g in code for g, c in zip(guess, code))
