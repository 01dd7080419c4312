# kind: slip


def score(guess, code):
    exact = sum(g == c for g, c in zip(guess, code))
    return exact, sum(min(guess.count(c), code.count(c)) for c in set(guess))
