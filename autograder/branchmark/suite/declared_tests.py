"""What a test's decorators and the assignment's settings say about it."""

from __future__ import annotations

import inspect
import re
from collections import Counter
from dataclasses import dataclass
from typing import Any

import pytest

from branchmark.course import Assignment
from branchmark.course.settings import VISIBILITIES
from branchmark.errors import suggest
from branchmark.results import Labelled
from searchlab.checking.base import ASPECTS


@dataclass(eq=False)
class Spec(Labelled):
    item: pytest.Item
    suite: str
    number: str
    title: str
    # What the decorator says, and what that comes to after the question is rescaled.
    weight: float | None
    points: float
    visibility: str
    tags: list[str]
    # Whether the assignment gives part marks.
    in_proportion: bool = False

    @property
    def sets_own_score(self) -> bool:
        """Whether it is under @partial_credit."""
        return any(
            "set_score" in inspect.signature(layer).parameters for layer in _layers(self.item)
        )

    @property
    def is_scored(self) -> bool:
        """False for a test that only fills a leaderboard column."""
        return self.weight is not None or self.marked("leaderboard_column") is None

    def marked(self, name: str) -> Any:
        return _marked(self.item, name)

    def forget_marks(self) -> None:
        """gradescope-utils keeps these on the function, where the next run would find them."""
        for layer in _layers(self.item):
            for name in ("__score__", "__leaderboard_value__"):
                vars(layer).pop(name, None)


def _layers(item: pytest.Item) -> list[Any]:
    layers: list[Any] = [getattr(item, "function", None)]
    while hasattr(layers[-1], "__wrapped__"):
        layers.append(layers[-1].__wrapped__)
    return [getattr(layer, "__func__", layer) for layer in layers if layer]


def _marked(item: pytest.Item, name: str) -> Any:
    found = (getattr(layer, f"__{name}__", None) for layer in _layers(item))
    return next((value for value in found if value is not None), None)


def number_order(number: str) -> list[tuple[int, str]]:
    """Sorts 2.9 before 2.10."""
    return [(int(part), "") if part.isdecimal() else (0, part) for part in number.split(".")]


def read_specs(assignment: Assignment, items: list[pytest.Item]) -> list[Spec]:
    """The tests of the questions that are set, in order of number."""
    suites = {path.name: suite for suite, path in assignment.suites().items()}
    specs, in_proportion = [], assignment.settings.gives_part_marks
    repeats: Counter[str] = Counter()
    for item in items:
        suite = suites[item.path.name]
        number = _marked(item, "number") or ""
        title = (inspect.getdoc(getattr(item, "function", None)) or item.name).partition("\n")[0]
        if hasattr(item, "callspec"):
            repeats[number] += 1
            number, title = (
                number and f"{number}.{repeats[number]}",
                f"{title} [{item.callspec.id}]",
            )
        weight = _marked(item, "weight")
        points = weight if type(weight) in (int, float) else 0
        visibility = _marked(item, "visibility") or getattr(assignment.settings.visibility, suite)
        tags = list(_marked(item, "tags") or ())
        specs.append(
            Spec(item, suite, number, title, weight, points, visibility, tags, in_proportion)
        )
    for question in assignment.settings.questions:
        own = [spec for spec in specs if spec.question == str(question.number)]
        if not question.set:
            specs = [spec for spec in specs if spec not in own]
        elif question.points is not None and in_proportion:
            _rescale_in_halves(own, question.points)
        elif question.points is not None:
            _rescale(own, question.points)
    return sorted(specs, key=lambda spec: number_order(spec.number))


def _rescale(specs: list[Spec], points: float) -> None:
    """Rounds running totals, so that the parts add up to the whole."""
    total = sum(spec.points for spec in specs)
    weighed = given = 0.0
    for spec in specs if total else ():
        weighed += spec.points
        spec.points = round(round(points * weighed / total, 2) - given, 2)
        given += spec.points


def _rescale_in_halves(specs: list[Spec], points: float) -> None:
    """Shares among functions and audiences first, so that rounding shifts least between them."""
    groups: dict[tuple[str, str], list[Spec]] = {}
    for spec in specs:
        groups.setdefault((spec.function, spec.visibility), []).append(spec)
    weights = [sum(spec.points for spec in group) for group in groups.values()]
    for group, halves in zip(groups.values(), apportion(round(points * 2), weights)):
        for spec, own in zip(group, apportion(halves, [spec.points for spec in group])):
            spec.points = own / 2


def apportion(units: int, weights: list[float]) -> list[int]:
    """Whole shares of `units`, as near to the weights as can be. No weight gets none needlessly."""
    places = [place for place, weight in enumerate(weights) if weight > 0]
    if not places:
        return [0] * len(weights)
    quotas = [units * max(weight, 0) / sum(weights[p] for p in places) for weight in weights]
    least = int(units >= len(places))
    shares = [max(least, int(quota)) if quota else 0 for quota in quotas]
    while sum(shares) < units:
        shares[max(places, key=lambda place: quotas[place] - shares[place])] += 1
    while sum(shares) > units:
        spare = (place for place in places if shares[place] > least)
        shares[max(spare, key=lambda place: shares[place] - quotas[place])] -= 1
    return shares


def suite_problems(assignment: Assignment, specs: list[Spec]) -> list[str]:
    """What an author must mend before the assignment can be audited or built."""
    numbers = Counter(spec.number for spec in specs if spec.is_scored)
    problems = [
        f"{spec.item.path.name}: {spec.item.name} {problem}"
        for spec in specs
        if spec.is_scored and (problem := _problem(assignment, spec, numbers))
    ]
    return problems + [
        f"question {question.number} has no test"
        for question in assignment.questions
        if not any(spec.question == str(question.number) for spec in specs)
    ]


def _problem(assignment: Assignment, spec: Spec, numbers: Counter[str]) -> str | None:
    if spec.weight is None:
        return "has no @weight (it goes above @given, which would drop it)"
    if type(spec.weight) not in (int, float) or not spec.weight >= 0:
        return f"has the weight {spec.weight!r}, which is not a number of points"
    if spec.in_proportion and spec.points % 0.5:
        return f"has the weight {spec.weight!r}, which is not a multiple of 0.5"
    if not re.fullmatch(r"\d+(\.\w+)+", spec.number):
        return 'needs a @number such as "1.2": its question, a dot, and its place'
    if numbers[spec.number] > 1:
        return f"shares the number {spec.number} with another test"
    if spec.question not in [str(question.number) for question in assignment.questions]:
        return f"belongs to question {spec.question}, which assignment.toml does not list"
    if spec.visibility not in VISIBILITIES:
        return f"has the visibility {spec.visibility!r}; {suggest(spec.visibility, VISIBILITIES)}"
    if spec.function not in assignment.functions or not spec.aspect:
        return (
            f"needs @tags(function, aspect), with a function from {', '.join(assignment.functions)}"
            f" and an aspect from {', '.join(ASPECTS)}"
        )
    return None
