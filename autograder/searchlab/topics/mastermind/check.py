"""Checks for Mastermind. Replies are looked up."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol

from searchlab.checking.base import ANSWER, Finding, Findings, Technique
from searchlab.checking.effort import CountedRun, counted, lines_of
from searchlab.checking.examples import ExampleCase, ExampleCheck, ExampleKey
from searchlab.checking.naming import Evidence, can_be_matched
from searchlab.checking.second_calls import SecondCallCheck
from searchlab.harness.runs import Call, Oracle, Run, Runner, Step
from searchlab.mastermind import Code, Reply
from searchlab.text import count, listing, show
from searchlab.topics.mastermind.cases import CodesCase, Payload
from searchlab.topics.mastermind.catalogue import CATALOGUE
from searchlab.topics.mastermind.drawing import draw_candidates, draw_codes, spell
from searchlab.topics.mastermind.driver import ENOUGH_LINES, GUESS, MAX_GUESSES, _table
from searchlab.topics.mastermind.reply_tables import ReplyTable

# Pairs of codes that may be scored in one `call_seconds`.
_PAIRS = 2_000
_ARGUMENTS = ("candidates", "guess", "reply")
_SWAYED = "remembers_earlier_calls"


def _unless_proved(evidence: Evidence, slugs: Iterable[str | None]) -> Iterable[str | None]:
    """`slugs` is not started on a run that names its own mistake, or that was dear to stop."""
    is_named = evidence.finding.mistake or not can_be_matched(evidence.run)
    return [evidence.finding.mistake] if is_named else slugs


class ScoreCheck(ExampleCheck):

    catalogue = CATALOGUE
    retries_afresh = True
    swayed_mistake = _SWAYED

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        from searchlab.topics.mastermind.naming.scoring import name_reply

        return _unless_proved(evidence, name_reply(evidence))

    def credit(self, case: ExampleCase, run: Run, key: ExampleKey, aspect: str) -> float:
        """A reply has two halves."""
        if not isinstance(run.value, (tuple, list)) or len(run.value) != 2:
            return 0.0
        exact, inexact = key.expected()
        return 0.5 if run.value[0] == exact or list(run.value) == [inexact, exact] else 0.0

    def technique(
        self, case: ExampleCase, run: Run, key: ExampleKey, found: Findings
    ) -> Technique | None:
        """Counting the exact matches alone leaves out what the question is about."""
        if not key.expected()[1]:
            return None
        is_tried = self.credit(case, run, key, ANSWER) and run.value[1] != 0
        return Technique.SHOWN if is_tried else Technique.ABSENT


def size_name(colours: int, pegs: int) -> str:
    return f"{colours}x{pegs}"


@dataclass(frozen=True)
class MastermindCheck(SecondCallCheck):
    """`tables` holds the text of a `ReplyTable` for each size of game, under its `size_name`."""

    tables: dict[str, str]
    driver: ClassVar[str]
    swayed_mistake = _SWAYED
    sample = 60
    catalogue = CATALOGUE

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
        return counted(student.run(call, oracle))

    def tell_call(self, case: CodesCase) -> str:
        given = [f"all_codes({case['colours']}, {case['pegs']})"] * ("guess" not in case)
        given += [show(value) for name, value in case.items() if name in _ARGUMENTS]
        secret = f", with the secret {case['secret']}" if case.get("secret") else ""
        return f"{self.function}({', '.join(given + ['ask'] * ('secret' in case))}){secret}"

    def _changed_list(self, case: CodesCase, run: Run) -> Findings:
        if not (case.get("spares_lists") and isinstance(run, CountedRun) and run.changed):
            return {}
        problem = (
            f"`{self.function}` takes codes out of a list that it was given, or puts some in."
            " Its caller needs that list for the next turn or the next game."
        )
        return {ANSWER: Finding(problem, mistake="changes_its_lists")}


class EliminationKey(Protocol):
    def left(self) -> list[Code]: ...


class EliminationCheck(MastermindCheck):

    driver = "drive_elimination"

    def run_once(self, student: Runner, case: CodesCase) -> Run:
        return self.call(student, case, rows=1)

    def left(self, case: CodesCase, run: Run) -> tuple[Any, list[Code] | None]:
        """What was returned, and that as sorted codes if it is a collection of them."""
        left = run.value.get("left") if isinstance(run.value, dict) else None
        if not isinstance(left, (list, tuple, set, frozenset)):
            return left, None
        codes = list(filter(None, map(self.table(case).code, left)))
        return left, sorted(codes) if len(codes) == len(left) else None

    def compare(self, case: CodesCase, run: Run, key: EliminationKey) -> Findings:
        (returned, left), expected = self.left(case, run), key.left()
        why = ""
        if left is None:
            problem = "must return a list of codes."
        elif left != sorted(expected):
            problem = "does not return exactly the candidates that fit the reply."
            why = self._first_wrong(case, left, expected)
        elif run.value.get("changed"):
            problem = f"`{self.function}` changes the list of candidates that it was given."
            return {ANSWER: Finding(problem)}
        elif case.get("spares_lists") and run.value.get("is_own"):
            problem = f"`{self.function}` returns the very list that it was given, not a new one."
            return {ANSWER: Finding(problem)}
        else:
            return {}
        problem = f"`{self.function}` {problem}"
        return {ANSWER: Finding(problem, show(expected), show(returned), why)}

    def credit(self, case: CodesCase, run: Run, key: EliminationKey, aspect: str) -> float:
        """Half for keeping most of what fits and dropping most of the rest."""
        left, fit = self.left(case, run)[1], set(key.left())
        if left == sorted(fit):
            return 1.0
        unfit = set(case["candidates"]) - fit
        if not left or len(fit - set(left)) > len(fit) / 2:
            return 0.0
        return 0.5 if len(unfit & set(left)) <= len(unfit) * 2 / 3 else 0.0

    def technique(
        self, case: CodesCase, run: Run, key: EliminationKey, found: Findings
    ) -> Technique | None:
        left = self.left(case, run)[1]
        all_or_none: list[list[Code]] = [[], sorted(case["candidates"])]
        if left is None or sorted(key.left()) in all_or_none:
            return None
        if left in all_or_none:
            return Technique.GUESSED
        return Technique.SHOWN if self.credit(case, run, key, ANSWER) else Technique.ABSENT

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        from searchlab.topics.mastermind.naming.eliminating import name_elimination

        return _unless_proved(evidence, name_elimination(evidence, self))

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
        return [self.left(case, run)[1], isinstance(run.value, dict) and run.value.get("changed")]


class GuessKey(Protocol):
    def worst_cases(self) -> list[int]:
        """For each code as the guess, the most candidates that a reply can leave."""


class GuessCheck(MastermindCheck):

    driver = "watch_guess"

    def run_once(self, student: Runner, case: CodesCase) -> Run:
        return self.call(student, case, rows=len(case["candidates"]))

    def compare(self, case: CodesCase, run: Run, key: GuessKey) -> Findings:
        table, worst = self.table(case), key.worst_cases()
        guess, least = table.code(run.value), min(worst)
        if guess and worst[table.places[guess]] == least:
            return self._changed_list(case, run)
        best = [str(code) for code, size in zip(table.codes, worst) if size == least]
        expected = listing(best if len(best) < 5 else [*best[:3], f"{len(best) - 3} others"], "or")
        if guess is None:
            problem = f"`{self.function}` must return one of the codes."
            return {ANSWER: Finding(problem, expected, show(run.value))}
        problem = f"`{self.function}` chose a guess whose worst case is not the smallest."
        expected += f"; at worst {count(least, 'candidate')} left"
        got = f"{guess}; at worst {count(worst[table.places[guess]], 'candidate')} left"
        is_guessed = self.technique(case, run, key, {}) is Technique.GUESSED
        slug = "weighs_no_guess" if is_guessed else None
        return {ANSWER: Finding(problem, expected, got, mistake=slug)}

    def credit(self, case: CodesCase, run: Run, key: GuessKey, aspect: str) -> float:
        """Half for a search that found a guess no worse than most."""
        table, worst = self.table(case), key.worst_cases()
        guess = table.code(run.value)
        if guess is None or self.technique(case, run, key, {}) is Technique.GUESSED:
            return 0.0
        return 0.5 if worst[table.places[guess]] <= sorted(worst)[len(worst) // 2] else 0.0

    def technique(self, case: CodesCase, run: Run, key: Any, found: Findings) -> Technique | None:
        """Even a search of the candidates alone runs a line for each pair of them."""
        lines = lines_of(run)
        pairs, codes = len(case["candidates"]) ** 2, case["colours"] ** case["pegs"]
        if len(case["candidates"]) < 3:
            return None
        if lines >= min(pairs + 3 * codes, ENOUGH_LINES):
            return Technique.SHOWN
        return Technique.GUESSED if lines < pairs else None

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        from searchlab.topics.mastermind.naming.guessing import name_guess

        return _unless_proved(evidence, name_guess(evidence, self.table(evidence.case)))

    def draw(self, case: CodesCase, run: Run, key: GuessKey) -> str:
        table, worst = self.table(case), key.worst_cases()
        lines = [draw_codes(case), draw_candidates(case), f"{self.function}(codes, candidates)"]
        own, best = table.code(run.value), table.codes[worst.index(min(worst))]
        for title, guess in [("The guess chosen", own), ("A best guess", best)]:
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

    driver = "watch_game"
    scene = f"{__package__}.scene:GameScene"

    def codemaker(self, case: CodesCase) -> Callable[[Code], Reply]:
        """Replies to the guesses of one game."""
        table, secret = self.table(case), case["secret"]
        assert secret
        return lambda guess: table.reply(guess, secret)

    def run_once(self, student: Runner, case: CodesCase) -> Run:
        codemaker, table = self.codemaker(case), self.table(case)

        def oracle(kind: str, subject: Any) -> Any:
            guess = table.code(subject)
            if kind != GUESS or guess is None:
                raise ValueError(kind)
            return list(codemaker(guess))

        # Each reply leaves a fraction of the codes, so a game scores them all only a few times.
        return self.call(student, case, rows=5, oracle=oracle)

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
                return self._changed_list(case, run)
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

    def _fitting_guesses(self, case: CodesCase, run: Run) -> list[bool]:
        """For each guess, whether it fits all the replies before it."""
        table, turns = self.table(case), self.turns(case, run)
        return [
            all(table.reply(guess, code) == reply for guess, reply in turns[:step])
            for step, (code, _) in enumerate(turns)
        ]

    def credit(self, case: CodesCase, run: Run, key: GameKey, aspect: str) -> float:
        """For right play that ends wrongly, or a win by consistent guesses in another order."""
        turns, right = self.turns(case, run), key.guesses()
        made = [guess for guess, _ in turns]
        if made[: len(right)] == right:
            return 0.6
        if made and made == right[:-1] and self.table(case).code(run.value) == right[-1]:
            return 0.6
        has_won = bool(turns) and turns[-1][1] == self.table(case).won
        return 0.5 if has_won and all(self._fitting_guesses(case, run)) else 0.0

    def technique(
        self, case: CodesCase, run: Run, key: GameKey, found: Findings
    ) -> Technique | None:
        """The technique is to let a reply rule codes out."""
        made, fits = [guess for guess, _ in self.turns(case, run)], self._fitting_guesses(case, run)
        if len(made) < 2:
            return Technique.GUESSED if found and len(key.guesses()) > 2 else None
        if made == self.table(case).codes[: len(made)]:
            return None if all(fits) else Technique.ABSENT
        return Technique.SHOWN if fits[1] else Technique.ABSENT

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        from searchlab.topics.mastermind.naming.playing import name_play

        return _unless_proved(evidence, name_play(evidence, self))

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
        heading = ["", "The guesses, and the replies:"] * bool(turns)
        return "\n".join(
            [draw_codes(case), maker, *heading, *lines, *["  ..."] * (len(turns) > 10)]
        )

    def behaviour(self, case: CodesCase, run: Run) -> Any:
        return [run.value, [step.subject for step in run.steps]]

    def describe(self, case: CodesCase, step: Step) -> str:
        return f"guess {spell(step.subject)}"
