"""What every judge has in common."""

from __future__ import annotations

import random
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, ClassVar, TypeAlias, TypeVar, cast

from searchlab.checking.base import Case, Check, Finding
from searchlab.checking.naming import Evidence

# The name of a key's method, and its arguments.
Question: TypeAlias = tuple[str, tuple[Any, ...]]


@dataclass(frozen=True)
class Judge:
    """The staff's half of a check: all that would give the solution away."""

    function: str
    # Stored with each failure, so it must stay the same. By default, the class's name.
    id: ClassVar[str]
    # The half that students get too. Its fields are filled from the judge's of the same names.
    checked_by: ClassVar[type[Check]]
    # The option of `branchmark debug` whose text `read_case` reads: "tree", "graph" or "board".
    form: ClassVar[str] = ""

    def __init_subclass__(cls) -> None:
        cls.id = vars(cls).get("id", cls.__name__)

    @property
    def check(self) -> Check:
        names = (field.name for field in fields(self.checked_by) if hasattr(self, field.name))
        return self.checked_by(**{name: getattr(self, name) for name in names})

    @property
    def name(self) -> str:
        """Stored with a failed case, to tell apart the judges of one test."""
        return f"{self.id}:{self.function}"

    def key(self, case: Case) -> Any:
        """The object that answers the check's questions about this case, if it has any."""
        return None

    def questions(self, case: Case) -> Iterable[Question]:
        """All that the check could ask of the key, whatever the student does, for the kit.

        By default it is each public method of the key, with no arguments.
        """
        key = self.key(case)
        return [(name, ()) for name in dir(key) if name[0] != "_" and callable(getattr(key, name))]

    def read_case(self, text: str, model: Case) -> Case:
        """A TA's own case, which is otherwise like a test's `model`. May raise ValueError."""
        raise ValueError(f"{self.function} takes no case as text")

    def smaller(self, case: Case) -> Iterable[Case]:
        """Valid cases that are one step simpler, the boldest first."""
        return ()

    def probes(self) -> Sequence[Case]:
        """Unscored, public cases that tell mistakes apart. Without any, a test's own are used."""
        return ()

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        """The course's mistakes, by slug, as they come out in other styles than the sample's."""
        return ()

    def name_by_models(self, evidence: Evidence) -> Iterable[str]:
        """What `evidence.modelled()` gives the check: names that only a solver can work out."""
        return ()

    def rules_out(self, case: Case) -> Collection[str]:
        """The slugs of mistakes that cannot show on this case, whose models need not be run."""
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

    def scaled_size(self, scale: float) -> int:
        return max(1, round(self.size * scale))

    def cases(self, seed: str, scale: float = 1.0) -> Iterator[Case]:
        generator = random.Random(f"{seed}/{self.name}")
        return (self.make(generator) for _ in range(self.scaled_size(scale)))


Cases: TypeAlias = Sequence[Case] | Corpus


_Typed = TypeVar("_Typed", bound=Mapping[str, Any])


def extended(case: _Typed, more: Mapping[str, Any]) -> _Typed:
    return cast(_Typed, {**case, **more})


def without(case: _Typed, *names: str) -> _Typed:
    return cast(_Typed, {name: value for name, value in case.items() if name not in names})
