"""Checks a function that takes plain arguments and has one right answer."""

from __future__ import annotations

from typing import Any, Protocol, TypedDict

from searchlab.checking.base import ANSWER, Finding, Findings, close, is_number
from searchlab.checking.second_calls import SecondCallCheck
from searchlab.harness.runs import Call, Run, Runner
from searchlab.text import show


class ExampleCase(TypedDict):
    arguments: list[Any]


class ExampleKey(Protocol):
    def expected(self) -> Any: ...


class ExampleCheck(SecondCallCheck):

    def run_once(self, student: Runner, case: ExampleCase) -> Run:
        return student.run(Call(self.function, case["arguments"]))

    def tell_call(self, case: ExampleCase) -> str:
        return f"{self.function}({', '.join(map(show, case['arguments']))})"

    def compare(self, case: ExampleCase, run: Run, key: ExampleKey) -> Findings:
        if same(run.value, key.expected()):
            return {}
        problem = f"`{self.function}` returned the wrong answer."
        return {ANSWER: Finding(problem, show(key.expected()), show(run.value))}

    def draw(self, case: ExampleCase, run: Run, key: ExampleKey) -> str:
        return self.tell_call(case)


def same(got: Any, expected: Any) -> bool:
    """Equality that forgives rounding, and a list in place of a tuple."""
    if is_number(got) and is_number(expected):
        return close(got, expected)
    if isinstance(got, (list, tuple)) and isinstance(expected, (list, tuple)):
        return len(got) == len(expected) and all(map(same, got, expected))
    return bool(got == expected)
