"""Rows of pegs in a handout."""

from __future__ import annotations

import re

from branchmark.topics.mastermind.worksheet import reply_to
from branchmark.worksheets import Figure, FigureKind, clauses

_PEG, _ROW, _LABEL, _KEY_PEG = 32, 36, 62, 14


def game(text: str) -> Figure:
    """The code, and each guess with its reply: dark pegs for exact, and light ones for inexact."""
    code, more = clauses(text, "guesses")
    guesses = more.get("guesses", "").replace(",", " ").split()
    if not all(
        re.fullmatch(r"\d{1,10}", row) and len(row) == len(code) for row in [code, *guesses]
    ):
        raise ValueError("the code and each guess are up to 10 digits, and all of one length")
    replies = _LABEL + _PEG * len(code) + 16
    width, height = replies + _KEY_PEG * len(code) + 44, _ROW * (len(guesses) + 1) + 10
    figure = Figure(width, height, f"The code {code}, and the guesses {', '.join(guesses)}")
    figure.line(1 + (_ROW + 4) * 1j, width - 1 + (_ROW + 4) * 1j, "faint")
    for number, row in enumerate([code, *guesses]):
        level = (_ROW * (number + 0.5) + 8 * bool(number)) * 1j
        figure.text(level + 2, f"Guess {number}" if number else "Secret", "start tag grey")
        for place, colour in enumerate(row):
            figure.circle(level + _LABEL + _PEG * (place + 0.5), 13, "" if number else "shaded")
            figure.text(level + _LABEL + _PEG * (place + 0.5), colour, "bold")
        if number:
            exact, inexact = reply_to(row, code)
            for place in range(exact + inexact):
                figure.circle(level + replies + _KEY_PEG * place, 5, "solid" * (place < exact))
            figure.text(level + width - 2, f"({exact}, {inexact})", "end")
    return figure


FIGURES = [FigureKind("pegs", game, "323; guesses 111 222 233")]
