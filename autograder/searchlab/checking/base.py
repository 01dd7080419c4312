"""What every check has in common. A check knows how to ask and compare, but not how to solve."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeAlias, TypeGuard

from searchlab.harness.runs import Cause, Run, Runner, Step
from searchlab.text import show

if TYPE_CHECKING:
    from searchlab.checking.naming import Evidence

# One input, as a dict of plain data. It holds all that is needed to run it again. Each topic
# declares its cases as TypedDicts, and nothing outside the topic looks into one.
Case: TypeAlias = Any

ANSWER, SOUNDNESS, EFFICIENCY, EDGE = ASPECTS = ("answer", "soundness", "efficiency", "edge")
# As a finding's mistake: no catalogue has this slug, so no model is taken for the code.
UNNAMED = "unnamed"


class Mistake(NamedTuple):
    """A known mistake: its name, and a step to take that does not give the solution away."""

    slug: str
    title: str
    next_step: str


def catalogue_of(**words: tuple[str, str]) -> dict[str, Mistake]:
    """From `slug=(title, next step)`."""
    return {slug: Mistake(slug, *each) for slug, each in words.items()}


class Finding(NamedTuple):
    """What is wrong with one run."""

    problem: str
    expected: str = ""
    got: str = ""
    # What went wrong first, and its index in `run.steps`. The return is at `len(run.steps)`.
    why: str = ""
    step: int | None = None
    # The slug of a mistake that the run itself proves. Most are found by diagnosis instead.
    mistake: str | None = None


Findings: TypeAlias = dict[str, Finding]


class Technique(Enum):
    """What one run says of the technique that its question is about."""

    # A real attempt at it, whether or not the answer is right.
    SHOWN = "shown"
    # Another algorithm, such as an earlier question's answer.
    ABSENT = "absent"
    # An answer that was not worked out at all.
    GUESSED = "guessed"


@dataclass(frozen=True)
class Check(ABC):
    """Runs one function on a case, and compares the run with the case's key.

    A key is an object whose methods take and return plain data. The grader's keys work their
    answers out. The student kit's keys look them up. A check's fields are plain data too.
    """

    function: str
    # False where each solution is a design of its own: then only a finding can name a mistake.
    has_models: ClassVar[bool] = True
    # What draws a run in the viewer, as 'module:Class'.
    scene: ClassVar[str] = "searchlab.viewer.scene:Scene"
    # How many cases of a set are run, once one is wrong, to learn how often that happens.
    sample: ClassVar[int] = 100
    # With part marks, a wrong case is run again on a newly loaded file. What earlier calls left
    # behind then costs only the test of second calls, which the suite must have.
    retries_afresh: ClassVar[bool] = False
    # The mistakes that it can name in any assignment, by slug. A topic's checks share one.
    catalogue: ClassVar[Mapping[str, Mistake]] = {}

    @abstractmethod
    def run(self, student: Runner, case: Case) -> Run:
        """Calls the student's function."""

    @abstractmethod
    def compare(self, case: Case, run: Run, key: Any) -> Findings:
        """The failed aspects of a run that returned: ANSWER, SOUNDNESS or EFFICIENCY."""

    @abstractmethod
    def draw(self, case: Case, run: Run, key: Any) -> str:
        """The case as text, marked with what the run did. The run may have a fault."""

    def behaviour(self, case: Case, run: Run) -> Any:
        """Plain data that is equal for two runs when they behave alike."""
        return [run.value, [step[:2] for step in run.steps]]

    def measure(self, case: Case, run: Run) -> Mapping[str, float]:
        """Figures of a run that returned, which the grader adds up over a test's cases."""
        return {}

    def credit(self, case: Case, run: Run, key: Any, aspect: str) -> float:
        """What a run that returned still earns, from 0 to 1, although it fails this aspect.

        Only the part of an answer that the run justifies can earn anything. For EFFICIENCY it is
        the work that was needed over the work that was done.
        """
        return 0.0

    def technique(self, case: Case, run: Run, key: Any, found: Findings) -> Technique | None:
        """For a run that returned, with these findings. None where the case cannot tell."""
        return None

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        """The slug of each mistake that a failure shows, the most basic first."""
        return [evidence.lookalike()]

    def confirms(self, evidence: Evidence, slug: str) -> bool:
        """False if the code is seen not to make this mistake, although it is like a model of it."""
        return True

    def gist(self, case: Case, run: Run) -> str:
        """Equal on every case, for code that always gives the same answer."""
        return repr(run.value)

    def is_timed(self, case: Case) -> bool:
        """Whether the code races a real clock, so that its runs can differ."""
        return False

    def describe(self, case: Case, step: Step) -> str:
        """One step in a few words."""
        return f"{step.kind} {show(step.subject)}"

    def failures(self, case: Case, run: Run, key: Any) -> Findings:
        """The finding for each failed aspect. Without a right answer, every aspect fails."""
        if run.fault:
            return dict.fromkeys(ASPECTS, Finding(run.fault.message))
        found = self.compare(case, run, key)
        return dict.fromkeys(ASPECTS, found[ANSWER]) if ANSWER in found else found

    def excusing(self, aspect: str) -> Check:
        """A check that may be quicker, for cases on which this aspect no longer matters."""
        return self

    def signature(self, case: Case, run: Run) -> str:
        """Equal for runs that behave alike, or that fail alike."""
        if run.fault is None:
            return repr(_normal(self.behaviour(case, run)))
        if run.fault.cause is Cause.EXCEPTION:
            return run.fault.message.partition(":")[0]
        endless = run.fault.cause in (Cause.NODES, Cause.RECURSION)
        return "endless" if endless else run.fault.cause.value


def _normal(value: Any) -> Any:
    """Makes 1.0 like 1, a tuple like a list, and floats alike that differ by rounding."""
    if isinstance(value, (list, tuple)):
        return [item if type(item) is str else _normal(item) for item in value]
    if isinstance(value, (set, frozenset, dict)):
        items = value.items() if isinstance(value, dict) else value
        return sorted(map(_normal, items), key=repr)
    if isinstance(value, float) and math.isfinite(value):
        return int(rounded) if (rounded := round(value, 7)).is_integer() else rounded
    return value


def is_number(value: Any) -> TypeGuard[float]:
    """True for an int or a float, but not for NaN or a bool."""
    return type(value) in (int, float) and value == value


def close(one: float, other: float) -> bool:
    """Equal but for rounding."""
    return math.isclose(one, other, rel_tol=1e-12, abs_tol=1e-9)
