"""What must hold for every assignment."""

import ast
import re
import shutil
import sys
import zipfile
from contextlib import contextmanager

import pytest
from support import ASSIGNMENT_IDS, run_check, unpack_kit

from branchmark.audit import Trial, run_trial, trials_of
from branchmark.build.generated import stale_files
from branchmark.course import load_course, samples_of
from branchmark.debug.replaying import Replayer, correct_timeline, stored_subject
from branchmark.debug.report import most_basic_first
from branchmark.grading import grade
from branchmark.intake import open_submission
from branchmark.results import read_results
from branchmark.sandbox import open_student
from branchmark.suite.dry_run import survey
from searchlab.viewer.page import render

every_assignment = pytest.mark.parametrize(
    "assignment", load_course().assignments(), ids=ASSIGNMENT_IDS
)


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def outside_standard_library(path):
    return {name for name in imported_by(path) if name.split(".")[0] not in sys.stdlib_module_names}


@contextmanager
def replayer_of(assignment, path):
    with (
        open_submission(path, assignment.filename) as submission,
        open_student(assignment, submission) as student,
    ):
        yield Replayer(assignment, student)


@every_assignment
def test_the_stub_and_the_handout_are_up_to_date(assignment):
    assert stale_files(assignment, survey(assignment)) == []


@every_assignment
def test_content_imports_only_what_it_may(assignment):
    for path in (assignment.reference, assignment.template):
        packages = {name.split(".")[0] for name in outside_standard_library(path)}
        assert packages <= {*assignment.given_modules(), *assignment.settings.requires}
    for path in assignment.suites().values():
        own = [module.stem for module in assignment.folder.glob("*.py")]
        allowed = ("branchmark.suite", "pytest", "hypothesis", *own, *assignment.given_modules())
        assert [n for n in outside_standard_library(path) if not n.startswith(allowed)] == []


@pytest.mark.parametrize(
    "stride",
    [
        pytest.param(32, id="some", marks=pytest.mark.slow),
        pytest.param(1, id="all", marks=pytest.mark.exhaustive),
    ],
)
@every_assignment
def test_the_audit_finds_no_fault_and_mistakes_replay(assignment, stride, tmp_path):
    reference, stub, *samples = trials_of(assignment)
    outcomes = list(map(run_trial, [reference, stub, *samples[::-stride]]))
    assert {outcome.trial.name: outcome.fault for outcome in outcomes if outcome.fault} == {}

    # Grading is the costly part, so the audit's own results are the ones replayed.
    plans, subjects, drawn, has_line = survey(assignment), {}, set(), []
    for outcome in (outcome for outcome in outcomes if outcome.trial.kind == "mistake"):
        name, path = outcome.trial.name, tmp_path / assignment.filename
        outcome.results.write(tmp_path / "results.json")
        failure = most_basic_first(read_results(tmp_path / "results.json").tests)[0]
        subject = subjects[name] = stored_subject(plans, failure)
        assert subject, f"{name} stored no case"
        path.write_text(outcome.trial.source, encoding="utf-8")
        with replayer_of(assignment, path) as replayer:
            replay = replayer.replay(subject)
            assert replay.finding, f"{name} passed its stored failure"
            if failure.judge not in drawn:
                drawn.add(failure.judge)
                own, correct = replayer.timeline(replay), correct_timeline(assignment, subject)
                # A race against a clock, or a sweep of every state, cannot be followed to a line.
                has_line.append(own.moments[own.wrong].where.startswith(path.name))
                assert has_line[-1] or not own.run.steps, name
                assert '"passed":false' in render(
                    name, "", {"own": own, "correct": correct}, tmp_path
                )
    assert any(has_line)
    with replayer_of(assignment, assignment.reference) as replayer:
        assert [name for name in subjects if replayer.replay(subjects[name], False).finding] == []


@pytest.mark.parametrize(
    "id",
    [pytest.param(id, marks=[pytest.mark.exhaustive] * (id != "chance")) for id in ASSIGNMENT_IDS],
)
def test_the_kit_agrees_with_the_hosted_tests_and_holds_no_secret(course, id, tmp_path):
    assignment = course.assignment(id)
    kit = unpack_kit(assignment, tmp_path)
    names = zipfile.ZipFile(tmp_path / "zips" / f"{assignment.id}-student.zip").namelist()
    assert not [n for n in names if any(w in n for w in ("hidden", "samples", "branchmark"))]
    assert (kit / assignment.filename).read_bytes() == assignment.template.read_bytes()
    assert run_check(kit).returncode == 1

    (kit / assignment.filename).write_bytes(assignment.reference.read_bytes())
    local = run_check(kit)
    assert (local.returncode, local.stderr) == (0, ""), local.stdout

    mistakes = [sample for sample in samples_of(assignment) if sample.slug]
    for sample in mistakes[:: max(1, len(mistakes) // 2)]:
        path = sample.write(kit)
        hosted = grade(assignment, path, functions=sample.functions())
        local = run_check(kit, *sample.functions()).stdout
        for test in (test for test in hosted.tests if test.visibility == "visible"):
            assert f"{'pass' if test.passed else 'FAIL'}  {test.number}  " in local, sample.name
            # A kit has no judge, so it may name less.
            told = [part for part in test.output.split("\n\n") if not part.startswith("Mistake: ")]
            rows = "\n".join(told).split("\n")
            assert test.passed or all(row in local for row in rows), sample.name
        titles = {mistake.title for test in hosted.tests for mistake in test.named}
        assert set(re.findall(r"Mistake: (.*)", local)) <= titles, sample.name

    shown = run_check(kit, "--show", *sample.functions())
    assert (shown.returncode, shown.stderr) == (0, "") and (kit / "search.html").is_file()


def test_the_audit_can_fail(adversarial):
    right = adversarial.reference.read_text()
    wrong = right + "\nalphabeta = minimax\n"

    def fault(kind, source, slug=None):
        return run_trial(Trial(adversarial, kind, "", source, ["alphabeta"], slug)).fault

    assert fault("correct", wrong) == "false rejection"
    assert fault("mistake", right, "never_cuts") == "false acceptance"
    assert fault("stub", wrong) == "false acceptance"
    assert fault("mistake", wrong, "shared_window") == "wrong name"
    assert fault("mistake", right + "\nalphabeta = lambda *_: 1 / 0\n", "x") == "not named"


def correct_samples():
    for assignment in load_course().assignments():
        correct = [sample for sample in samples_of(assignment) if not sample.slug]
        for sample in correct:
            # The judges of heuristics lean on the reference most.
            is_quick = assignment.id == "heuristics" and sample is correct[0]
            mark = pytest.mark.slow if is_quick else pytest.mark.exhaustive
            yield pytest.param(sample, id=f"{assignment.id}-{sample.name}", marks=mark)


@pytest.mark.parametrize("sample", list(correct_samples()))
def test_any_correct_solution_can_be_the_reference(sample, tmp_path):
    bundled = sample.assignment
    shutil.copytree(bundled.folder, tmp_path / "assignments" / bundled.id)
    (tmp_path / "reference").mkdir()
    sample.write(tmp_path / "reference")
    own = load_course(tmp_path).assignment(bundled.id)
    results = grade(own, bundled.reference, functions=sample.functions())
    assert results.grader_fault is None
    assert results.tests and [test.output for test in results.tests if not test.passed] == []
