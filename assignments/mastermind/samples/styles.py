"""Every question, with a switch for each choice that a correct solution may make."""

import random
from collections import Counter
from functools import cache

CHOICES = {
    "matching": ["counts", "counter"],
    "cached": [False, True],
    "code_first": [False, True],
    "collection": ["list", "tuple", "set", "reversed"],
    "tie": ["first", "last", "random", "candidate"],
    "groups_by_eliminating": [False, True],
}
STYLE = {name: values[0] for name, values in CHOICES.items()}


def count_matches(guess, code):
    exact = sum(a == b for a, b in zip(guess, code))
    if STYLE["matching"] == "counter":
        return exact, (Counter(guess) & Counter(code)).total() - exact
    return exact, sum(min(guess.count(c), code.count(c)) for c in set(code)) - exact


remembered = cache(count_matches)


def score(guess, code):
    return (remembered if STYLE["cached"] else count_matches)(guess, code)


def marks(guess, code):
    return score(code, guess) if STYLE["code_first"] else score(guess, code)


def eliminate(candidates, guess, reply):
    left = [code for code in candidates if marks(guess, code) == reply]
    shapes = {"list": left, "tuple": tuple(left), "set": set(left), "reversed": left[::-1]}
    return shapes[STYLE["collection"]]


def play_first_consistent(codes, ask):
    places = {code: place for place, code in enumerate(codes)}
    while True:
        guess = min(codes, key=places.get)
        reply = ask(guess)
        if reply[0] == len(guess):
            return guess
        codes = eliminate(codes, guess, reply)


def minimax_guess(codes, candidates):
    def worst_case(guess):
        replies = Counter(marks(guess, code) for code in candidates)
        if STYLE["groups_by_eliminating"]:
            return len(eliminate(candidates, guess, replies.most_common(1)[0][0]))
        return max(replies.values())

    worst = list(map(worst_case, codes))
    least = min(worst)
    best = [code for code, size in zip(codes, worst) if size == least]
    possible = [code for code in best if code in candidates] or best
    ties = {"first": best[0], "last": best[-1], "random": random.choice(best)}
    return ties.get(STYLE["tie"], possible[0])
