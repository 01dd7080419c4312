"""Names why a search expands a state again, or goes on when it could stop."""

from __future__ import annotations

from searchlab.topics.paths.naming.inquiry import LINE, Inquiry

_RISING = {"A": 1, "B": 2, "C": 3}


def why_again(inquiry: Inquiry) -> str | None:
    """For a search that may expand each state once."""
    if slug := asks_twice(inquiry) or goes_round(inquiry):
        return slug
    if inquiry.probe(LINE).repeats:
        return None
    # Under any order, one of the two ways has A expanded before the route through C is found.
    h = _RISING if inquiry.order in ("h", "beam") else None
    forgets = any(seen.repeats for seen in inquiry.both_ways("S>A 1, S>B 2, B>C 1, C>A 1", h))
    if forgets and (inquiry.order != "" or inquiry.probe("S>A, S>B, A>C, B>C").repeats):
        return "remembers_only_the_path"
    if inquiry.order in ("", "depth"):
        return "expands_twice" if inquiry.probe("S>A, S>B, A>B, B>A").repeats else None
    if inquiry.order == "beam":
        return None
    is_greedy = inquiry.order == "h"
    # Greedy search may re-open a state for a cheaper route, so its second one is dearer.
    if inquiry.probe("S>A 1, S>B 3, A>B 5" if is_greedy else "S>A 1, S>B 3, A>B 1", h).repeats:
        return "stale_entry"
    ties = ("S>A 1, S>B 2, A>B 1", "S>A 1, A>B 0, B>A 0")
    return "equal_route_requeued" if any(inquiry.probe(e, h).repeats for e in ties) else None


def asks_twice(inquiry: Inquiry) -> str | None:
    names = inquiry.probe(LINE).names
    is_doubled = any(one == other != "S" for one, other in zip(names, names[1:]))
    return "successors_asked_twice" if is_doubled else None


def goes_round(inquiry: Inquiry) -> str | None:
    """For a search that must notice a cycle."""
    if inquiry.probe("S>A, A>B, B>C, C>A").is_endless:
        if inquiry.probe("S>A, A>B, B>C").is_endless:
            return None
        is_blind = (
            inquiry.probe("S>A, A>A").is_endless and inquiry.probe("S>A, A>B, B>A").is_endless
        )
        return "no_visited_set" if is_blind else "forgets_older_states"
    if inquiry.failed.names.count(inquiry.graph.start()) < 2:
        return None
    is_start_only = not inquiry.probe("S>A, A>B, B>A").repeats
    return "start_not_marked" if is_start_only and inquiry.probe("S>A, A>S").repeats else None


def goes_past_the_goal(inquiry: Inquiry) -> bool:
    """Each branch has a goal at its head, and a long, dear tail."""
    if not inquiry.failed.met_a_goal:
        return False
    edges = "S>A, S>B, A>G, B>Z, A>C 9, B>D 9, C>E 9, D>F 9"
    seen = inquiry.both_ways(edges, dict.fromkeys("CDEF", 9))
    return all(each.route and {"E", "F"} <= set(each.order) for each in seen)
