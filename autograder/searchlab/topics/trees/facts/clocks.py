"""What a search does when its clock runs out."""

from __future__ import annotations

from searchlab.checking.naming import Evidence
from searchlab.games.tree import Tree, rated
from searchlab.harness.runs import Cause
from searchlab.topics.trees.facts.planting import pair_of, run_planted

# Each is far more than depth 3 takes, and together they run out all over a later search.
_CLOCKS = range(80, 104, 3)
_BY_CAUSE = {Cause.NODES: "runs_past_the_clock", Cause.EXCEPTION: "crashes_when_time_is_up"}


def _settled_game() -> Tree:
    """Every depth from 3 on gives the same value, but one line goes on, so there is always more."""
    endless: Tree = 0
    for _ in range(20):
        endless = [endless]
    good = rated(-3, [rated(-1, [6, 7]), rated(4, [2, 8])])
    return [rated(1, [rated(2, [5, 3]), rated(-4, [8, 9])]), good, endless, rated(2, [4, 1])]


def clock_fact(evidence: Evidence) -> str | None:
    case, run = evidence.case, evidence.run
    if "clock" not in case or len(run.steps) < case["clock"]:
        return None
    if run.fault:
        return _BY_CAUSE.get(run.fault.cause)
    values = []
    for clock in _CLOCKS:
        timed = run_planted(evidence, _settled_game(), clock=clock)
        if timed.fault:
            return None
        values.append(repr(pair_of(timed)[0]).removesuffix(".0"))
    return "uses_interrupted_search" if any(value != values[0] for value in values) else None
