"""What a kind of exercise provides. In any text, `backticks` mark code."""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from branchmark.worksheets.figure import Figure
from searchlab.checking.base import Case
from searchlab.text import figure

SIZES = ("small", "medium", "large")

# Plain data, with an entry for each part of the exercise.
Answer: TypeAlias = dict[str, Any]


def words(value: Any) -> str:
    """A value as it is set in print."""
    if isinstance(value, (list, tuple)):
        return ", ".join(map(words, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, (int, float)):
        return figure(value).replace("-", "−").replace("inf", "∞")
    return "none" if value is None else str(value)


class Part(NamedTuple):
    """One question. Without an `entry` of the answer, it is done on the figure or in the table."""

    prompt: str
    entry: str = ""
    # Heads its column in the key.
    heading: str = ""
    show: Callable[[Any], str] = words
    # The answer needs a whole line.
    is_long: bool = False


class Pieces(NamedTuple):
    """A cell that holds several things. A line breaks only between them."""

    pieces: Sequence[str]


class Table(NamedTuple):
    """An empty cell is for the student to fill."""

    headings: Sequence[str]
    rows: Sequence[Sequence[Any]]


class Exercise(NamedTuple):
    """All that a student sees."""

    task: str
    # Whatever it takes to leave exactly one right answer.
    conventions: Sequence[str]
    parts: Sequence[Part]
    figure: Figure | None = None
    table: Table | None = None


class Working(NamedTuple):
    """How the key reaches the answer."""

    steps: Sequence[Table]
    figure: Figure | None = None
    legend: str = ""


class Kind(ABC):
    """A module named `worksheet*` lists its kinds in `KINDS`."""

    # What the command line calls it, and what the page does.
    name: str
    title: str

    @abstractmethod
    def make(self, rng: random.Random, size: str) -> Case | None:
        """A random case of one of SIZES, as JSON data, or None if this one is not worth asking."""

    @abstractmethod
    def solve(self, case: Case) -> Answer:
        """The one right answer."""

    def mistakes(self, case: Case) -> Iterable[tuple[str, Answer]]:
        """Each usual mistake, and its answer. A case is used only if all of those are wrong."""
        return ()

    def effort(self, case: Case) -> Hashable:
        """Such as the number of steps. It is the same in all versions."""
        return None

    @abstractmethod
    def exercise(self, case: Case) -> Exercise:
        """The students' page."""

    @abstractmethod
    def working(self, case: Case) -> Working:
        """The key's page."""
