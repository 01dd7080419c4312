"""Judges for Mastermind."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from types import SimpleNamespace
from typing import Any

from branchmark.judging.base import Judge
from branchmark.judging.examples import ExampleJudge, example
from branchmark.topics.mastermind.codemakers import (
    Codemaker,
    LiveCodebreakerCheck,
    Size,
    StrategyCheck,
    fitting,
    table_for,
    table_text,
    worst_cases,
)
from branchmark.topics.mastermind.guess_models import guessers, name_guesser
from branchmark.topics.mastermind.score_models import name_score, scorers
from searchlab.checking.examples import ExampleCase
from searchlab.checking.naming import Evidence
from searchlab.checking.second_calls import BEFORE
from searchlab.mastermind import Code, Reply, all_codes, parse_code
from searchlab.topics.mastermind.cases import CodesCase
from searchlab.topics.mastermind.check import (
    CodebreakerCheck,
    EliminationCheck,
    GuessCheck,
    ScoreCheck,
    size_name,
)

# The kit holds a table of replies for each of these, so visible cases keep to them.
SMALL: tuple[Size, ...] = ((2, 2), (3, 2), (2, 3), (4, 2), (3, 3), (4, 3))


def game(
    colours: int, pegs: int, secret: Code | None = None, opening: Sequence[Code] = ()
) -> CodesCase:
    """A whole game."""
    return {"colours": colours, "pegs": pegs, "secret": secret, "opening": list(opening)}


def choice(colours: int, pegs: int, candidates: Sequence[Code] | None = None) -> CodesCase:
    """A case for a `GuessJudge`. By default every code is a candidate."""
    left = all_codes(colours, pegs) if candidates is None else list(candidates)
    return {"colours": colours, "pegs": pegs, "candidates": left}


def clue(case: CodesCase, guess: Code, reply: Reply) -> CodesCase:
    """A case for an `EliminationJudge`, from a `choice`."""
    return case | {"guess": guess, "reply": reply}


def after(case: CodesCase, guess: Code, reply: Reply) -> CodesCase:
    """The `choice` that is left by one more reply."""
    return case | {"candidates": fitting(table_for(case), case["candidates"], guess, reply)}


def sparing(*cases: CodesCase) -> list[CodesCase]:
    """The same cases, in which the lists that are passed must also be left alone."""
    return [case | {"spares_lists": True} for case in cases]


def reordered(case: CodesCase, stride: int) -> CodesCase:
    """A `game` whose codes come in another order: backward, every `stride`-th at a time."""
    codes = all_codes(case["colours"], case["pegs"])[::-1]
    return case | {"codes": [code for first in range(stride) for code in codes[first::stride]]}


def without_codes(colours: int, pegs: int, missing: str) -> CodesCase:
    """A `choice` of all the codes but these, which are written as in '112 321'."""
    gone = {parse_code(text, colours, pegs) for text in missing.split()}
    return choice(colours, pegs, [code for code in all_codes(colours, pegs) if code not in gone])


def among(colours: int, pegs: int, candidates: str) -> CodesCase:
    """A `choice` of these codes, which are written as in '112 321'."""
    return choice(colours, pegs, [parse_code(text, colours, pegs) for text in candidates.split()])


class ScoreJudge(ExampleJudge):
    id = "ScoreJudge"
    checked_by = ScoreCheck

    def smaller(self, case: ExampleCase) -> Iterable[ExampleCase]:
        guess, code = case["arguments"]
        for peg in range(len(guess)) if len(guess) > 1 and BEFORE not in case else ():
            yield example(guess[:peg] + guess[peg + 1 :], code[:peg] + code[peg + 1 :])

    def probes(self) -> Sequence[ExampleCase]:
        guesses = [(1, 1, 1), (1, 1, 2), (1, 2, 1), (1, 2, 3)]
        return [example(guess, code) for guess in guesses for code in all_codes(3, 3)[::2]]

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        return scorers()

    def name_by_models(self, evidence: Evidence) -> Iterable[str]:
        return name_score(evidence)


@dataclass(frozen=True)
class _TableJudge(Judge):
    # The sizes of game that its cases use, beyond the SMALL ones.
    sizes: tuple[Size, ...] = ()

    @property
    def tables(self) -> dict[str, str]:
        return {size_name(*size): table_text(*size) for size in SMALL + self.sizes}


def _fewer_candidates(case: CodesCase) -> Iterable[CodesCase]:
    """The same case in a smaller game that holds its codes, or with some candidates left out."""
    if BEFORE in case:
        return
    candidates = case["candidates"]
    highest = max((max(code) for code in [*candidates, case.get("guess", (1,))]), default=1)
    for colours, pegs in SMALL:
        if pegs == case["pegs"] and highest <= colours < case["colours"]:
            yield case | {"colours": colours}
    length = len(candidates) // 2
    while length:
        for start in range(0, len(candidates), length):
            yield case | {"candidates": candidates[:start] + candidates[start + length :]}
        length //= 2


class EliminationJudge(_TableJudge):
    id = "EliminationJudge"
    checked_by = EliminationCheck

    def key(self, case: CodesCase) -> Any:
        return SimpleNamespace(left=lambda: after(case, case["guess"], case["reply"])["candidates"])

    def smaller(self, case: CodesCase) -> Iterable[CodesCase]:
        return _fewer_candidates(case)

    def probes(self) -> Sequence[CodesCase]:
        some = choice(3, 3, all_codes(3, 3)[::2])
        replies = [(0, 1), (1, 0), (1, 1), (2, 0), (3, 0)]
        return [clue(some, (1, 1, 3), reply) for reply in replies]


class GuessJudge(_TableJudge):
    """Any guess with the smallest worst case is right."""

    id = "GuessJudge"
    checked_by = GuessCheck

    def key(self, case: CodesCase) -> Any:
        worst = cache(lambda: worst_cases(table_for(case), case["candidates"]))
        return SimpleNamespace(worst_cases=worst)

    def smaller(self, case: CodesCase) -> Iterable[CodesCase]:
        # In a large game, each try would take the student's code a long time.
        is_large = case["colours"] ** case["pegs"] > 256 or len(case["candidates"]) > 150
        return () if is_large else _fewer_candidates(case)

    def probes(self) -> Sequence[CodesCase]:
        codes = all_codes(4, 3)
        return [choice(4, 3, codes[step % 5 :: step]) for step in (3, 4, 5, 6, 7, 9, 11, 13)]

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        return guessers()

    def name_by_models(self, evidence: Evidence) -> Iterable[str]:
        return name_guesser(evidence, GuessCheck(self.function, self.tables), evidence.case)


class _GameJudge(_TableJudge):
    def smaller(self, case: CodesCase) -> Iterable[CodesCase]:
        """Every secret of the smallest games."""
        for colours, pegs in SMALL[:-1] if BEFORE not in case else ():
            if colours**pegs < case["colours"] ** case["pegs"]:
                yield from (game(colours, pegs, secret) for secret in all_codes(colours, pegs))

    def probes(self) -> Sequence[CodesCase]:
        return [game(4, 3, secret) for secret in all_codes(4, 3)[::9]]


@dataclass(frozen=True)
class FirstConsistentJudge(_GameJudge):
    """The player must guess the first code that fits every reply so far, until it wins."""

    id = "FirstConsistentJudge"

    # Whether a game may be without a secret. The kit cannot play those.
    unhelpful: bool = False

    @property
    def check(self) -> CodebreakerCheck:
        kind = LiveCodebreakerCheck if self.unhelpful else CodebreakerCheck
        return kind(self.function, self.tables)

    def key(self, case: CodesCase) -> Any:
        def guesses() -> list[Code]:
            codemaker, made = Codemaker(case), list[Code]()
            while not codemaker.beaten:
                made.append(codemaker.candidates[0])
                codemaker(made[-1])
            return made

        return SimpleNamespace(guesses=guesses)


class StrategyJudge(_GameJudge):
    """Plays whole games with the student's guesses. Each must have the smallest worst case."""

    id = "StrategyJudge"
    checked_by = StrategyCheck

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        return guessers()

    def name_by_models(self, evidence: Evidence) -> Iterable[str]:
        check = StrategyCheck(self.function, self.tables)
        return name_guesser(evidence, check.guessing, check.choice(evidence.case, evidence.run)[0])
