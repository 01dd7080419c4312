"""Keeps a student's earlier score when this run has no mark to give."""

from __future__ import annotations

from dataclasses import replace

from branchmark.gradescope.metadata import Metadata
from branchmark.results import Results

_LOST = "This attempt does not count towards any limit."
_KEPT = "Your earlier score stands."


def to_publish(results: Results, metadata: Metadata) -> Results:
    """`results`, or the earlier score if they are unfinished, faulty or over the limit."""
    uncounted = metadata.uncounted()
    if metadata.created_at and not results.is_mark:
        uncounted.add(metadata.created_at)
    # Gradescope may drop older results, so each carries the whole list forward.
    results = replace(results, uncounted=[time.isoformat() for time in sorted(uncounted)])
    if results.is_mark:
        return results
    if metadata.created_at and not results.over_limit:
        results.notes = [*results.notes, _LOST]
    earlier = metadata.standing()
    if earlier is None or earlier.score is None or earlier.score < results.score:
        return results
    results = replace(results, kept_score=earlier.score, notes=[*results.notes, _KEPT])
    if earlier.results and any(test.cases for test in earlier.results.tests):
        results.tests, results.leaderboard = earlier.results.tests, earlier.results.leaderboard
        results.notes[-1] += " The tests shown are those of the submission that earned it."
    return results
