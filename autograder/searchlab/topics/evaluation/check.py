"""Checks an evaluation function on a batch of positions."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, Protocol, TypeAlias

from searchlab.checking.base import (
    ANSWER,
    UNNAMED,
    Finding,
    Findings,
    Technique,
    close,
    is_number,
)
from searchlab.checking.naming import Evidence, can_be_matched
from searchlab.checking.second_calls import SecondCallCheck
from searchlab.harness.runs import Call, Run, Runner, Step
from searchlab.text import count, figure, show
from searchlab.topics.evaluation.cases import BatchCase
from searchlab.topics.evaluation.catalogue import CATALOGUE
from searchlab.topics.evaluation.drawing import draw_position
from searchlab.topics.evaluation.driver import state_of
from searchlab.topics.evaluation.resemblance import likeness

# What is wrong, and the places in the batch of the positions that show it.
Flaw: TypeAlias = tuple[Finding, list[int]]

EVALUATE = "evaluate"
# Any value of at least this size serves for a won game of tic-tac-toe.
HUGE = 100
# Positions that may be evaluated in one `call_seconds`.
_BATCH = 400
# In a smaller batch, values can follow the right ones by chance.
_ENOUGH = 8
SWAYED = "remembers_earlier_calls"


def sign(value: float) -> int:
    return 0 if close(value, 0) else 1 if value > 0 else -1


class EvaluationCheck(SecondCallCheck):
    """A run's value has a number for each position. After a fault, a step names the position."""

    swayed_mistake = SWAYED
    catalogue = CATALOGUE

    def tell_call(self, case: BatchCase) -> str:
        weights = f", with the weights {case['weights']}" if "weights" in case else ""
        return f"{self.function} on {show(case['positions'])}{weights}"

    def run_once(self, student: Runner, case: BatchCase) -> Run:
        def attempt(positions: list[Any]) -> Run:
            payload, factor = case | {"positions": positions}, max(1, len(positions) // _BATCH)
            return student.run(Call(self.function, payload, f"{__package__}.driver:drive", factor))

        run, suspects = attempt(case["positions"]), case["positions"]
        if run.fault and run.fault.is_cheap:
            while half := len(suspects) // 2:
                suspects = suspects[:half] if attempt(suspects[:half]).fault else suspects[half:]
        if run.fault:
            run.steps = [Step(EVALUATE, suspects[0], run.fault.where)]
        return run

    def values(self, case: BatchCase, run: Run) -> list[Any]:
        whole = isinstance(run.value, list) and len(run.value) == len(case["positions"])
        return run.value if whole else [None] * len(case["positions"])

    def numbers(self, case: BatchCase, run: Run) -> list[float]:
        """The values, or none if any is not a number."""
        values = self.values(case, run)
        return values if all(map(is_number, values)) else []

    def gist(self, case: BatchCase, run: Run) -> str:
        values = set(self.numbers(case, run))
        return repr(values.pop() if len(values) == 1 else run.value)

    @abstractmethod
    def inspect(self, case: BatchCase, values: list[float], key: Any) -> Flaw | None:
        """What is wrong with these numbers."""

    @abstractmethod
    def outline(self, case: BatchCase, values: list[float]) -> Any:
        """What two functions with the same mistake share, whatever their weights."""

    def _flat(self, values: list[float]) -> Flaw | None:
        """A constant meets many claims, and deserves no points for them."""
        if len(set(values)) > 1:
            return None
        problem = f"`{self.function}` gives every position the same value."
        return Finding(problem, "values that differ", figure(values[0]), mistake=UNNAMED), [0]

    def _verdict(self, case: BatchCase, run: Run, key: Any) -> Flaw | None:
        values = self.values(case, run)
        for place, value in enumerate(values):
            if not is_number(value):
                problem = f"`{self.function}` must return a number."
                return Finding(problem, "an int or a float", show(value)), [place]
        return self.inspect(case, values, key)

    def compare(self, case: BatchCase, run: Run, key: Any) -> Findings:
        verdict = self._verdict(case, run, key)
        return {ANSWER: verdict[0]} if verdict else {}

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        from searchlab.topics.evaluation.naming.estimates import name_estimates

        is_named = evidence.finding.mistake or not can_be_matched(evidence.run)
        return [evidence.finding.mistake] if is_named else name_estimates(evidence)

    def draw(self, case: BatchCase, run: Run, key: Any) -> str:
        if run.fault:
            shown = [step.subject for step in run.steps]
        else:
            verdict = self._verdict(case, run, key)
            shown = [case["positions"][place] for place in (verdict[1] if verdict else [0])]
        parts = [draw_position(case["game"], position) for position in shown]
        return "\n\n".join(parts + ([f"weights = {case['weights']}"] if "weights" in case else []))

    def behaviour(self, case: BatchCase, run: Run) -> Any:
        values = self.values(case, run)
        return self.outline(case, values) if all(map(is_number, values)) else "not numbers"


class ValueKey(Protocol):
    def values(self) -> list[float]:
        """The right value of each position. A won game's is infinite."""

    def lesser_values(self) -> list[float]:
        """What an earlier question's answer gives, if there is one."""


def _turns(case: BatchCase) -> list[object]:
    return [state_of(case["game"], position).turn for position in case["positions"]]


class ValueCheck(EvaluationCheck):
    """Each position has one right value."""

    def outline(self, case: BatchCase, values: list[float]) -> list[float]:
        if case["game"] != "TicTacToe":
            return values
        return [value if abs(value) < HUGE else sign(value) * float("inf") for value in values]

    def inspect(self, case: BatchCase, values: list[float], key: ValueKey) -> Flaw | None:
        words = {float("inf"): f"{HUGE} or more", -float("inf"): f"{-HUGE} or less"}
        # The reference may give any large number for a win, as a student may.
        outlines = (self.outline(case, numbers) for numbers in (values, key.values()))
        for place, (got, right) in enumerate(zip(*outlines)):
            if not close(got, right):
                problem = f"`{self.function}` returned the wrong value."
                expected = words.get(right) or figure(right)
                return Finding(problem, expected, figure(values[place])), [place]
        return None

    def credit(self, case: BatchCase, run: Run, key: ValueKey, aspect: str) -> float:
        """Half for a value whose sign alone is wrong, or whose batch follows the right one."""
        values, technique = self.numbers(case, run), self.technique(case, run, key, {})
        if not values or technique in (Technique.ABSENT, Technique.GUESSED):
            return 0.0
        pairs = zip(self.outline(case, values), self.outline(case, key.values()))
        credits = [
            1.0 if close(got, right) else 0.5 if technique or close(got, -right) else 0.0
            for got, right in pairs
        ]
        return sum(credits) / len(credits)

    def technique(
        self, case: BatchCase, run: Run, key: ValueKey, found: Findings
    ) -> Technique | None:
        values, right = self.numbers(case, run), key.values()
        if len(values) < _ENOUGH or len(set(right)) < 3:
            return None
        if values == key.lesser_values():
            return Technique.ABSENT
        alike = likeness(values, right, _turns(case))
        if alike >= 0.6:
            return Technique.SHOWN
        return Technique.ABSENT if alike >= 0.3 else Technique.GUESSED


class WeightedValueCheck(ValueCheck):
    """The function also takes weights, which a cache may overlook."""

    retries_afresh = True


# For each claim: how a pair's values must compare, what a failure means, and what was expected.
_CLAIMS: dict[str, tuple[Callable[[float, float], bool], str, str]] = {
    "equal": (close, "values two mirror images differently", "the same value"),
    "opposite": (
        lambda a, b: close(a, -b),
        "does not change sign when the players change places",
        "a value and its negative",
    ),
    "closer": (
        lambda a, b: a > b,
        "does not rise when the robots come one step closer",
        "a higher value for the first",
    ),
}


class PairCheck(EvaluationCheck):
    """Positions come in pairs, whose values must meet the case's `claim`. It needs no key."""

    def outline(self, case: BatchCase, values: list[float]) -> list[int]:
        if case["claim"] == "opposite":
            return [sign(one + other) for one, other in zip(values[::2], values[1::2])]
        return [sign(one - other) for one, other in zip(values[::2], values[1::2])]

    def inspect(self, case: BatchCase, values: list[float], key: Any) -> Flaw | None:
        holds, problem, expected = _CLAIMS[case["claim"]]
        for place in range(0, len(values), 2):
            one, other = values[place : place + 2]
            if not holds(one, other):
                got = f"{figure(one)}, then {figure(other)}"
                return Finding(f"`{self.function}` {problem}.", expected, got), [place, place + 1]
        return self._flat(values)

    def _rise(self, case: BatchCase, values: list[float]) -> float:
        """The share of the pairs that rise, less the share that fall."""
        signs = self.outline(case, values)
        return sum(signs) / len(signs)

    def credit(self, case: BatchCase, run: Run, key: Any, aspect: str) -> float:
        values = self.numbers(case, run)
        if len(set(values)) < 2:
            return 0.0
        if case["claim"] == "closer":
            rise = self._rise(case, values)
            return rise if rise > 0 else -rise / 2
        signs = self.outline(case, values)
        return signs.count(0) / len(signs)

    def technique(self, case: BatchCase, run: Run, key: Any, found: Findings) -> Technique | None:
        values = self.numbers(case, run)
        if case["claim"] != "closer" or len(values) < 2 * _ENOUGH:
            return None
        return Technique.SHOWN if abs(self._rise(case, values)) > 0.3 else Technique.GUESSED


class BoundCheck(EvaluationCheck):
    """An estimate must lie strictly between the case's `loss` and `win`. It needs no key."""

    def outline(self, case: BatchCase, values: list[float]) -> bool:
        return all(case["loss"] < value < case["win"] for value in values)

    def inspect(self, case: BatchCase, values: list[float], key: Any) -> Flaw | None:
        for place, value in enumerate(values):
            if not case["loss"] < value < case["win"]:
                problem = f"`{self.function}` values an unfinished game as much as a finished one."
                expected = f"above {case['loss']:,}" if value < 0 else f"below {case['win']:,}"
                slug = "estimate_outranks_win"
                return Finding(problem, expected, figure(value), mistake=slug), [place]
        return self._flat(values)


class WinnerKey(Protocol):
    def winners(self) -> list[int]:
        """For each position, +1 if X can force a win and -1 if O can."""


class WinnerCheck(EvaluationCheck):
    """In Connect Four, the sign must name the winner of at least `needed` of the positions."""

    def outline(self, case: BatchCase, values: list[float]) -> list[int]:
        return list(map(sign, values))

    def inspect(self, case: BatchCase, values: list[float], key: WinnerKey) -> Flaw | None:
        winners = key.winners()
        wrong = [place for place, value in enumerate(values) if value * winners[place] <= 0]
        right = len(values) - len(wrong)
        if right >= case["needed"]:
            return None
        place = min(wrong, key=lambda place: values[place] * winners[place])
        problem = (
            f"`{self.function}` names the winner in {right} of {count(len(values), 'position')},"
            f" and this test needs {case['needed']}. It is most wrong about this one."
        )
        expected = (
            "above 0: X can force a win" if winners[place] > 0 else "below 0: O can force a win"
        )
        return Finding(problem, expected, figure(values[place])), [place]

    def credit(self, case: BatchCase, run: Run, key: WinnerKey, aspect: str) -> float:
        """By the winners named beyond a coin's half. Ranking them well earns a half at least."""
        if self.technique(case, run, key, {}) is not Technique.SHOWN:
            return 0.0
        values = self.numbers(case, run)
        right, by_luck = sum(v * w > 0 for v, w in zip(values, key.winners())), len(values) / 2
        return max(0.5, (right - by_luck) / max(1, case["needed"] - by_luck))

    def technique(
        self, case: BatchCase, run: Run, key: WinnerKey, found: Findings
    ) -> Technique | None:
        """Whether the values tell won positions from lost ones better than noise would."""
        if not (values := self.numbers(case, run)):
            return None
        above_noise = min(0.85, 3 / len(values) ** 0.5)
        tells = likeness(values, key.winners(), _turns(case)) >= above_noise
        return Technique.SHOWN if tells else Technique.GUESSED
