"""The codes of Mastermind. Scoring a guess, and choosing one, are left to you."""

from __future__ import annotations

from itertools import product
from typing import TypeAlias

# One colour for each peg.
Code: TypeAlias = tuple[int, ...]
# The codemaker's answer to a guess: (exact, inexact).
Reply: TypeAlias = tuple[int, int]


def all_codes(colours: int, pegs: int) -> list[Code]:
    """Every code whose colours are numbered from 1, lowest first: (1, 1), (1, 2), (2, 1), ..."""
    if colours < 1 or pegs < 1:
        raise ValueError(f"a game needs at least 1 colour and 1 peg, but got {colours} and {pegs}")
    return list(product(range(1, colours + 1), repeat=pegs))


def parse_code(text: str, colours: int, pegs: int) -> Code:
    """The code written as '1122', '1 1 2 2' or '1,1,2,2'."""
    words = text.replace(",", " ").split()
    if len(words) == 1 and pegs > 1:
        words = list(words[0])
    if len(words) != pegs or not set(words) <= {str(n + 1) for n in range(colours)}:
        raise ValueError(f"a code is {pegs} colours from 1 to {colours}, but got {text!r}")
    return tuple(map(int, words))
