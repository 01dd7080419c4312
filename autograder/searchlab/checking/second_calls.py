"""Cases that make earlier calls first, to find code that keeps something from one to the next."""

from __future__ import annotations

from abc import abstractmethod
from dataclasses import dataclass
from typing import Any, ClassVar

from searchlab.checking.base import Case, Check, Finding, Findings
from searchlab.harness.runs import Call, Oracle, Run, Runner

BEFORE = "before"


def in_turn(*cases: Case) -> Case:
    """The last case, run after the others with no new load of the file. Only it is judged."""
    return {**cases[-1], BEFORE: list(cases[:-1])}


@dataclass
class _Swayed(Run):
    """A run that goes otherwise without the earlier calls."""


class _OneLoad:
    """Makes all its calls on one load of the file: a new one, or the one that is there."""

    def __init__(self, student: Runner, is_new: bool) -> None:
        self._student, self._is_new = student, is_new

    def run(self, call: Call, oracle: Oracle | None = None) -> Run:
        call, self._is_new = call._replace(fresh=self._is_new), False
        return self._student.run(call, oracle)


class SecondCallCheck(Check):
    """A check whose cases may be made by `in_turn`."""

    # The slug for an answer that the earlier calls are proved to have changed.
    swayed_mistake: ClassVar[str | None] = None

    @abstractmethod
    def run_once(self, student: Runner, case: Case) -> Run:
        """Calls the student's function on a case that has no earlier ones."""

    @abstractmethod
    def tell_call(self, case: Case) -> str:
        """The call that a case makes, on one line."""

    def run(self, student: Runner, case: Case) -> Run:
        if BEFORE not in case:
            return self.run_once(student, case)
        last = {name: value for name, value in case.items() if name != BEFORE}

        def all_runs(is_new: bool) -> list[Run]:
            same = _OneLoad(student, is_new)
            return [self.run_once(same, one) for one in [*case[BEFORE], last]]

        # Where loading may be dear, only a crash or a repeated answer is worth looking into.
        if self.retries_afresh:
            *earlier, run = all_runs(is_new=False)
            if not run.fault and all(run.value != other.value for other in earlier):
                return run
        run = all_runs(is_new=True)[-1]
        if run.fault and not run.fault.is_cheap:
            return run
        alone = self.run_once(_OneLoad(student, is_new=True), last)
        if self.signature(last, run) == self.signature(last, alone):
            return run
        # A viewer follows the last call that is made, so that must be the one which is judged.
        run = all_runs(is_new=True)[-1]
        return _Swayed(run.value, run.fault, run.steps, run.printed)

    def failures(self, case: Case, run: Run, key: Any) -> Findings:
        found = super().failures(case, run, key)
        if BEFORE not in case:
            return found
        calls = "; ".join(map(self.tell_call, case[BEFORE]))

        def told(finding: Finding) -> Finding:
            if not isinstance(run, _Swayed):
                return finding._replace(problem=f"{finding.problem} This call came after {calls}.")
            why = (
                f"keeping something from an earlier call: {calls}. Alone, this one goes otherwise."
            )
            return finding._replace(why=why, mistake=self.swayed_mistake)

        return {aspect: told(finding) for aspect, finding in found.items()}
