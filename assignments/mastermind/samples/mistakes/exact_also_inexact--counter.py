"""The same, with Counter."""

# kind: slip

from collections import Counter


def score(guess, code):
    black = [g for g, c in zip(guess, code) if g == c]
    return [len(black), (Counter(guess) & Counter(code)).total()]
