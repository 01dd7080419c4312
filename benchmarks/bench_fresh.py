"""Marks, names and marked lines on a labelled set. Read each name against its label for truth."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from benchmarks.labelled_set import Labelled, labelled_set
from benchmarks.measuring import Figure
from branchmark.debug.replaying import stored_subject
from branchmark.debug.report import most_basic_first
from branchmark.debug.session import open_session
from branchmark.grading import grade
from branchmark.results import TestResult
from searchlab.checking.marks import BANDS


def figures() -> Iterator[Figure]:
    totals: Counter[str] = Counter()
    for each in labelled_set():
        totals.update(_facts_of(each))
    if not totals:
        return
    yield Figure(f"of {totals['right']} right, lose a point", totals["unfair"], "", at_most=0)
    yield Figure(f"of {totals['wrong']} wrong, keep full marks", totals["missed"], "", at_most=0)
    for fact, among, least, most in [
        ("in their band", "all", 90, None),
        ("pass every visible test", "wrong", None, 15),
        ("named", "wrong", 75, None),
        ("marked at the faulty line", "marked", 90, None),
    ]:
        share = 100 * totals[fact] / max(totals[among], 1)
        yield Figure(f"{fact}: {totals[fact]} of {totals[among]}", share, "%", most, least)


def _facts_of(each: Labelled) -> list[str]:
    with each.assignment.as_submission(each.source) as path:
        results = grade(each.assignment, path, functions=[each.function])
        failed = most_basic_first(results.tests)
        line = _marked_line(each, path, failed[0]) if failed else None
    share, (least, most) = round(results.score / results.max_score, 6), BANDS[each.kind]
    titles = {mistake.slug: mistake.title for test in failed for mistake in test.named}
    is_wrong, is_seen = each.kind != "right", any(t.visibility == "visible" for t in failed)
    facts = {
        "all": True,
        "right": not is_wrong,
        "wrong": is_wrong,
        "unfair": not is_wrong and failed,
        "missed": is_wrong and not failed,
        "in their band": least <= share <= most,
        "pass every visible test": is_wrong and not is_seen,
        "named": is_wrong and titles,
        "marked": line,
        "marked at the faulty line": line in each.faulty_lines,
    }
    print(f"  {each.name}: {each.kind}, {share:.0%}. {each.fault}")
    for slug, title in titles.items():
        print(f"    {slug}: {title}")
    if line:
        print(f"    Marks line {line}, labelled {sorted(each.faulty_lines)}")
    return [fact for fact, holds in facts.items() if holds]


def _marked_line(each: Labelled, path: Path, test: TestResult) -> int | None:
    """The line that `debug` marks for this test."""
    with open_session(each.assignment, path, lambda text, style: None) as session:
        subject = stored_subject(session.plans, test)
        marked = subject and session.replayer.timeline(session.replayer.replay(subject)).marked
    return int(marked.rpartition(":")[2]) if marked else None
