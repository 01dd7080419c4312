"""`check.py --practice`: runs the drills that the topics and the course have for this kit."""

from __future__ import annotations

import random
import textwrap
from collections.abc import Collection, Iterator
from importlib import import_module
from typing import NamedTuple

from searchlab.checking.afresh import Afresh
from searchlab.checking.drills import Drill, Round, Trial
from searchlab.checking.feedback import WIDTH, explain, explain_load_problems
from searchlab.checking.snippets import with_snippet
from searchlab.checking.tally import Failure
from searchlab.harness.runs import Run, Runner
from searchlab.kit.checker import Checker
from searchlab.kit.discovery import modules_named
from searchlab.kit.frozen import Kit, KitError, VisibleTest
from searchlab.kit.renaming import renamed_drill, renamed_in
from searchlab.kit.report import MARGIN, indented
from searchlab.text import count

_REMEMBERS = (
    "This case passes in a newly loaded file, so your code remembers something from an earlier"
    " call, or makes random choices."
)


class Result(NamedTuple):
    function: str
    checks: str
    misses: str
    # None where the drill was not run. Then `text` says why, and otherwise how it went.
    passed: bool | None
    text: str
    # The case that failed.
    trial: Trial | None = None
    run: Run | None = None


def drills_of(kit: Kit) -> list[Drill]:
    """In the order of the questions. A course's own drills for a function replace a topic's."""
    shown = {
        function: [
            (group.check, case)
            for test in kit.tests
            if test.function == function
            for group, case in test.cases()
        ]
        for function in dict.fromkeys(test.function for test in kit.tests)
    }
    names = renamed_in(kit)
    bundled = {new: old for old, new in names.items()}
    as_bundled = {bundled.get(function, function): runs for function, runs in shown.items()}
    found = [
        (
            [renamed_drill(drill, names) for drill in import_module(name).drills(as_bundled)]
            if names and name != "practice"
            else list(import_module(name).drills(shown))
        )
        for name in modules_named(kit, "practice")
    ]
    own = ([[d for d in drills if d.function == f] for drills in found] for f in shown)
    return [drill for offers in own for drill in next(filter(None, offers), [])]


def practise(kit: Kit, student: Runner, functions: Collection[str], seed: int) -> Iterator[Result]:
    """A result for each drill of these functions, and for each function that has none."""
    drills, results = drills_of(kit), dict[Drill, Result]()

    def result_of(drill: Drill) -> Result:
        if drill not in results:
            needed = (other for other in drills if other.function == drill.needs)
            if all(result_of(other).passed for other in needed):
                results[drill] = _run(kit, student, drill, seed)
            else:
                results[drill] = _result(drill, None, f"it relies on `{drill.needs}`; mend that")
        return results[drill]

    for function in functions:
        own = [drill for drill in drills if drill.function == function]
        for drill in own or [Drill(function, "", "", None)]:
            yield (result := result_of(drill))
            if result.passed is False:
                break


def _result(drill: Drill, passed: bool | None, text: str) -> Result:
    return Result(drill.function, drill.checks, drill.misses, passed, text)


def _run(kit: Kit, student: Runner, drill: Drill, seed: int) -> Result:
    if drill.make is None:
        return _result(drill, None, "nothing more can be checked without a solution")
    generator = random.Random(f"{seed}/{drill.function}/{drill.checks}")
    for number in range(drill.cases):
        trial = drill.make(Round(generator, number / max(1, drill.cases - 1), student))
        check, case, key = trial
        run = check.run(student, case)
        if finding := next(iter(check.failures(case, run, key).values()), None):
            text = explain(check, case, run, key, finding, None)
            if number and not _fails_alone(student, trial, run):
                text += f"\n\n{textwrap.fill(_REMEMBERS, WIDTH)}"
            text = with_snippet(text, kit.assignment, check, Failure(case, run, finding), key)
            return _result(drill, False, text)._replace(trial=trial, run=run)
    return _result(drill, True, count(drill.cases * drill.batch, "case"))


def _fails_alone(student: Runner, trial: Trial, run: Run) -> bool:
    check, case, key = trial
    if (run.fault and not run.fault.is_cheap) or check.is_timed(case):
        return True
    return bool(check.failures(case, check.run(Afresh(student), case), key))


def practice(kit: Kit, tests: list[VisibleTest], seed: int | None) -> int:
    """0 when no case failed, and otherwise 1."""
    if not drills_of(kit):
        raise KitError("this assignment has nothing that can be checked without a solution")
    seed = random.randrange(10**6) if seed is None else seed
    functions, failed = dict.fromkeys(test.function for test in tests), False
    with Checker(kit) as checker:
        print(f"{kit.title}: practice on new random cases, for no points")
        for result in practise(kit, checker.student, functions, seed):
            print(f"\n{_told(result)}", flush=True)
            failed |= result.passed is False
        for note in explain_load_problems(kit.solution.name, checker.student.load_problems):
            print(f"\n{note}")
    print("\nThe kit holds no solution, so the hidden tests can see more than practice does.")
    print(f"For these same cases again: python check.py --practice --seed {seed}")
    return 1 if failed else 0


def _told(result: Result) -> str:
    if result.passed is False:
        return f"FAIL  {result.function}\n\n{indented(result.text)}"
    claims = {"Checked": result.passed and result.checks, "Not seen": result.misses}
    lines = [f"{'pass' if result.passed else '----'}  {result.function}: {result.text}"]
    for label, claim in claims.items():
        if claim:
            lines += textwrap.wrap(
                f"{label}: {claim}.", WIDTH, initial_indent=MARGIN, subsequent_indent=MARGIN
            )
    return "\n".join(lines)
