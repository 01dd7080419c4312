"""What every judge has in common."""

from __future__ import annotations

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from searchlab.checks.base import Case, Check, Finding

# The name of a key's method, and its arguments.
Question: TypeAlias = tuple[str, tuple[Any, ...]]


@dataclass(frozen=True)
class Judge(ABC):
    """The staff's half of a check: all that would give the solution away."""

    function: str

    @property
    @abstractmethod
    def check(self) -> Check:
        """The half that students get too."""

    @property
    def name(self) -> str:
        """Stored with a failed case, to tell apart the judges of one test."""
        return f"{type(self).__name__}:{self.function}"

    @abstractmethod
    def key(self, case: Case) -> Any:
        """The object that answers the check's questions about this case."""

    @abstractmethod
    def questions(self, case: Case) -> Iterable[Question]:
        """All that the check could ask of the key, whatever the student does, for the kit."""

    def smaller(self, case: Case) -> Iterable[Case]:
        """Valid cases that are one step simpler, the boldest first."""
        return ()

    def probes(self) -> Sequence[Case]:
        """Unscored, public cases that tell mistakes apart. Without any, a test's own are used."""
        return ()

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        """The course's mistakes, by slug, as they come out in other styles than the sample's."""
        return ()

    def excess(self, totals: Mapping[str, float]) -> float:
        """Work done over work allowed, from `Check.measure`. A corpus above 1 is inefficient."""
        return 0.0

    def explain_excess(self, totals: Mapping[str, float]) -> Finding:
        """The finding for a corpus whose `excess` is above 1."""
        return Finding(f"`{self.function}` does {self.excess(totals):.1f} times the work allowed.")


@dataclass(frozen=True)
class Corpus:
    """`size` cases, each made by `make` from a generator seeded by the course and by `name`."""

    name: str
    size: int
    make: Callable[[random.Random], Case]

    def cases(self, seed: str, scale: float = 1.0) -> Iterator[Case]:
        generator = random.Random(f"{seed}/{self.name}")
        return (self.make(generator) for _ in range(max(1, round(self.size * scale))))


Cases: TypeAlias = Sequence[Case] | Corpus
