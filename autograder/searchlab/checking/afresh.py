"""Runs a student's code as if no case had come before."""

from __future__ import annotations

from searchlab.harness.runs import Call, Limits, Oracle, Run, Runner


class Afresh:
    """Loads the file again before its first call, so that no earlier case leaves a mark."""

    def __init__(self, student: Runner) -> None:
        self._student, self._used = student, False
        # A check that sets its own time limits works them out from these.
        self.limits = getattr(student, "limits", Limits())

    def run(self, call: Call, oracle: Oracle | None = None) -> Run:
        call, self._used = call._replace(fresh=call.fresh or not self._used), True
        return self._student.run(call, oracle)
