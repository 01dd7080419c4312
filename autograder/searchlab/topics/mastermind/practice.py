"""Practice for Mastermind. Replies are built first, or come from the kit's small tables."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Any

from searchlab.checking.base import ANSWER, Finding, Findings
from searchlab.checking.drills import Drill, Round, Shown, Trial, planted, shown_by
from searchlab.checking.examples import ExampleCheck
from searchlab.harness.runs import Run
from searchlab.mastermind import Code
from searchlab.text import show
from searchlab.topics.mastermind.cases import CodesCase
from searchlab.topics.mastermind.check import (
    CodebreakerCheck,
    EliminationCheck,
    GuessCheck,
    MastermindCheck,
)
from searchlab.topics.mastermind.drawing import draw_candidates, draw_codes, spell
from searchlab.topics.mastermind.reply_tables import ReplyTable


def _score(this: Round) -> Trial:
    """Some pegs are in both codes. Each code's other pegs have colours that the other's lack."""
    random, pegs = this.random, this.size(2, 7)
    while True:
        exact = random.randint(0, pegs)
        inexact = random.randint(0, pegs - exact)
        colours, spare = random.sample(range(1, 6), 4), pegs - exact - inexact
        shared = random.choices(colours, k=inexact)
        guess, code = (shared + random.choices(own, k=spare) for own in (colours[:2], colours[2:]))
        random.shuffle(code)
        if all(one != other for one, other in zip(guess, code)):
            break
    columns = [*zip(guess, code), *((peg, peg) for peg in random.choices(colours, k=exact))]
    random.shuffle(columns)
    case = {"arguments": list(zip(*columns))}
    return Trial(ExampleCheck("score"), case, planted(expected=(exact, inexact)))


def _game_size(check: MastermindCheck, this: Round) -> tuple[CodesCase, ReplyTable]:
    names = sorted(check.tables, key=lambda name: len(check.tables[name]))
    colours, pegs = map(int, names[this.size(0, len(names) - 1)].split("x"))
    case: CodesCase = {"colours": colours, "pegs": pegs}
    return case, check.table(case)


def _groups(table: ReplyTable, guess: Code, this: Round) -> list[list[Code]]:
    """The codes, by their letter in the guess's row of the table."""
    row = table.row(guess)
    letters = this.random.sample(sorted(set(row)), len(set(row)))
    return [[code for code, own in zip(table.codes, row) if own == letter] for letter in letters]


def _elimination(check: EliminationCheck, this: Round) -> Trial:
    (case, table), random = _game_size(check, this), this.random
    guess = random.choice(table.codes)
    groups = _groups(table, guess, this)
    kept, *dropped = (random.sample(g, random.randint(0, min(3, len(g)))) for g in groups)
    candidates = sorted(sum(dropped, kept))
    case |= {"candidates": candidates, "guess": guess, "reply": table.reply(guess, groups[0][0])}
    return Trial(check, case, planted(left=sorted(kept)))


class SeparationCheck(GuessCheck):
    """The key is a guess to which no two of the candidates give the same reply."""

    def compare(self, case: CodesCase, run: Run, key: Any) -> Findings:
        table = self.table(case)
        if not (guess := table.code(run.value)):
            problem = f"`{self.function}` must return one of the codes."
            return {ANSWER: Finding(problem, f"a code, such as {key}", show(run.value))}
        replies = sorted((table.reply(guess, code), code) for code in case["candidates"])
        for (reply, one), (again, other) in pairwise(replies):
            if reply == again:
                problem = f"`{self.function}` chose a guess whose worst case is not the smallest."
                got = f"{guess}, to which {spell(one)} and {spell(other)} both reply {reply}"
                return {ANSWER: Finding(problem, f"one such as {key}, which tells all apart", got)}
        return {}

    def draw(self, case: CodesCase, run: Run, key: Any) -> str:
        return f"{draw_codes(case)}\n{draw_candidates(case)}"


def _separable(check: GuessCheck, this: Round) -> Trial:
    (case, table), random = _game_size(check, this), this.random
    guess = random.choice(table.codes)
    groups = _groups(table, guess, this)
    case["candidates"] = sorted(map(random.choice, groups[: random.randint(2, len(groups))]))
    return Trial(SeparationCheck(check.function, check.tables), case, guess)


class FairPlayCheck(CodebreakerCheck):
    def compare(self, case: CodesCase, run: Run, key: Any) -> Findings:
        table, turns = self.table(case), self.turns(case, run)
        for step, (guess, _) in enumerate(turns):
            for earlier, reply in turns[:step]:
                flaw = ""
                if reply == table.won:
                    flaw = "The game was already won."
                elif table.reply(earlier, guess) != reply:
                    flaw = f"Were that the secret, {spell(earlier)} would not have got {reply}."
                elif guess < earlier:
                    flaw = f"It comes before {spell(earlier)}, and fitted the replies then too."
                if flaw:
                    problem = f"`{self.function}` does not guess the first consistent code."
                    why = f"guess {step + 1}, {spell(guess)}. {flaw}"
                    return {ANSWER: Finding(problem, why=why, step=step)}
        if turns and turns[-1][1] == table.won and table.code(run.value) == case["secret"]:
            return {}
        problem = f"`{self.function}` must play the secret, and then return it."
        return {ANSWER: Finding(problem, str(case["secret"]), show(run.value))}


def _game(check: CodebreakerCheck, this: Round) -> Trial:
    case, table = _game_size(check, this)
    case["secret"] = this.random.choice(table.codes)
    return Trial(FairPlayCheck(check.function, check.tables), case)


def drills(shown: Shown) -> Iterator[Drill]:
    large = "games with more colours and pegs than the visible tests have"
    if shown_by(shown, "score", ExampleCheck):
        yield Drill("score", "its reply, for codes that were built around a known one", "", _score)
    for function in shown:
        for check, _ in shown_by(shown, function, MastermindCheck)[:1]:
            if isinstance(check, EliminationCheck):
                checks = "it keeps just the codes that fit, and leaves its list alone"
                yield Drill(function, checks, large, partial(_elimination, check), 100)
            elif isinstance(check, GuessCheck):
                checks = "where one guess tells all the candidates apart, it finds such a guess"
                misses = f"what it does where no guess can; {large}"
                yield Drill(function, checks, misses, partial(_separable, check), 100)
            elif isinstance(check, CodebreakerCheck):
                checks = "each guess fits the replies so far, in order, and it ends at the secret"
                misses = f"whether it passes over a code that fits; {large}"
                yield Drill(function, checks, misses, partial(_game, check), 50)
