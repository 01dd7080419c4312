"""Mastermind by hand: score, choose a guess by its worst case, and eliminate."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from operator import eq
from typing import TypedDict

from branchmark.worksheets import Answer, Exercise, Kind, Part, Pieces, Table, Working, words
from searchlab.mastermind import Reply

# Colours, pegs, candidates and guesses.
_SIZES = {"small": (3, 3, 5, 2), "medium": (4, 4, 6, 3), "large": (5, 4, 8, 4)}


class ChoiceCase(TypedDict):
    """Codes are written as digits. `played` is one of the `guesses`, and got `reply`."""

    candidates: list[str]
    guesses: list[str]
    played: str
    reply: list[int]


def reply_to(guess: str, code: str) -> Reply:
    exact = sum(map(eq, guess, code))
    return exact, sum(min(guess.count(colour), code.count(colour)) for colour in set(guess)) - exact


def _matches_twice(guess: str, code: str) -> Reply:
    return reply_to(guess, code)[0], sum(a != b and a in code for a, b in zip(guess, code))


def _counts_exact_again(guess: str, code: str) -> Reply:
    exact, inexact = reply_to(guess, code)
    return exact, exact + inexact


def _counts_colours(guess: str, code: str) -> Reply:
    exact = reply_to(guess, code)[0]
    return exact, max(0, len(set(guess) & set(code)) - exact)


def _answer(
    case: ChoiceCase,
    score: Callable[[str, str], Reply] = reply_to,
    judge: Callable[[Iterable[int]], int] = max,
    pick: Callable[[list[int]], int] = min,
) -> Answer:
    codes = case["candidates"]
    worst = [judge(Counter(score(g, code) for code in codes).values()) for g in case["guesses"]]
    return {
        "worst_cases": worst,
        "guess": case["guesses"][worst.index(pick(worst))],
        "left": [code for code in codes if list(score(case["played"], code)) == case["reply"]],
    }


def _spelt(reply: Iterable[int]) -> str:
    return f"({words(list(reply))})".replace(" ", "\xa0")


class Mastermind(Kind):
    name, title = "mastermind", "Mastermind"

    def make(self, rng: random.Random, size: str) -> ChoiceCase | None:
        """One guess is best, and the reply leaves two candidates."""
        colours, pegs, candidates, guesses = _SIZES[size]
        palette = "123456"[:colours]
        codes = ["".join(rng.choices(palette, k=pegs)) for _ in range(candidates + guesses)]
        played = rng.choice(codes[candidates:])
        case: ChoiceCase = {
            "candidates": sorted(codes[:candidates]),
            "guesses": sorted(codes[candidates:]),
            "played": played,
            "reply": list(reply_to(played, codes[0])),
        }
        if len(set(codes)) < len(codes) or any(len(set(code)) == 1 for code in codes):
            return None
        answer = _answer(case)
        is_clear = answer["worst_cases"].count(min(answer["worst_cases"])) == 1
        return case if is_clear and len(answer["left"]) == 2 else None

    def solve(self, case: ChoiceCase) -> Answer:
        return _answer(case)

    def mistakes(self, case: ChoiceCase) -> Iterator[tuple[str, Answer]]:
        yield "One peg is matched more than once", _answer(case, _matches_twice)
        yield "Exact matches are counted as inexact too", _answer(case, _counts_exact_again)
        yield "Colours are counted, not pegs", _answer(case, _counts_colours)
        yield "A guess is judged by its smallest group", _answer(case, judge=min)
        yield "The guess with the largest worst case is chosen", _answer(case, pick=max)

    def exercise(self, case: ChoiceCase) -> Exercise:
        guesses = case["guesses"]
        return Exercise(
            "The secret is one of the candidates in this table. Each digit is the colour of a peg.",
            [
                "A reply is (exact, inexact): the pegs of the right colour in the right place, and"
                " those of the right colour in another place.",
                "Exact matches are counted first. No peg, of the guess or of the secret, is matched"
                " twice.",
                "The worst case of a guess is the largest number of candidates that give it the"
                " same reply. The minimax rule picks the guess whose worst case is smallest.",
            ],
            [
                Part("Fill in the reply that each candidate would give to each guess."),
                Part(f"The worst cases of {words(guesses)}:", "worst_cases", "Worst cases"),
                Part("The one of those guesses that the minimax rule picks:", "guess", "Guess"),
                Part(
                    f"Suppose that {case['played']} is played, and the reply is"
                    f" {_spelt(case['reply'])}. The candidates left:",
                    "left",
                    "Left",
                ),
            ],
            table=self._table(case, lambda guess, code: ""),
        )

    def _table(self, case: ChoiceCase, cell: Callable[[str, str], str]) -> Table:
        guesses = case["guesses"]
        rows = [[code, *(cell(guess, code) for guess in guesses)] for code in case["candidates"]]
        return Table(["Candidate", *(f"Guess {guess}" for guess in guesses)], rows)

    def working(self, case: ChoiceCase) -> Working:
        rows = []
        for guess, worst in zip(case["guesses"], _answer(case)["worst_cases"]):
            groups: dict[Reply, list[str]] = {}
            for code in case["candidates"]:
                groups.setdefault(reply_to(guess, code), []).append(code)
            listed = [f"{_spelt(reply)}: {words(codes)}" for reply, codes in sorted(groups.items())]
            rows.append([guess, Pieces(listed), worst])
        replies = self._table(case, lambda guess, code: _spelt(reply_to(guess, code)))
        legend = (
            "First score each pair. Then group the candidates by reply: a group is what is left."
        )
        grouped = Table(["Guess", "The candidates, by reply", "Worst case"], rows)
        return Working([replies, grouped], legend=legend)


KINDS = [Mastermind()]
