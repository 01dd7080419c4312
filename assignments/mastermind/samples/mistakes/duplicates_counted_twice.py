# kind: slip


def score(guess, code):
    exact = sum(g == c for g, c in zip(guess, code))
    return exact, sum(g != c and g in code for g, c in zip(guess, code))
