"""Oral questions on scoring a guess."""

from __future__ import annotations

import random

from branchmark.judging.examples import example
from branchmark.oral import Graded
from branchmark.oral.subject import Examples
from searchlab.checking.examples import ExampleCase


class Scoring(Examples):
    def rank(self, graded: Graded) -> int:
        return 2 * (graded.judge.id == "ScoreJudge")

    def make(self, graded: Graded, rng: random.Random) -> ExampleCase:
        """One peg is exact, and the guess has more of some colour than the code has."""
        while True:
            guess, code = (tuple(rng.choices(range(1, 5), k=4)) for _ in range(2))
            has_spare = any(guess.count(colour) > code.count(colour) > 0 for colour in guess)
            is_varied = len(set(guess) & set(code)) > 1
            if has_spare and is_varied and sum(a == b for a, b in zip(guess, code)) == 1:
                return example(guess, code)


SUBJECTS = [Scoring()]
