"""The known Mastermind mistakes, as they come out in other styles than their samples'."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache

from branchmark.topics.mastermind.codemakers import (
    table_for,
)
from searchlab.mastermind import Code, Reply


def _overcount(guess: Code, code: Code, pool: Sequence[int]) -> Reply:
    """Every misplaced peg of the guess counts, if its colour is anywhere in `pool`."""
    misplaced = [peg for peg, other in zip(guess, code) if peg != other]
    return len(code) - len(misplaced), sum(peg in pool for peg in misplaced)


def _overcount_unmatched(guess: Code, code: Code) -> Reply:
    return _overcount(guess, code, [other for peg, other in zip(guess, code) if peg != other])


# What each mistaken player makes as small as it can, from how many candidates get each reply.
_COSTS: dict[str, Callable[[Counter[Reply]], float]] = {
    "guesses_only_candidates": lambda groups: max(groups.values()),
    "largest_worst_case": lambda groups: -max(groups.values()),
    "smallest_best_case": lambda groups: min(groups.values()),
    "average_for_worst_case": lambda groups: sum(size**2 for size in groups.values()),
    "most_replies": lambda groups: -len(groups),
}


@lru_cache(maxsize=16)
def _splits(colours: int, pegs: int, candidates: tuple[Code, ...]) -> dict[Code, Counter[Reply]]:
    """How each guess splits the candidates. Every model asks about the same ones."""
    table = table_for({"colours": colours, "pegs": pegs})
    return {g: Counter(table.reply(g, code) for code in candidates) for g in table.codes}


def _guesser(
    cost: Callable[[Counter[Reply]], float], narrow: bool, order: int, prefers_candidates: bool
) -> Callable[..., Code]:
    def choose(codes: list[Code], candidates: list[Code]) -> Code:
        splits = _splits(max(codes[-1]), len(codes[0]), tuple(candidates))
        possible = set(candidates)

        def rank(guess: Code) -> tuple[float, bool]:
            return cost(splits[guess]), prefers_candidates and guess not in possible

        return min((candidates if narrow else codes)[::order], key=rank)

    return choose
