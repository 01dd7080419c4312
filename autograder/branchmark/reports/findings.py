"""What a class got wrong, gathered one submission at a time so that memory stays flat."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from branchmark.course import Assignment
from branchmark.judging.diagnosis import Catalogue
from branchmark.results import Results, TestResult
from branchmark.suite.dry_run import catalogued, survey
from searchlab.checking.base import ASPECTS, Mistake
from searchlab.harness.runs import Cause

_ERROR_NAME = re.compile(r"^(\w+(?:Error|Exception|Iteration))\b", re.MULTILINE)
_WITH_ERROR = (Cause.EXCEPTION.value, Cause.UNLOADABLE.value)
# What differs between two students who fail in the same way.
_PARTICULARS = re.compile(r"'[^']*'|\"[^\"]*\"|-?\d[\d,.]*")


class Author(NamedTuple):
    """Who made a submission. A group counts as each of its members."""

    id: str
    name: str
    students: int = 1


@dataclass
class Rate:
    passed: int = 0
    total: int = 0

    @property
    def share(self) -> float:
        return self.passed / self.total if self.total else 0.0

    def add(self, tests: list[TestResult], students: int) -> None:
        self.total += students
        self.passed += students * all(test.passed for test in tests)


@dataclass
class QuestionSummary:
    number: str
    title: str
    points: float = 0.0
    earned: float = 0.0
    overall: Rate = field(default_factory=Rate)
    aspects: dict[str, Rate] = field(default_factory=lambda: defaultdict(Rate))


@dataclass
class Group:
    """Students who fail in one way, and the smallest case that shows it."""

    title: str
    next_step: str = ""
    authors: list[Author] = field(default_factory=list)
    functions: dict[str, None] = field(default_factory=dict)
    numbers: dict[str, None] = field(default_factory=dict)
    points_lost: float = 0.0
    example: TestResult | None = None
    example_author: Author | None = None

    @property
    def students(self) -> int:
        return sum(author.students for author in self.authors)

    @property
    def example_text(self) -> str:
        """Without the mistakes' names and next steps, which the report gives once each."""
        paragraphs = self.example.output.split("\n\n") if self.example else []
        return "\n\n".join(p for p in paragraphs if not p.startswith("Mistake: "))

    def add(self, author: Author, failed: list[TestResult], showing: list[TestResult]) -> None:
        if author not in self.authors[-1:]:
            self.authors.append(author)
        self.functions |= dict.fromkeys(test.function for test in failed)
        self.numbers |= dict.fromkeys(test.number for test in failed)
        self.points_lost += author.students * sum(test.max_score - test.score for test in failed)
        smallest = min(showing, key=_size)
        if self.example is None or _size(smallest) < _size(self.example):
            self.example, self.example_author = smallest, author


def _size(test: TestResult) -> tuple[bool, int, int]:
    return test.case is None, len(repr(test.case)), len(test.output)


class Findings:
    def __init__(self, assignment: Assignment) -> None:
        self.students = 0
        self.questions = [QuestionSummary(str(q.number), q.title) for q in assignment.questions]
        self._assignment = assignment
        self._mistakes: dict[str, Group] = {}
        self._others: dict[tuple[str, ...], Group] = {}

    @property
    def aspects(self) -> list[str]:
        return [name for name in ASPECTS if any(name in q.aspects for q in self.questions)]

    def mistakes(self) -> list[Group]:
        return _ranked(self._mistakes.values())

    def undiagnosed(self) -> list[Group]:
        return _ranked(self._others.values())

    def add(self, author: Author, results: Results) -> None:
        self.students += author.students
        for question in self.questions:
            tests = [test for test in results.tests if test.question == question.number]
            question.points = sum(test.max_score for test in tests)
            question.earned += author.students * sum(test.score for test in tests)
            question.overall.add(tests, author.students)
            for aspect in {test.aspect for test in tests}:
                own = [test for test in tests if test.aspect == aspect]
                question.aspects[aspect].add(own, author.students)
        failed = [test for test in results.tests if not test.passed]
        if failed and len(failed) == len(results.tests) and _fail_before_any_case(failed):
            self._add_other(author, failed, whole_file=True)
            return
        for function in dict.fromkeys(test.function for test in failed):
            self._add_function(author, [test for test in failed if test.function == function])

    def _add_function(self, author: Author, failed: list[TestResult]) -> None:
        slugs = dict.fromkeys(slug for test in failed for slug in test.mistakes)
        words = {each.slug: each for test in failed for each in test.named}
        if not slugs:
            self._add_other(author, failed)
        for slug in slugs:
            if slug not in self._mistakes:
                mistake = words.get(slug) or self._known.get(slug)
                self._mistakes[slug] = Group(*(mistake[1:] if mistake else [slug]))
            named = [test for test in failed if slug in test.mistakes]
            # With one mistake named, the function's other failures are put down to it too.
            self._mistakes[slug].add(author, failed if len(slugs) == 1 else named, named)

    @cached_property
    def _known(self) -> dict[str, Mistake]:
        """For older results, which hold a slug without its words."""
        own = {each.slug: each for each in Catalogue(self._assignment).mistakes()}
        return catalogued(survey(self._assignment)) | own

    def _add_other(
        self, author: Author, failed: list[TestResult], whole_file: bool = False
    ) -> None:
        """Alike are: the same fault, or the same complaint with the same tests failed."""
        first = failed[0]
        title = " ".join(first.output.split("\n\n")[0].split("\n")[: 1 if first.fault else 3])
        if whole_file and first.fault == Cause.UNWRITTEN.value:
            title = "Nothing is written yet."
        title = title.replace("Your file", "The file")
        if first.fault in _WITH_ERROR and (error := _ERROR_NAME.search(first.output)):
            title = f"{title.rstrip('.')}: {error[1]}"
        key = [first.function, _PARTICULARS.sub("", title)]
        key += [] if first.fault else [test.number for test in failed]
        group = self._others.setdefault(tuple(key), Group(title))
        group.add(author, failed, [first])
        if group.example is first:
            group.title = title


def _fail_before_any_case(tests: list[TestResult]) -> bool:
    faults = {test.fault for test in tests}
    return faults in ({Cause.UNLOADABLE.value}, {Cause.UNWRITTEN.value})


def _ranked(groups: Iterable[Group]) -> list[Group]:
    return sorted(groups, key=lambda group: (-group.students, -group.points_lost, group.title))
