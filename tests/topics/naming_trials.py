"""Makes slips in working code, and gives the names that the visible tests then find, in process."""

import textwrap
from functools import cache
from unittest import mock

import pytest

from branchmark.course import load_course
from branchmark.judging.examiner import Examiner
from branchmark.judging.staff_runner import LocalRunner
from branchmark.suite.dry_run import survey
from searchlab.checking.naming import Evidence


@cache
def _surveyed(id):
    assignment = load_course().assignment(id)
    return assignment, survey(assignment)


def names_for(id, function, code):
    """A kit lacks the judge's models, and may then say less, but nothing else."""
    names = _names(id, function, code)
    with mock.patch.object(Evidence, "modelled", return_value=[]):
        assert _names(id, function, code) <= names
    return names


def _names(id, function, code):
    """`code` follows the reference. It must fail a test, even if it is to get no name."""
    assignment, plans = _surveyed(id)
    source = f"{assignment.reference.read_text(encoding='utf-8')}\n\n{code}"
    student = LocalRunner(
        lambda: assignment.load(source, assignment.reference), assignment.settings.limits
    )
    examiner = Examiner(assignment, student, "names")
    verdicts = [
        examiner.verdict(judge, cases, plan.spec.aspect, shrinks=False)
        for plan in plans
        if (plan.spec.function, plan.spec.suite) == (function, "visible")
        for judge, cases in plan.checks
    ]
    assert any(verdicts)
    return {mistake.slug for verdict in verdicts if verdict for mistake in verdict.named}


def slips_in(function, code, *slips):
    """A slip is its names, and then pairs of old and new text. Only the first is a quick test."""
    for place, (names, *edits) in enumerate(slips):
        changed = textwrap.dedent(code)
        for old, new in zip(edits[::2], edits[1::2]):
            assert old in changed, old
            changed = changed.replace(old, new)
        marks = [pytest.mark.exhaustive] * (place > 0)
        id = f"{function}-{place}-{names.replace(' ', '+') or 'unnamed'}"
        yield pytest.param(function, changed, set(names.split()), id=id, marks=marks)
