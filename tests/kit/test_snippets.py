"""The lines under a failure run in an unzipped kit, and show what the test saw."""

import ast
import re
import shutil
import subprocess
import sys
from functools import partial
from itertools import islice

import pytest
from kit.marks import every_kit
from support import ASSIGNMENT_IDS

from branchmark.course import samples_of
from branchmark.judging.base import Corpus
from branchmark.judging.staff_runner import SeededRunner
from searchlab.checking.base import Finding
from searchlab.checking.examples import ExampleCheck, same
from searchlab.checking.in_process import MOST_STEPS_PRINTED
from searchlab.checking.snippets import MOST_CHARACTERS, snippet_for, split, with_snippet
from searchlab.checking.spelling import folded, literal, long_text
from searchlab.checking.tally import Failure
from searchlab.harness.runs import Cause, Fault, Run

# The last line that the snippets of these checks print is what the test's call returned.
DIRECT = {"ProxyCheck", "PositionCheck", "GraphCheck", "GridCheck", "ExampleCheck", "SolveCheck"}
DIRECT |= {"ExchangeCheck", "GuessCheck", "CodebreakerCheck", "OddGameCheck"}
ENDINGS = {Cause.NODES: "OutOfNodes", Cause.RECURSION: "RecursionError"}
CRASHING = "def {}(*arguments):\n    return 1 / 0\n"


def run_lines(kit, source):
    # Python would take a file of the same size, saved in the same second, for the last one.
    shutil.rmtree(kit / "__pycache__", ignore_errors=True)
    (kit / "try_it.py").write_text(source, encoding="utf-8")
    bare = [] if (kit / "requirements.txt").exists() else ["-S"]
    command = [sys.executable, *bare, "-E", "try_it.py"]
    return subprocess.run(command, cwd=kit, capture_output=True, encoding="utf-8", timeout=60)


def sets_of(plans, functions):
    """Each judge of these functions, with the first few cases of each of its sets."""
    sets = {(judge, id(c)): c for plan in plans for judge, c in plan.checks}
    for (judge, _), cases in sets.items():
        if judge.function in functions:
            cases = cases.cases("snippets") if isinstance(cases, Corpus) else cases
            yield judge, list(islice(cases, 12))


def kind_of(judge, case):
    return type(judge.check), frozenset(case)


def failures_of(assignment, plans, source, functions, is_wanted):
    """One failure for each kind of check and of case, each from a newly loaded file."""
    load = partial(assignment.load, source, assignment.reference)
    for judge, cases in sets_of(plans, functions):
        for case in cases:
            if not is_wanted(kind_of(judge, case)):
                continue
            run = judge.check.run(SeededRunner(load, assignment.settings.limits), case)
            if run.fault and run.fault.cause is Cause.SLOW:
                return
            if found := judge.check.failures(case, run, judge.key(case)):
                yield judge, Failure(case, run, next(iter(found.values())))


def assert_same_behaviour(kit, assignment, source, judge, failure):
    (case, run, finding), check = failure, judge.check
    lines = split(with_snippet("", assignment.id, check, failure, judge.key(case)))[1]
    assert lines, f"{type(check).__name__} has no lines for {case}"
    (kit / assignment.filename).write_text(source, encoding="utf-8")
    done = run_lines(kit, lines)
    shown = f"{finding}\n{lines}\n{done.stdout[-1500:]}\n{done.stderr[-800:]}"
    if run.fault:
        ending = ENDINGS.get(run.fault.cause) or run.fault.message.partition(":")[0]
        assert done.returncode and ending in done.stderr.splitlines()[-1], shown
        return
    kinds = {kind.__name__ for kind in type(check).__mro__}
    is_direct = (
        kinds & DIRECT
        and "StrategyCheck" not in kinds
        and not {"spares_lists", "twin"} & case.keys()
    )
    if is_direct and not done.returncode:
        *steps, last = done.stdout.splitlines()
        if "rebuild(" in lines:
            taken = [check.describe(case, step) for step in run.steps[:MOST_STEPS_PRINTED]]
            assert [line.partition(": ")[2] for line in steps[: len(taken)]] == taken, shown
        # A real game's lines do not seed `random`, and a numbered move comes back as its letter.
        may_differ = "numbered" in case or ("game" in case and "import random" in source)
        assert (
            may_differ or last in (run.value, repr(run.value)) or is_alike(last, run.value)
        ), shown
        return
    (kit / assignment.filename).write_bytes(assignment.reference.read_bytes())
    right = run_lines(kit, lines)
    assert done.stdout != right.stdout or done.returncode != right.returncode, shown
    for ran in (done, right):
        assert not re.search("NameError|SyntaxError|ImportError|NotFound", ran.stderr), shown
    if re.fullmatch(r"-?[\d.]+", finding.got):
        assert any(is_alike(line, float(finding.got)) for line in done.stdout.split()), shown


def is_alike(text, value):
    try:
        return same(ast.literal_eval(text), value)
    except (ValueError, SyntaxError):
        return "<" in text and "<" in repr(value)


def try_samples(kits, assignment, times):
    """Each kind of check and of case, with up to this many samples that fail on it."""
    kit, plans, tried = kits.unzipped(assignment.id), kits.plans(assignment.id), []
    for sample in (sample for sample in samples_of(assignment) if sample.slug):
        source, own = sample.source(), set()

        def is_wanted(kind, own=own):
            return kind not in own and tried.count(kind) < times

        for judge, failure in failures_of(assignment, plans, source, sample.functions(), is_wanted):
            own.add(kind_of(judge, failure.case))
            tried.append(kind_of(judge, failure.case))
            assert_same_behaviour(kit, assignment, source, judge, failure)
    return set(tried)


@pytest.mark.exhaustive
@pytest.mark.parametrize("id", ASSIGNMENT_IDS)
def test_the_lines_show_each_mistake(kits, course, id):
    assignment = course.assignment(id)
    tried = {check for check, _ in try_samples(kits, assignment, 3)}
    checks = {type(judge.check) for judge, _ in sets_of(kits.plans(id), assignment.functions)}
    # No sample returns a state of the wrong form.
    assert {check.__name__ for check in checks - tried} <= {"RiverStateCheck"}


@every_kit(quick=())
def test_the_lines_reach_the_function_for_every_kind_of_case(kits, course, id):
    assignment, kit, tried = course.assignment(id), kits.unzipped(id), set()
    source = assignment.reference.read_text("utf-8") + "".join(
        map(CRASHING.format, assignment.functions)
    )
    is_new = lambda kind: kind not in tried  # noqa: E731
    for judge, failure in failures_of(
        assignment, kits.plans(id), source, assignment.functions, is_new
    ):
        tried.add(kind_of(judge, failure.case))
        assert_same_behaviour(kit, assignment, source, judge, failure)
    sets = sets_of(kits.plans(id), assignment.functions)
    assert tried == {kind_of(judge, case) for judge, cases in sets for case in cases}


@pytest.mark.parametrize(
    "value",
    [(1,), {"a, b": [float("inf"), -0.5, None]}, frozenset({2, 1}), set(), ['it\'s "(" # no'] * 30],
)
def test_a_value_is_spelt_as_python(value):
    lines = folded(f"value = {literal(value)}")
    assert eval(lines.removeprefix("value = ")) == value
    assert max(map(len, lines.split("\n"))) <= 92


def test_a_long_text_is_broken_between_lines():
    text = ", ".join(f"A{n}>B{n} {n}" for n in range(60))
    lines = folded(f"({long_text(text)})")
    assert eval(lines) == text and lines.count("\n") > 5


def test_there_are_no_lines_where_they_would_not_help():
    def lines(argument, fault=None):
        failure = Failure({"arguments": [argument]}, Run(fault=fault), Finding(""))
        return split(with_snippet("Wrong.", "own", ExampleCheck("f"), failure, None))

    assert lines(3) == ("Wrong.", "from own import f\n\nprint(f(3))")
    assert lines(3, Fault(Cause.UNWRITTEN, "")) == lines("x" * MOST_CHARACTERS) == ("Wrong.", "")


def test_a_check_may_write_its_own_lines_and_a_slip_in_them_costs_nothing():
    class Own(ExampleCheck):
        def snippet(self, failure, key):
            return snippet_for(ExampleCheck(key.upper()), failure, None)

    failure = Failure({"arguments": [3]}, Run(), Finding(""))
    assert snippet_for(Own("f"), failure, "g").lines == ["print(G(3))"]
    assert snippet_for(Own("f"), failure, None).lines == ["print(f(3))"]
