"""Names what a search with a frontier does wrong when it comes to a state by a second route."""

from __future__ import annotations

from collections.abc import Iterator

from searchlab.topics.paths.naming.answers import mixes_routes
from searchlab.topics.paths.naming.inquiry import Inquiry
from searchlab.topics.paths.naming.orders import ranks_by_cost, ranks_rightly

# B is queued at 9 and then reached at 2, so it and D come before C.
_CHEAPER = "S>A 1, S>B 9, S>C 5, S>E 7, A>B 1, B>D 1, D>G 30"
# In the second, the dearer route's last action is the cheaper one.
_DEARER = ("S>A 1, S>B 2, A>B 5, B>G 9", "S>A 3, S>B 4, A>B 2, B>G 9")


def mishandled_routes(inquiry: Inquiry, is_in_order: bool) -> Iterator[str | None]:
    if inquiry.order == "depth" and is_in_order and inquiry.is_dear:
        yield "worse_route_overwrites" if "SABG" in inquiry.routes("S>A, S>B, A>B, B>G") else None
    if inquiry.order not in ("g", "f") or not ranks_by_cost(inquiry):
        return
    seen = inquiry.both_ways("S>A 1, A>G 1, S>Z 9")
    is_hasty = all(each.order == ["S"] and each.route == "SZ" for each in seen)
    if is_hasty and _ended_beside_a_goal(inquiry):
        yield "stops_at_generation"
    if not inquiry.has_merges:
        return
    slug = _wrong_update(inquiry)
    if (
        slug
        or is_hasty
        or not is_in_order
        or not ranks_rightly(inquiry)
        or inquiry.order == "f"
        and (slug := _wrong_with_estimates(inquiry))
    ):
        yield slug
    elif _is_out_of_order_after_a_saving(inquiry):
        yield "broken_heap"


def _ended_beside_a_goal(inquiry: Inquiry) -> bool:
    """Whether the failure is in how it ended, just after it had generated a goal."""
    graph, last = inquiry.graph, inquiry.failed.names[-1:]
    is_at_the_end = inquiry.evidence.finding.step == len(inquiry.evidence.run.steps)
    is_beside = any(graph.goals.intersection(graph.children(name)) for name in last)
    return is_beside and (is_at_the_end or inquiry.is_dear)


def _wrong_update(inquiry: Inquiry) -> str | None:
    cheaper = inquiry.probe(_CHEAPER)
    overwrites = any("SABG" in inquiry.routes(edges) for edges in _DEARER)
    has_moved_up = cheaper.takes("B", "C")
    if cheaper.route == "SBDG":
        if has_moved_up:
            return "parent_not_updated" if inquiry.is_dear else None
        return "prefers_dearer_route" if overwrites else "keeps_first_route"
    if overwrites:
        return "worse_route_overwrites"
    if cheaper.route != "SABDG":
        return "action_and_parent_disagree" if inquiry.is_dear and mixes_routes(inquiry) else None
    if not has_moved_up:
        return "broken_heap"
    return None if cheaper.takes("D", "C") else "cost_not_updated"


def _wrong_with_estimates(inquiry: Inquiry) -> str | None:
    """The same choices as without estimates, but that B's h is more than the routes differ by."""
    estimates = {"A": 8, "B": 8}
    takes_dearer = "SABG" in inquiry.routes("S>A 1, S>B 2, A>B 2, B>G 9", estimates)
    if takes_dearer or "SBG" in inquiry.routes("S>A 1, S>B 4, A>B 1, B>G 9", estimates):
        return "compares_g_with_f"
    # B's new priority lies just between those of C and D.
    level = int(inquiry.weight * 10) + 2
    edges = f"S>A 1, S>B 9, A>B 1, S>C {level - 1}, S>D {level + 1}"
    return "other_priority_on_update" if inquiry.probe(edges, {"B": 10}).takes("B", "C") else None


def _is_out_of_order_after_a_saving(inquiry: Inquiry) -> bool:
    """Whether a waiting state was reached more cheaply before the first state was taken wrongly."""
    step, graph = inquiry.evidence.finding.step, inquiry.graph
    if inquiry.repeated or step is None or step == len(inquiry.evidence.run.steps):
        return False
    before = inquiry.failed.names[:step]
    if len(set(before)) < len(before):  # What looks like a saving may be a stale entry's turn.
        return False
    costs: dict[str, float] = {graph.start(): 0}
    has_saved = False
    for name in before:
        for _, head, cost in graph.successors(name) if name in costs else ():
            has_saved |= costs[name] + cost < costs.get(head, 0)
            costs[head] = min(costs[name] + cost, costs.get(head, costs[name] + cost))
    return has_saved and "on the frontier" in inquiry.evidence.finding.why
