"""Mastermind: scoring, elimination and two players. README.md has the questions."""

from collections.abc import Callable

from searchlab.mastermind import Code, Reply


def score(guess: Code, code: Code) -> Reply:
    """Return (exact, inexact): the pegs of the right colour in the right place, and in another."""
    raise NotImplementedError


def eliminate(candidates: list[Code], guess: Code, reply: Reply) -> list[Code]:
    """Return a new list of the candidates that would give this reply to this guess."""
    raise NotImplementedError


def play_first_consistent(codes: list[Code], ask: Callable[[Code], Reply]) -> Code:
    """Guess the first code that fits every reply so far, until one is right, and return it.

    `ask(guess)` plays a guess, and returns the codemaker's reply.
    """
    raise NotImplementedError


def minimax_guess(codes: list[Code], candidates: list[Code]) -> Code:
    """Return one of `codes` whose worst reply leaves as few of the candidates as possible."""
    raise NotImplementedError
