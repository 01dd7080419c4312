"""Mastermind: scoring, elimination and two players. README.md has the questions."""

from collections import Counter
from collections.abc import Callable
from operator import eq

from searchlab.mastermind import Code, Reply


def _reply(guess: Code, code: Code) -> Reply:
    exact = sum(map(eq, guess, code))
    # Each peg of the code can be matched once, in its own place or in another.
    unmatched = list(code)
    for colour in guess:
        if colour in unmatched:
            unmatched.remove(colour)
    return exact, len(code) - len(unmatched) - exact


def _consistent(candidates: list[Code], guess: Code, reply: Reply) -> list[Code]:
    return [code for code in candidates if _reply(guess, code) == reply]


def score(guess: Code, code: Code) -> Reply:
    """Return (exact, inexact): the pegs of the right colour in the right place, and in another."""
    return _reply(guess, code)


def eliminate(candidates: list[Code], guess: Code, reply: Reply) -> list[Code]:
    """Return a new list of the candidates that would give this reply to this guess."""
    return _consistent(candidates, guess, reply)


def play_first_consistent(codes: list[Code], ask: Callable[[Code], Reply]) -> Code:
    """Guess the first code that fits every reply so far, until one is right, and return it.

    `ask(guess)` plays a guess, and returns the codemaker's reply.
    """
    candidates = codes
    while True:
        guess = candidates[0]
        reply = ask(guess)
        if reply == (len(guess), 0):
            return guess
        candidates = _consistent(candidates, guess, reply)


def minimax_guess(codes: list[Code], candidates: list[Code]) -> Code:
    """Return one of `codes` whose worst reply leaves as few of the candidates as possible."""

    def worst_case(guess: Code) -> int:
        return max(Counter(_reply(guess, code) for code in candidates).values())

    # Knuth's rule for ties: a candidate comes first, because it might win at once.
    return min(codes, key=lambda guess: (worst_case(guess), guess not in candidates))
