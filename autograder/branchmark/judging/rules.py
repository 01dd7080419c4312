"""An interface's own rules: how a topic puts its tests to code with other signatures."""

from __future__ import annotations

import pkgutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from importlib.util import find_spec
from random import Random
from typing import ClassVar

from branchmark.errors import CourseError, suggest
from branchmark.judging.base import Cases, Corpus, Judge
from searchlab.checking.base import Case
from searchlab.harness.drivers import find

_TOPICS = "branchmark.topics"
# A corpus is left out if so many of its cases in a row cannot be asked.
_MOST_REFUSED = 40


@dataclass(frozen=True)
class Rules:
    """These ask every case as it stands. A topic lists its own as `interface_rules.RULES`."""

    leave_out: tuple[str, ...] = ()
    # What `leave_out` may hold.
    kinds: ClassVar[tuple[str, ...]] = ()

    @property
    def corners(self) -> str:
        """For the title of a test of corners, whose own may list some that are not asked."""
        return ""

    def judge(self, judge: Judge) -> Judge | None:
        """The judge that takes this one's place, or None if its cases cannot be asked."""
        return judge

    def case(self, judge: Judge, case: Case) -> Case | None:
        """The case as the new `judge` asks it, or None."""
        return case

    def is_telling(self, judge: Judge, case: Case) -> bool:
        """Whether a restated case is worth a place in a corpus, where another can be drawn."""
        return True

    def title(self, title: str) -> str:
        return title

    def cases(self, judge: Judge, cases: Cases) -> Cases | None:
        if not isinstance(cases, Corpus):
            return [case for one in cases if (case := self.case(judge, one)) is not None] or None
        make = cases.make

        def make_again(generator: Random) -> Case:
            while True:
                case = self.case(judge, make(generator))
                if case is not None and self.is_telling(judge, case):
                    return case

        tried = (self.case(judge, one) for one in replace(cases, size=_MOST_REFUSED).cases("rules"))
        is_usable = any(case is not None and self.is_telling(judge, case) for case in tried)
        return replace(cases, make=make_again) if is_usable else None


def rules_named(name: str, leave_out: Sequence[str]) -> Rules:
    """A topic's, or 'module:Class' for a course's own."""
    kind: type[Rules] = Rules
    if ":" in name:
        try:
            kind = find(name)
        except (ImportError, AttributeError) as error:
            raise CourseError(f"the interface's rules {name!r} cannot be found: {error}") from error
    elif name:
        kind = _of_a_topic(name)
    for unknown in set(leave_out).difference(kind.kinds):
        hint = suggest(unknown, kind.kinds) if kind.kinds else "they can leave out nothing"
        raise CourseError(f"the interface's rules cannot leave out {unknown!r}; {hint}")
    return kind(tuple(leave_out))


def _of_a_topic(name: str) -> type[Rules]:
    known: dict[str, type[Rules]] = {}
    for topic in pkgutil.iter_modules(import_module(_TOPICS).__path__, f"{_TOPICS}."):
        if topic.ispkg and find_spec(module := f"{topic.name}.interface_rules"):
            known |= import_module(module).RULES
            if name in known:
                return known[name]
    raise CourseError(f"an interface cannot have the rules {name!r}; {suggest(name, known)}")
