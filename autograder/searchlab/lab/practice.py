"""`check.py --practice` in the lab: new random cases, one function at a time."""

from __future__ import annotations

from typing import Any

from searchlab.checking.snippets import split
from searchlab.harness.runs import Cause, Runner
from searchlab.kit.frozen import Kit
from searchlab.kit.practice import drills_of, practise
from searchlab.lab.activities import Activity


class Practice(Activity):
    tab = script = "practice"
    title, files = "Practice", ("assets/practice.js",)
    about = (
        "New random cases, for no points. The kit holds no solution, so the hidden tests can see"
        " more than practice does."
    )

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        functions = dict.fromkeys(test.function for test in kit.tests)
        self.functions = list(functions) if drills_of(kit) else []

    def answer(self, student: Runner, request: Any) -> dict[str, Any]:
        results = list(practise(self.kit, student, [request["function"]], request["seed"]))
        faults = [result.run.fault for result in results if result.run and result.run.fault]
        return {
            "unwritten": any(fault.cause is Cause.UNWRITTEN for fault in faults),
            "drills": [
                {"passed": result.passed, "checks": result.checks, "misses": result.misses}
                | dict(zip(("text", "python"), split(result.text)))
                for result in results
            ],
        }
