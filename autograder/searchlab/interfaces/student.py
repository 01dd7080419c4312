"""A student whose functions have other names and signatures, and may lie in several files."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from searchlab.checking.base import Finding
from searchlab.checking.feedback import explain_load_problems
from searchlab.harness.runs import Call, Cause, Fault, Oracle, Run, Runner, seed_of
from searchlab.harness.student import Student
from searchlab.interfaces.bridge import Bridge, Entry
from searchlab.text import listing


def adapted_call(call: Call, bridge: Bridge, name: str, path: Path) -> Call:
    """The same call, of `name` in the file at `path`, through the interface's adapter."""
    payload = {
        "adapter": bridge.entries[call.function].adapter,
        "assignment": bridge.assignment,
        "module": path.stem,
        "driver": call.driver,
        "payload": call.payload,
    }
    driver = f"{__package__}.driver:drive"
    return call._replace(function=name, payload=payload, driver=driver, seed=seed_of(call))


class AdaptedStudent(Student):
    """`path`, `load_problems` and `unloadable` are those of the file that was called last.

    `found` names the file of each part that is there. If it is empty, `path` holds them all.
    """

    def __init__(self, bridge: Bridge, found: Mapping[str, str], *arguments: Any) -> None:
        super().__init__(*arguments)
        self.bridge, self._found = bridge, found
        # The name that each of our functions turned out to have.
        self.used: dict[str, str] = {}
        self._set_aside: dict[Path, tuple[dict[int, str], Fault | None, list[int]]] = {}

    def run(self, call: Call, oracle: Oracle | None = None) -> Run:
        entry = self.bridge.entries.get(call.function)
        if entry is None:
            return super().run(call, oracle)
        if self._found:
            if entry.part not in self._found:
                return Run(fault=Fault(Cause.MISSING, f"It belongs in {entry.file}."))
            self._turn_to(self.path.with_name(self._found[entry.part]))
        missing = []
        for name in [self.used[call.function]] if call.function in self.used else entry.names:
            run = super().run(adapted_call(call, self.bridge, name, self.path), oracle)
            if not (run.fault and _is_lacking(name, run.fault)):
                self.used[call.function] = name
                return run
            missing.append(run.fault)
        return Run(fault=self._none_of(entry, missing))

    def _turn_to(self, path: Path) -> None:
        if path == self.path:
            return
        self.close()
        self._set_aside[self.path] = self.load_problems, self.unloadable, self._fatal_lines
        self.load_problems, self.unloadable, self._fatal_lines = self._set_aside.get(
            path, ({}, None, [])
        )
        self.path = path

    def _none_of(self, entry: Entry, faults: list[Fault]) -> Fault:
        if lost := next((fault for fault in faults if fault.cause is not Cause.MISSING), None):
            return lost
        others = [f"`{name}`" for name in entry.names[1:]]
        also = f" It may also be called {listing(others, 'or')}." if others else ""
        return faults[0]._replace(message=faults[0].message + also)


def _is_lacking(name: str, fault: Fault) -> bool:
    is_lost = fault.cause is Cause.UNLOADABLE and fault.message.startswith(f"`{name}` is not")
    return is_lost or fault.cause is Cause.MISSING


def load_notes(student: Student) -> list[str]:
    """A note for each top-level statement that had to be skipped, in each file that was loaded."""
    files = student._set_aside if isinstance(student, AdaptedStudent) else {}
    problems = {path: kept[0] for path, kept in files.items()}
    problems[student.path] = student.load_problems
    return [n for path, lines in problems.items() for n in explain_load_problems(path.name, lines)]


def name_in(student: Runner, function: str) -> str:
    """What this student has called a graded function that has been run."""
    return student.used.get(function, function) if isinstance(student, AdaptedStudent) else function


class _Adapting(NamedTuple):
    student: AdaptedStudent
    runner: Runner

    def run(self, call: Call, oracle: Oracle | None = None) -> Run:
        name = name_in(self.student, call.function)
        adapted = adapted_call(call, self.student.bridge, name, self.student.path)
        return self.runner.run(adapted, oracle)


def called_as(student: Runner, runner: Runner) -> Runner:
    """Another runner of the student's file, which makes its calls as `student` does."""
    return _Adapting(student, runner) if isinstance(student, AdaptedStudent) else runner


def reworded_finding(student: Runner, finding: Finding | None) -> Finding | None:
    return finding and finding._replace(problem=reworded(student, finding.problem))


def reworded(student: Runner, output: str) -> str:
    """Feedback about this student's code, in the words of the interface that it is written to."""
    if not isinstance(student, AdaptedStudent):
        return output
    return student.bridge.reword(output, student.used)
