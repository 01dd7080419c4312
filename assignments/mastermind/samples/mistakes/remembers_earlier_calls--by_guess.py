"""Caches whose keys leave an argument out."""

# kind: corner

from mastermind import eliminate as fitting
from mastermind import score as reply_to

REPLIES, LEFT = {}, {}


def score(guess, code):
    return REPLIES.setdefault(guess, reply_to(guess, code))


def eliminate(candidates, guess, reply):
    return LEFT.setdefault((guess, reply), fitting(candidates, guess, reply))
