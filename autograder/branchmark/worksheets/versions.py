"""Chooses cases that differ, are equally hard, and show up every usual mistake."""

from __future__ import annotations

import json
import random
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from branchmark.errors import CourseError, UsageError
from branchmark.worksheets.kind import Answer, Kind
from searchlab.checking.base import Case
from searchlab.text import count

# How many cases settle which effort allows the most answers.
_PILOT = 30
# After this many cases in a row that are not worth asking, a kind has none.
_MOST_UNWORTHY = 100_000
# After this many in a row that will not do, and more for each version, it has no others.
_MOST_REPEATS, _REPEATS_PER_VERSION = 1000, 20
# Versions that are handed out side by side get different answers. Failing that, the nearest do.
_NEIGHBOURS, _TRIES = 4, 50


def choose_cases(kind: Kind, size: str, seed: str, versions: int) -> list[Case]:
    """Asking for more versions leaves the first ones as they were."""
    # The pilot ignores the seed, so that a make-up exam is as hard as the first.
    pilot = islice(worthy_cases(kind, size, "pilot"), _PILOT)
    variety = dict.fromkeys((kind.effort(case), _gist(answer)) for case, answer in pilot)
    ((effort, _),) = Counter(effort for effort, _ in variety).most_common(1)
    chosen: dict[str, Case] = {}
    gists: list[str] = []
    passed_over = 0
    for case, answer in worthy_cases(kind, size, f"seed {seed}"):
        text = json.dumps(case, sort_keys=True)
        is_like_a_neighbour = _gist(answer) in gists[: max(0, _NEIGHBOURS - passed_over // _TRIES)]
        if kind.effort(case) != effort or text in chosen or is_like_a_neighbour:
            passed_over += 1
            if passed_over > _MOST_REPEATS + _REPEATS_PER_VERSION * len(chosen):
                raise UsageError(
                    f"{kind.name} has only {count(len(chosen), 'version')} of the size {size} that"
                    f" differ and are equally hard, not {versions}; ask for fewer"
                )
            continue
        chosen[text], passed_over = case, 0
        gists.insert(0, _gist(answer))
        if len(chosen) == versions:
            break
    return list(chosen.values())


def _gist(answer: Answer) -> str:
    """Its longest entry, which is the one worth copying."""
    return max(map(repr, answer.values()), key=len, default="")


def worthy_cases(kind: Kind, size: str, seed: str) -> Iterator[tuple[Case, Answer]]:
    rng, unworthy = random.Random(f"{kind.name}/{size}/{seed}"), 0
    while unworthy < _MOST_UNWORTHY:
        unworthy += 1
        if (case := kind.make(rng, size)) is not None:
            answer = kind.solve(case)
            if all(wrong != answer for _, wrong in kind.mistakes(case)):
                unworthy = 0
                yield case, answer
    raise CourseError(
        f"{kind.name} makes no case of the size {size} on which every mistake gives a wrong answer"
    )
