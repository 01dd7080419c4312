"""Judges for Mastermind."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from types import SimpleNamespace
from typing import Any

from branchmark.judges.agents.codemakers import (
    Codemaker,
    LiveCodebreakerCheck,
    Size,
    StrategyCheck,
    fitting,
    table_for,
    table_text,
    worst_cases,
)
from branchmark.judges.base import Judge, Question
from branchmark.judges.examples import ExampleJudge, example
from searchlab.checks.agents.mastermind import (
    CodebreakerCheck,
    EliminationCheck,
    GuessCheck,
    size_name,
)
from searchlab.checks.base import Case
from searchlab.mastermind import Code, Reply, all_codes

# The kit holds a table of replies for each of these, so visible cases keep to them.
SMALL: tuple[Size, ...] = ((2, 2), (3, 2), (2, 3), (4, 2), (3, 3), (4, 3))


def game(colours: int, pegs: int, secret: Code | None = None, opening: Sequence[Code] = ()) -> Case:
    """A whole game. Without a secret the codemaker is unhelpful. `opening` is guessed for you."""
    return {"colours": colours, "pegs": pegs, "secret": secret, "opening": list(opening)}


def choice(colours: int, pegs: int, candidates: Sequence[Code] | None = None) -> Case:
    """A case for a `GuessJudge`. By default every code is a candidate."""
    left = all_codes(colours, pegs) if candidates is None else list(candidates)
    return {"colours": colours, "pegs": pegs, "candidates": left}


def clue(case: Case, guess: Code, reply: Reply) -> Case:
    """A case for an `EliminationJudge`, from a `choice`."""
    return case | {"guess": guess, "reply": reply}


def after(case: Case, guess: Code, reply: Reply) -> Case:
    """The `choice` that is left by one more reply."""
    return case | {"candidates": fitting(table_for(case), case["candidates"], guess, reply)}


@dataclass(frozen=True)
class ScoreJudge(ExampleJudge):
    def smaller(self, case: Case) -> Iterable[Case]:
        guess, code = case["arguments"]
        for peg in range(len(guess)) if len(guess) > 1 else ():
            yield example(guess[:peg] + guess[peg + 1 :], code[:peg] + code[peg + 1 :])

    def probes(self) -> Sequence[Case]:
        guesses = [(1, 1, 1), (1, 1, 2), (1, 2, 1), (1, 2, 3)]
        return [example(guess, code) for guess in guesses for code in all_codes(3, 3)[::2]]

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        return [
            ("duplicates_counted_twice", lambda guess, code: _overcount(code, guess, guess)),
            ("duplicates_counted_twice", _overcount_unmatched),
            ("duplicates_counted_twice", lambda guess, code: _overcount_unmatched(code, guess)),
        ]


def _overcount(guess: Code, code: Code, pool: Sequence[int]) -> Reply:
    """Every misplaced peg of the guess counts, if its colour is anywhere in `pool`."""
    misplaced = [peg for peg, other in zip(guess, code) if peg != other]
    return len(code) - len(misplaced), sum(peg in pool for peg in misplaced)


def _overcount_unmatched(guess: Code, code: Code) -> Reply:
    return _overcount(guess, code, [other for peg, other in zip(guess, code) if peg != other])


@dataclass(frozen=True)
class _TableJudge(Judge):
    # The sizes of game that its cases use, beyond the SMALL ones.
    sizes: tuple[Size, ...] = ()

    @property
    def tables(self) -> dict[str, str]:
        return {size_name(*size): table_text(*size) for size in SMALL + self.sizes}


def _fewer_candidates(case: Case) -> Iterable[Case]:
    """The same case in a smaller game that holds its codes, or with some candidates left out."""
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


@dataclass(frozen=True)
class EliminationJudge(_TableJudge):
    @property
    def check(self) -> EliminationCheck:
        return EliminationCheck(self.function, self.tables)

    def key(self, case: Case) -> Any:
        return SimpleNamespace(left=lambda: after(case, case["guess"], case["reply"])["candidates"])

    def questions(self, case: Case) -> Iterable[Question]:
        return [("left", ())]

    def smaller(self, case: Case) -> Iterable[Case]:
        return _fewer_candidates(case)

    def probes(self) -> Sequence[Case]:
        some = choice(3, 3, all_codes(3, 3)[::2])
        replies = [(0, 1), (1, 0), (1, 1), (2, 0), (3, 0)]
        return [clue(some, (1, 1, 3), reply) for reply in replies]


@dataclass(frozen=True)
class GuessJudge(_TableJudge):
    """Any guess with the smallest worst case is right."""

    @property
    def check(self) -> GuessCheck:
        return GuessCheck(self.function, self.tables)

    def key(self, case: Case) -> Any:
        worst = cache(lambda: worst_cases(table_for(case), case["candidates"]))
        return SimpleNamespace(worst_cases=worst)

    def questions(self, case: Case) -> Iterable[Question]:
        return [("worst_cases", ())]

    def smaller(self, case: Case) -> Iterable[Case]:
        # In a large game, each try would take the student's code a long time.
        return _fewer_candidates(case) if case["colours"] ** case["pegs"] <= 256 else ()

    def probes(self) -> Sequence[Case]:
        codes = all_codes(4, 3)
        return [choice(4, 3, codes[step % 5 :: step]) for step in (3, 4, 5, 6, 7, 9, 11, 13)]

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        return [
            (slug, _guesser(cost, slug == "guesses_only_candidates", order, prefers_candidates))
            for slug, cost in _COSTS.items()
            for order in (1, -1)
            for prefers_candidates in (False, True)
        ]


# What each mistaken player makes as small as it can, from how many candidates get each reply.
_COSTS: dict[str, Callable[[Counter[Reply]], float]] = {
    "guesses_only_candidates": lambda groups: max(groups.values()),
    "largest_worst_case": lambda groups: -max(groups.values()),
    "smallest_best_case": lambda groups: min(groups.values()),
    "average_for_worst_case": lambda groups: sum(size**2 for size in groups.values()),
    "most_replies": lambda groups: -len(groups),
}


def _guesser(
    cost: Callable[[Counter[Reply]], float], narrow: bool, order: int, prefers_candidates: bool
) -> Callable[..., Code]:
    def choose(codes: list[Code], candidates: list[Code]) -> Code:
        table = table_for({"colours": max(codes[-1]), "pegs": len(codes[0])})

        def rank(guess: Code) -> tuple[float, bool]:
            groups = Counter(table.reply(guess, code) for code in candidates)
            return cost(groups), prefers_candidates and guess not in candidates

        return min((candidates if narrow else codes)[::order], key=rank)

    return choose


@dataclass(frozen=True)
class _GameJudge(_TableJudge):
    def smaller(self, case: Case) -> Iterable[Case]:
        """Every secret of the smallest games."""
        for colours, pegs in SMALL[:-1]:
            if colours**pegs < case["colours"] ** case["pegs"]:
                yield from (game(colours, pegs, secret) for secret in all_codes(colours, pegs))

    def probes(self) -> Sequence[Case]:
        return [game(4, 3, secret) for secret in all_codes(4, 3)[::9]]


@dataclass(frozen=True)
class FirstConsistentJudge(_GameJudge):
    """The player must guess the first code that fits every reply so far, until it wins."""

    # Whether a game may be without a secret. The kit cannot play those.
    unhelpful: bool = False

    @property
    def check(self) -> CodebreakerCheck:
        kind = LiveCodebreakerCheck if self.unhelpful else CodebreakerCheck
        return kind(self.function, self.tables)

    def key(self, case: Case) -> Any:
        def guesses() -> list[Code]:
            codemaker, made = Codemaker(case), list[Code]()
            while not codemaker.beaten:
                made.append(codemaker.candidates[0])
                codemaker(made[-1])
            return made

        return SimpleNamespace(guesses=guesses)

    def questions(self, case: Case) -> Iterable[Question]:
        return [("guesses", ())]


@dataclass(frozen=True)
class StrategyJudge(_GameJudge):
    """Plays whole games with the student's guesses. Each must have the smallest worst case."""

    @property
    def check(self) -> StrategyCheck:
        return StrategyCheck(self.function, self.tables)

    def key(self, case: Case) -> None:
        return None

    def questions(self, case: Case) -> Iterable[Question]:
        return []

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        return GuessJudge(self.function).models()
