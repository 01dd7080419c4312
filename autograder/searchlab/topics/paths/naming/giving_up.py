"""Names what made a search give up while there was a path."""

from __future__ import annotations

from searchlab.topics.paths.likeness import Trace
from searchlab.topics.paths.naming.inquiry import Inquiry
from searchlab.topics.paths.naming.rounds import wrong_choice_of_bound

_FORKS = "S>A, S>B, S>C, A>D, A>E, B>F, B>H, C>I, C>J"
_MEETINGS = {"S>A, A>B, B>{}, B>C 2, C>G": "A", "S>A, S>B, A>{}, B>D, A>D, D>C 5, C>G": "B"}


def why_it_gave_up(inquiry: Inquiry) -> str | None:
    failed = inquiry.failed
    stopped_short = failed.gave_up and inquiry.chose_wrongly
    if not (inquiry.is_lost or stopped_short or failed.crashed) or inquiry.order == "beam":
        return None
    forks = inquiry.probe(_FORKS)
    if len(forks.order) < len(forks.graph.states()):
        if inquiry.deepens and len(forks.order) > 3:
            return None
        is_walk = Trace(forks.graph, forks.order, {}).is_walk()
        if is_walk and len(forks.order) == 3:
            return "never_backs_up"
        return None if inquiry.deepens else "successors_dropped"
    if inquiry.deepens and not all(inquiry.routes("S>A, A>B, B>C, C>D, D>G, S>E")):
        return (
            inquiry.check.informed and wrong_choice_of_bound(inquiry)
        ) or "dead_end_hides_cutoff"
    if not inquiry.has_merges:
        return None
    # Each graph is also tried with its second route led to a new state.
    for edges, met in _MEETINGS.items():
        known, new = (inquiry.both_ways(edges.format(name)) for name in (met, "N"))
        if any(seen.gave_up for seen in known) and all(seen.route for seen in new):
            return "known_state_ends_search"
    return None
