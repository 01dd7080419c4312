"""What a failed run of a game search proves, with a few probes and no solver."""

from __future__ import annotations

from searchlab.checking.naming import Evidence, can_be_matched
from searchlab.topics.trees.facts.clocks import clock_fact
from searchlab.topics.trees.facts.corners import oddity_fact, root_fact
from searchlab.topics.trees.facts.crashes import crash_fact
from searchlab.topics.trees.facts.forms import form_fact


def fact_of(evidence: Evidence) -> str | None:
    """What triggers a failure says more than the way in which it shows, so that comes first."""
    if evidence.finding.mistake or not can_be_matched(evidence.run):
        return evidence.finding.mistake
    facts = (oddity_fact, root_fact, clock_fact, crash_fact, form_fact)
    return next(filter(None, (fact(evidence) for fact in facts)), None)
