"""Checks for Mastermind. Replies are looked up."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol

from searchlab.checking.base import ANSWER, Check, Finding, Findings
from searchlab.harness.runs import Call, Oracle, Run, Runner, Step
from searchlab.mastermind import Code, Reply
from searchlab.text import count, listing, show
from searchlab.topics.mastermind.cases import CodesCase, Payload
from searchlab.topics.mastermind.drawing import draw_candidates, draw_codes, spell
from searchlab.topics.mastermind.driver import GUESS, MAX_GUESSES, _table
from searchlab.topics.mastermind.reply_tables import ReplyTable

# Pairs of codes that may be scored in one `call_seconds`.
_PAIRS = 20_000


def size_name(colours: int, pegs: int) -> str:
    return f"{colours}x{pegs}"


@dataclass(frozen=True)
class MastermindCheck(Check):
    """`tables` holds the text of a `ReplyTable` for each size of game, under its `size_name`."""

    tables: dict[str, str]
    driver: ClassVar[str]

    def table(self, case: CodesCase) -> ReplyTable:
        return _table(self._payload(case))

    def _payload(self, case: CodesCase) -> Payload:
        payload: Payload = {**case, "table": self.tables[size_name(case["colours"], case["pegs"])]}
        payload.pop("secret", None)
        return payload

    def call(
        self, student: Runner, case: CodesCase, rows: int, oracle: Oracle | None = None
    ) -> Run:
        """Allows the time to score every code `rows` times."""
        time_factor = max(1, rows * case["colours"] ** case["pegs"] / _PAIRS)
        driver = f"{__package__}.driver:{self.driver}"
        # Games of different sizes share codes, which a cache could confuse.
        call = Call(self.function, self._payload(case), driver, round(time_factor), fresh=True)
        return student.run(call, oracle)


class EliminationKey(Protocol):
    def left(self) -> list[Code]: ...


class EliminationCheck(MastermindCheck):

    driver = "drive_elimination"

    def run(self, student: Runner, case: CodesCase) -> Run:
        return self.call(student, case, rows=1)

    def _left(self, case: CodesCase, run: Run) -> tuple[Any, list[Code] | None]:
        """What was returned, and that as sorted codes if it is a collection of them."""
        left = run.value.get("left") if isinstance(run.value, dict) else None
        if not isinstance(left, (list, tuple, set, frozenset)):
            return left, None
        codes = list(filter(None, map(self.table(case).code, left)))
        return left, sorted(codes) if len(codes) == len(left) else None

    def compare(self, case: CodesCase, run: Run, key: EliminationKey) -> Findings:
        (returned, left), expected = self._left(case, run), key.left()
        why = ""
        if left is None:
            problem = "must return a list of codes."
        elif left != sorted(expected):
            problem = "does not return exactly the candidates that fit the reply."
            why = self._first_wrong(case, left, expected)
        elif run.value.get("changed"):
            problem = f"`{self.function}` changes the list of candidates that it was given."
            return {ANSWER: Finding(problem)}
        else:
            return {}
        problem = f"`{self.function}` {problem}"
        return {ANSWER: Finding(problem, show(expected), show(returned), why)}

    def _first_wrong(self, case: CodesCase, left: list[Code], expected: list[Code]) -> str:
        code = min(c for c in {*left, *expected} if left.count(c) != expected.count(c))
        if code not in case["candidates"]:
            return f"returning {code}, which was not among the candidates."
        if code in left and code in expected:
            return f"returning {code} more than once."
        reply = self.table(case).reply(case["guess"], code)
        verb = "keeping" if code in left else "dropping"
        return f"{verb} {code}. If that were the secret, the reply would have been {reply}."

    def draw(self, case: CodesCase, run: Run, key: EliminationKey) -> str:
        call = f"{self.function}(candidates, {case['guess']}, {case['reply']})"
        return f"{draw_candidates(case)}\n{call}"

    def behaviour(self, case: CodesCase, run: Run) -> Any:
        return [self._left(case, run)[1], isinstance(run.value, dict) and run.value.get("changed")]


class GuessKey(Protocol):
    def worst_cases(self) -> list[int]:
        """For each code as the guess, the most candidates that a reply can leave."""


class GuessCheck(MastermindCheck):

    driver = "drive_guess"

    def run(self, student: Runner, case: CodesCase) -> Run:
        return self.call(student, case, rows=len(case["candidates"]))

    def compare(self, case: CodesCase, run: Run, key: GuessKey) -> Findings:
        table, worst = self.table(case), key.worst_cases()
        guess, least = table.code(run.value), min(worst)
        if guess and worst[table.places[guess]] == least:
            return {}
        best = [str(code) for code, size in zip(table.codes, worst) if size == least]
        expected = listing(best if len(best) < 5 else [*best[:3], f"{len(best) - 3} others"], "or")
        if guess is None:
            problem = f"`{self.function}` must return one of the codes."
            return {ANSWER: Finding(problem, expected, show(run.value))}
        problem = f"`{self.function}` chose a guess whose worst case is not the smallest."
        expected += f"; at worst {count(least, 'candidate')} left"
        got = f"{guess}; at worst {count(worst[table.places[guess]], 'candidate')} left"
        return {ANSWER: Finding(problem, expected, got)}

    def draw(self, case: CodesCase, run: Run, key: GuessKey) -> str:
        table, worst = self.table(case), key.worst_cases()
        lines = [draw_codes(case), draw_candidates(case), f"{self.function}(codes, candidates)"]
        own, best = table.code(run.value), table.codes[worst.index(min(worst))]
        for title, guess in [("Your guess", own), ("A best guess", best)]:
            if own and guess:
                lines += ["", f"{title}, {spell(guess)}, and what each reply leaves:"]
                replies = [table.reply(guess, code) for code in case["candidates"]]
                for reply in sorted(set(replies)):
                    left = [spell(c) for c, r in zip(case["candidates"], replies) if r == reply]
                    lines.append(f"  {reply}  {' '.join(left[:12])}{' ...' * (len(left) > 12)}")
        return "\n".join(lines)

    def behaviour(self, case: CodesCase, run: Run) -> Any:
        return run.value


class GameKey(Protocol):
    def guesses(self) -> list[Code]:
        """The guesses of a correct player."""


class CodebreakerCheck(MastermindCheck):
    """A whole game. The secret stays out of the student's process."""

    driver = "drive_game"

    def codemaker(self, case: CodesCase) -> Callable[[Code], Reply]:
        """Replies to the guesses of one game."""
        table, secret = self.table(case), case["secret"]
        assert secret
        return lambda guess: table.reply(guess, secret)

    def run(self, student: Runner, case: CodesCase) -> Run:
        codemaker, table = self.codemaker(case), self.table(case)

        def oracle(kind: str, subject: Any) -> Any:
            guess = table.code(subject)
            if kind != GUESS or guess is None:
                raise ValueError(kind)
            return list(codemaker(guess))

        return self.call(student, case, MAX_GUESSES, oracle)

    def turns(self, case: CodesCase, run: Run) -> list[tuple[Code, Reply]]:
        """Each guess that was made, with its reply."""
        codemaker = self.codemaker(case)
        guesses = [tuple(step.subject) for step in run.steps[:MAX_GUESSES]]
        return [(guess, codemaker(guess)) for guess in guesses]

    def compare(self, case: CodesCase, run: Run, key: GameKey) -> Findings:
        turns, right = self.turns(case, run), key.guesses()
        made = [guess for guess, _ in turns]
        if made == right:
            if self.table(case).code(run.value) == right[-1]:
                return {}
            problem = f"`{self.function}` must return the code that it found."
            return {ANSWER: Finding(problem, str(right[-1]), show(run.value))}
        step = next(n for n in range(len(right) + 1) if made[n : n + 1] != right[n : n + 1])
        if step == len(made):
            why = "returning before a guess has been answered with every peg exact."
        elif step == len(right):
            why = "guessing again after the game was won."
        else:
            why = f"guess {step + 1}, {spell(made[step])}. {self._flaw(case, turns, step)}"
        problem = f"`{self.function}` does not guess the first consistent code until it wins."
        expected, got = (" ".join(map(spell, guesses[:10])) for guesses in (right, made))
        return {ANSWER: Finding(problem, expected, got or "no guess", why, step)}

    def _flaw(self, case: CodesCase, turns: list[tuple[Code, Reply]], step: int) -> str:
        for guess, reply in turns[:step]:
            implied = self.table(case).reply(guess, turns[step][0])
            if implied != reply:
                return (
                    f"Were that the secret, {spell(guess)} would have got {implied}, not {reply}."
                )
        return "An earlier code also fits every reply so far."

    def draw(self, case: CodesCase, run: Run, key: Any) -> str:
        secret = case["secret"]
        maker = (
            f"The secret is {secret}." if secret else "The codemaker is as unhelpful as it can be."
        )
        turns = self.turns(case, run)
        lines = [f"  {n:>2}. {spell(g)}  {reply}" for n, (g, reply) in enumerate(turns[:10], 1)]
        heading = ["", "Your guesses, and the replies:"] * bool(turns)
        return "\n".join(
            [draw_codes(case), maker, *heading, *lines, *["  ..."] * (len(turns) > 10)]
        )

    def behaviour(self, case: CodesCase, run: Run) -> Any:
        return [run.value, [step.subject for step in run.steps]]

    def describe(self, case: CodesCase, step: Step) -> str:
        return f"guess {spell(step.subject)}"
