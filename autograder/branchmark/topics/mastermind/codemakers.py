"""The codemaker's side of Mastermind: its replies, and the games that only the grader can run."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from operator import itemgetter
from types import SimpleNamespace
from typing import Any, TypeAlias

from searchlab.checking.base import ANSWER, Findings, Technique
from searchlab.checking.effort import CountedRun, lines_of
from searchlab.checking.naming import Evidence
from searchlab.harness.runs import Run, Runner, Step
from searchlab.mastermind import Code, Reply, all_codes
from searchlab.topics.mastermind.cases import CodesCase
from searchlab.topics.mastermind.check import CodebreakerCheck, GuessCheck
from searchlab.topics.mastermind.drawing import spell
from searchlab.topics.mastermind.driver import ENOUGH_LINES, GUESS
from searchlab.topics.mastermind.reply_tables import FIRST_CHARACTER, ReplyTable

# Colours, then pegs.
Size: TypeAlias = tuple[int, int]


def _traits(code: Code) -> Iterator[tuple[str, int, int]]:
    """Two codes share a 'place' for each exact match, and a 'copy' for any match."""
    for peg, colour in enumerate(code):
        yield "place", colour, peg
        yield "copy", colour, code[:peg].count(colour)


@cache
def table_text(colours: int, pegs: int) -> str:
    """The text of a `ReplyTable`. A row is summed as one integer, with a byte for each code."""
    codes = all_codes(colours, pegs)
    holders: defaultdict[tuple[str, int, int], int] = defaultdict(int)
    for place, code in enumerate(codes):
        for trait in _traits(code):
            holders[trait] += (pegs if trait[0] == "place" else 1) << 8 * place
    blank = int.from_bytes(bytes([FIRST_CHARACTER] * len(codes)), "little")
    rows = (sum((holders[trait] for trait in _traits(guess)), blank) for guess in codes)
    return b"".join(row.to_bytes(len(codes), "little") for row in rows).decode("latin-1")


@cache
def _table(colours: int, pegs: int) -> ReplyTable:
    return ReplyTable(colours, pegs, table_text(colours, pegs))


def table_for(case: CodesCase) -> ReplyTable:
    return _table(case["colours"], case["pegs"])


def fitting(table: ReplyTable, candidates: Sequence[Code], guess: Code, reply: Reply) -> list[Code]:
    return [code for code in candidates if table.reply(guess, code) == reply]


def worst_cases(table: ReplyTable, candidates: Sequence[Code]) -> list[int]:
    """For each code as the guess, the most candidates that a reply can leave."""
    return _worst_cases(table, tuple(candidates))


@lru_cache(maxsize=32)
def _worst_cases(table: ReplyTable, candidates: tuple[Code, ...]) -> list[int]:
    pick = itemgetter(*(table.places[code] for code in candidates))
    return [max(Counter(pick(table.row(guess))).values()) for guess in table.codes]


class Codemaker:
    """Without a secret, it gives whichever truthful reply leaves the most candidates."""

    def __init__(self, case: CodesCase) -> None:
        self._table, self._secret = table_for(case), case["secret"]
        self.candidates = case.get("codes", self._table.codes)
        self.beaten = False

    def __call__(self, guess: Code) -> Reply:
        table = self._table
        if self._secret:
            reply = table.reply(guess, self._secret)
        else:
            groups = Counter(table.reply(guess, code) for code in self.candidates)
            # Among equal groups the lowest reply is given, and so never a win that can be avoided.
            reply = max(sorted(groups), key=groups.__getitem__)
        self.candidates = fitting(table, self.candidates, guess, reply)
        self.beaten = reply == table.won
        return reply


class LiveCodebreakerCheck(CodebreakerCheck):
    def codemaker(self, case: CodesCase) -> Callable[[Code], Reply]:
        return Codemaker(case)


class StrategyCheck(LiveCodebreakerCheck):
    """The grader plays the game, and calls the student's function for each guess.

    It stops when one candidate is left, or at the first wrong guess. The run's steps are the
    guesses that were played, and its value is what the last call returned.
    """

    @property
    def guessing(self) -> GuessCheck:
        return GuessCheck(self.function, self.tables)

    def choice(self, case: CodesCase, run: Run) -> tuple[CodesCase, Any]:
        """The case of a `GuessCheck` that follows the run's guesses, and its key."""
        codemaker = Codemaker(case)
        for step in run.steps:
            codemaker(tuple(step.subject))
        left = codemaker.candidates
        key = SimpleNamespace(worst_cases=lambda: worst_cases(table_for(case), left))
        return {"colours": case["colours"], "pegs": case["pegs"], "candidates": left}, key

    def run_once(self, student: Runner, case: CodesCase) -> Run:
        run = CountedRun(steps=[Step(GUESS, list(guess)) for guess in case["opening"]])
        while True:
            choice, key = self.choice(case, run)
            if len(choice["candidates"]) == 1:
                return run
            turn = self.guessing.run(student, choice)
            run.value, run.fault, run.printed = turn.value, turn.fault, turn.printed
            run.lines = int(min(lines_of(turn), ENOUGH_LINES))
            if self.guessing.failures(choice, turn, key):
                return run
            run.steps.append(Step(GUESS, list(turn.value)))

    def compare(self, case: CodesCase, run: Run, key: Any) -> Findings:
        choice, key = self.choice(case, run)
        if len(choice["candidates"]) == 1:
            return {}
        finding = self.guessing.compare(choice, run, key)[ANSWER]
        guess = table_for(case).code(run.value)
        why = f"guess {len(run.steps) + 1}, {spell(guess)}." if guess else ""
        return {ANSWER: finding._replace(why=why, step=len(run.steps))}

    def credit(self, case: CodesCase, run: Run, key: Any, aspect: str) -> float:
        choice, key = self.choice(case, run)
        return self.guessing.credit(choice, run, key, aspect)

    def technique(self, case: CodesCase, run: Run, key: Any, found: Findings) -> Technique | None:
        choice, key = self.choice(case, run)
        return self.guessing.technique(choice, run, key, found)

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        return self.guessing.name(evidence)

    def draw(self, case: CodesCase, run: Run, key: Any) -> str:
        choice, key = self.choice(case, run)
        played = super().draw(case, run, key).partition("\n")[2]
        if len(choice["candidates"]) == 1:
            return f"{played}\n\nOnly {spell(choice['candidates'][0])} is left."
        return f"{played}\n\n{self.guessing.draw(choice, run, key)}"
