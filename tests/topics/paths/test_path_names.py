"""A spoilt search gets the names of its faults from the visible tests, and no others."""

import re
from functools import cache
from pathlib import Path

import pytest
from path_slips import SLIPS
from path_styles import HEAD, SIGNATURES, STYLES
from support import sample

from branchmark.course import load_course
from branchmark.judging.diagnosis import Catalogue, probes_for
from branchmark.judging.staff_runner import LocalRunner
from branchmark.suite.dry_run import survey
from branchmark.suite.graphs import GraphJudge
from branchmark.topics.paths import river_mistakes
from searchlab.checking.base import ANSWER
from searchlab.checking.tally import tally_cases
from searchlab.harness.runs import Limits
from searchlab.topics.paths import naming
from searchlab.topics.paths.catalogue import CATALOGUE

QUICK = {"empty_list_for_no_path", "assumes_a_path", "parent_not_updated", "near_bank_checked"}


@cache
def visible_checks():
    """For each function: its assignment's catalogue, and each judge with a set of cases."""
    checks = {}
    for assignment in map(load_course().assignment, ("uninformed", "informed")):
        catalogue = Catalogue(assignment)
        for plan in survey(assignment):
            if plan.spec.suite == "visible":
                sets = checks.setdefault(plan.spec.function, (catalogue, {}))[1]
                sets.update({id(cases): (judge, cases) for judge, cases in plan.checks})
    return checks


def names_of(function, style, edits):
    """None if it passes."""
    text = STYLES[style].replace("SIGNATURE", SIGNATURES.get(function, ""))
    for old, new in zip(edits[::2], edits[1::2]):
        assert old in text
        text = text.replace(old, new)
    code = compile(HEAD + text, style, "exec")

    def load():
        exec(code, names := {})
        return {function: names["search"]}

    student = LocalRunner(load, Limits(call_seconds=0.5))
    catalogue, sets = visible_checks()[function]
    named = []
    for judge, cases in sets.values():
        failures = tally_cases(judge.check, student, cases, judge.key, size=len(cases)).failures
        for failure in [failures[ANSWER]] if ANSWER in failures else failures.values():
            named.append(catalogue.diagnose(judge, student, failure, probes_for(judge, cases)))
    return {mistake.slug for each in named for mistake in each} if named else None


@pytest.mark.parametrize(
    "function, style, slugs, edits",
    [
        pytest.param(
            *slip,
            id="-".join([*slip[:2], *sorted(slip[2])]),
            marks=() if len(slip[2]) == 1 and slip[2] <= QUICK else pytest.mark.exhaustive,
        )
        for slip in SLIPS
    ],
)
def test_a_slip_gets_its_names_and_no_other(function, style, slugs, edits):
    assert names_of(function, style, edits) == (slugs or None)


def test_a_stale_entry_that_looks_like_a_reopening_is_not_blamed_on_the_heap():
    """The dearer of H's two entries comes up just after E has shown a cheaper route to H."""
    edges = "S B 9, S H 26, S H 24, B E 4, H Q 17, E H 4, B L 17, S G 114"
    case = {
        "edges": [[tail, head, int(cost)] for tail, head, cost in map(str.split, edges.split(","))],
        "start": "S",
        "goals": ["G"],
        "h": {"S": 10, "B": 1, "E": 6, "Q": 4, "H": 2, "L": 7},
        "ordinary": True,
        "arguments": [3],
    }
    catalogue = visible_checks()["weighted_astar_search"][0]
    judge = GraphJudge("weighted_astar_search", "weighted A*")
    student = LocalRunner(sample(catalogue.assignment, "stale_entry").load, Limits())
    failures = tally_cases(judge.check, student, [case], judge.key).failures
    assert failures
    for failure in failures.values():
        named = catalogue.diagnose(judge, student, failure, probes_for(judge, [case]))
        assert {mistake.slug for mistake in named} <= {"stale_entry"}


def test_each_name_in_the_catalogue_is_one_that_the_code_can_give():
    files = [*Path(naming.__file__).parent.glob("*.py"), Path(river_mistakes.__file__)]
    words = {word for f in files for word in re.findall(r'"(\w+)"', f.read_text(encoding="utf-8"))}
    assert set(CATALOGUE) <= words
