"""The last word on a repair is a real grading of the changed file."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from branchmark.course import Assignment
from branchmark.course.adapting import bridge_of
from branchmark.course.code import reach, split_blocks
from branchmark.errors import GraderFault
from branchmark.grading import grade
from branchmark.results import Results


@dataclass
class Grader:
    """Grades one student's work, and changed copies of it, on the same cases."""

    assignment: Assignment
    student: str | None
    private: Collection[Path]

    def graded(self, given: Path, functions: Collection[str]) -> Results:
        results = grade(
            self.assignment, given, functions=functions, student=self.student, private=self.private
        )
        if results.grader_fault:
            raise GraderFault(f"the grader failed: {results.grader_fault}")
        return results

    def confirms(self, path: Path, function: str, before: str, after: str) -> bool:
        """With `after` in the file, `function` gets full marks, and no other loses a point."""
        try:
            others = [name for name in self._touched(before, after) if name != function]
        except SyntaxError:
            return False
        with tempfile.TemporaryDirectory("-repair") as temporary:
            folder = Path(shutil.copytree(path.parent, temporary, dirs_exist_ok=True))
            (folder / path.name).write_text(after, encoding="utf-8")
            tests = self.graded(folder, [function, *others]).tests
        if not all(test.passed for test in tests if test.function == function):
            return False
        failed = {test.number: test for test in tests if not test.passed}
        if not failed:
            return True
        earlier = self.graded(path.parent, {test.function for test in failed.values()}).tests
        return all(failed[t.number].score >= t.score for t in earlier if t.number in failed)

    def _touched(self, before: str, after: str) -> list[str]:
        """The graded functions that use a definition which has changed."""
        blocks, old = split_blocks(after), {block.text for block in split_blocks(before)}
        changed = {name for block in blocks if block.text not in old for name in block.defines}
        bridge = bridge_of(self.assignment)
        return [
            function
            for function in self.assignment.functions
            if changed & reach(blocks, bridge.entries[function].names if bridge else [function])
        ]
