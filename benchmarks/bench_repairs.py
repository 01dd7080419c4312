"""Repairs of the searches with one slip in a labelled set. Each find is graded again."""

from __future__ import annotations

import statistics
import time
from collections.abc import Iterator

from benchmarks.labelled_set import labelled_set
from benchmarks.measuring import Figure
from branchmark.grading import grade
from branchmark.repair.finding import find_repair

SECONDS = 30
_OF_SEARCHES = ("uninformed", "informed", "adversarial", "lookahead", "chance")
_OTHER_SEARCHES = ("solve", "quiescence", "minimax_guess")


def figures() -> Iterator[Figure]:
    tried, at_the_fault, failing, times = 0, 0, 0, []
    for each in labelled_set():
        assignment, function = each.assignment, each.function
        # A name with a capital is a game's or a problem's class.
        is_search = assignment.id in _OF_SEARCHES and function.islower()
        if not each.is_one_slip or not (is_search or function in _OTHER_SEARCHES):
            continue
        tried, started = tried + 1, time.perf_counter()
        with assignment.as_submission(each.source) as path:
            outcome = find_repair(assignment, path, function, seconds=SECONDS)
        seconds, repair = time.perf_counter() - started, outcome.repair
        print(f"  {each.name}, {seconds:.1f} s: {repair.label if repair else outcome.reason}")
        if repair:
            times.append(seconds)
            at_the_fault += bool(each.faulty_lines.intersection(repair.lines))
            with assignment.as_submission(repair.after) as path:
                results = grade(assignment, path, functions=[function])
            failing += results.score < results.max_score
    if tried:
        yield Figure(f"repaired: {len(times)} of {tried}", 100 * len(times) / tried, "%", None, 60)
    if times:
        yield Figure("median time of those", statistics.median(times), "s", at_most=10)
        yield Figure("repairs that change a line labelled faulty", at_the_fault, "")
        yield Figure("repairs that fail the suite", failing, "", at_most=0)
