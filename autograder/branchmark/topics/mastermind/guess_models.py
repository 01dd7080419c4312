"""Mistaken ways to choose a guess. Each gives all its best guesses, so ties may go any way."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from math import log, prod
from typing import Any, TypeAlias

from branchmark.topics.mastermind.codemakers import table_for, worst_cases
from searchlab.checking.naming import Evidence
from searchlab.checking.slips import Options, runs_on, slip, slips_behind
from searchlab.harness.runs import Run
from searchlab.mastermind import Code, Reply, all_codes
from searchlab.topics.mastermind.cases import CodesCase
from searchlab.topics.mastermind.check import GuessCheck

Groups: TypeAlias = "Counter[Reply]"
Seen: TypeAlias = tuple[CodesCase, Run]

# A rule with so many ties that chance would fit it more often than this explains nothing.
_LUCK = 1e-4
_FEW, _SOME, _MANY = 2, 8, 64
# The most pairs of codes that a model scores.
_MOST_PAIRS = 100_000


def _largest(groups: Groups, part: Callable[[Reply], int] | None = None) -> int:
    merged = Counter(map(part, groups.elements())) if part else groups
    return max(merged.values())


# What each mistaken player makes as small as it can, from how many candidates get each reply.
_COSTS: list[tuple[str, Callable[[Groups], float]]] = [
    ("largest_worst_case", lambda groups: -_largest(groups)),
    ("smallest_best_case", lambda groups: min(groups.values())),
    ("average_for_worst_case", lambda groups: sum(size**2 for size in groups.values())),
    ("most_replies", lambda groups: -len(groups)),
    ("largest_best_case", lambda groups: -min(groups.values())),
    ("most_information", lambda groups: round(sum(n * log(n) for n in groups.values()), 9)),
    ("fewest_replies", len),
    ("groups_by_part_of_reply", lambda groups: _largest(groups, lambda reply: reply[0])),
    ("groups_by_part_of_reply", lambda groups: _largest(groups, lambda reply: reply[1])),
    ("groups_by_part_of_reply", lambda groups: _largest(groups, sum)),
    ("largest_reply_for_group", lambda groups: groups[max(groups)]),
    ("largest_reply_for_group", lambda groups: 100 * max(groups)[0] + max(groups)[1]),
]
_SLIPS = [
    *(slip(slug, cost=cost) for slug, cost in _COSTS),
    slip("guesses_only_candidates", is_candidate=True),
    slip("guesses_no_candidate", is_candidate=False),
    slip("groups_all_codes", groups_all=True),
]


@cache
def _probes() -> list[CodesCase]:
    """These seeds draw candidates on which the rules above have different best guesses."""
    generators = map(random.Random, (25, 6, 106, 2, 601, 19, 43, 559, 0, 1))
    drawn = (sorted(own.sample(all_codes(4, 3), own.randint(6, 20))) for own in generators)
    return [{"colours": 4, "pegs": 3, "candidates": candidates} for candidates in drawn]


@lru_cache(maxsize=48)
def _splits(colours: int, pegs: int, candidates: tuple[Code, ...]) -> dict[Code, Groups]:
    """How each guess splits the candidates. Every model asks about the same ones."""
    table = table_for({"colours": colours, "pegs": pegs})
    return {g: Counter(table.reply(g, code) for code in candidates) for g in table.codes}


def _best_guesses(options: Options, case: CodesCase) -> list[Code]:
    codes, possible = table_for(case).codes, set(case["candidates"])
    grouped = codes if "groups_all" in options else case["candidates"]
    if "cost" in options:
        splits = _splits(case["colours"], case["pegs"], tuple(grouped))
        costs = {guess: options["cost"](splits[guess]) for guess in codes}
    else:
        costs = dict(zip(codes, worst_cases(table_for(case), grouped)))
    tried = [c for c in codes if options.get("is_candidate") in (None, c in possible)]
    least = min((costs[guess] for guess in tried), default=0)
    return [guess for guess in tried if costs[guess] == least]


def guessers() -> Iterator[tuple[str, Callable[..., Code]]]:
    """For the kit, which knows a model only by how it behaves: the usual ways to break ties."""

    def guesser(options: Options, order: int, prefers_candidates: bool) -> Callable[..., Code]:
        def choose(codes: list[Code], candidates: list[Code]) -> Code:
            size: CodesCase = {"colours": max(codes[-1]), "pegs": len(codes[0])}
            best = _best_guesses(options, size | {"candidates": candidates})[::order]
            return min(best, key=lambda guess: prefers_candidates and guess not in candidates)

        return choose

    for slug, options in [*_SLIPS[:4], _SLIPS[len(_COSTS)]]:
        for order in (1, -1):
            yield from ((slug, guesser(options, order, prefers)) for prefers in (False, True))


def _agrees(options: Options, seen: Seen) -> bool:
    case, run = seen
    guess = table_for(case).code(run.value)
    # Beyond this size the probes must speak for the case.
    is_large = len(case["candidates"]) * case["colours"] ** case["pegs"] > _MOST_PAIRS
    return guess is not None and (
        (is_large and "cost" in options) or guess in _best_guesses(options, case)
    )


def name_guesser(evidence: Evidence, check: GuessCheck, case: CodesCase) -> list[str]:
    """`case` is the choice that the failed run got wrong."""
    probed = runs_on(lambda probe: evidence.run_on(probe, check), _probes())
    failed = case, evidence.run
    if not probed:
        return []
    if all(_agrees({}, seen) for seen in probed):
        return _name_by_count(evidence, check, case)
    if all(run.value is None and not run.fault for _, run in (*probed, failed)):
        return ["returns_nothing"]
    if _takes_an_end([*probed, failed]):
        return ["same_end_of_the_list"]

    def explains(options: Options, seen: Seen) -> bool:
        if seen is failed and options:
            chances = (len(_best_guesses(options, probe)) / 4**3 for probe, _ in probed)
            return prod(chances) < _LUCK and _agrees(options, seen)
        return _agrees(options, seen)

    return slips_behind(_SLIPS, explains, failed, probed)


def _name_by_count(evidence: Evidence, check: GuessCheck, case: CodesCase) -> list[str]:
    """For code that is usually right. The game's size is ruled out as the cause first."""

    def is_right(own: CodesCase) -> bool:
        return _agrees({}, (own, evidence.run_on(own, check)))

    candidates, codes = case["candidates"], table_for(case).codes
    if evidence.run.fault and len(candidates) > _FEW:
        return []
    if _FEW < len(candidates) <= _MANY:
        return []
    some: CodesCase = {"colours": case["colours"], "pegs": case["pegs"]}
    if not is_right(some | {"candidates": codes[:: max(1, len(codes) // _SOME)]}):
        return []
    return ["wrong_with_few_candidates" if len(candidates) <= _FEW else "some_candidates_left_out"]


def _takes_an_end(seen: Sequence[Seen]) -> bool:
    def ends(case: CodesCase) -> list[Any]:
        lists = table_for(case).codes, case["candidates"]
        return [codes[end] for codes in lists for end in (0, -1)]

    return any(all(ends(case)[at] == run.value for case, run in seen) for at in range(4))
