"""Names the mistakes of a search that tries every path, by which of several paths it returns."""

from __future__ import annotations

from collections.abc import Iterator

from searchlab.topics.paths.naming.inquiry import Inquiry
from searchlab.topics.paths.naming.orders import ESTIMATES, TINY, TREE, fits
from searchlab.topics.paths.naming.repeats import asks_twice, goes_round

# Six paths that share no state. C's is the cheapest, and each of the rest wins by some mistake.
_PATHS = (
    "S>A 1, A>H 30, H>G 30, S>B 1, B>I 70, I>V 70, S>C 1, C>J 9, J>W 9,"
    " S>D 1, D>X 50, S>E 1, E>K 40, K>Y 2, S>F 1, F>L 35, L>Z 35"
)
_WINNERS = {"B": "keeps_dearest_path", "D": "counts_actions", "E": "last_edge_priority"}
# The worse of two routes to a state may be tried first. `{}` is that state, or else a twin of it.
_MEETINGS = (
    "S>A 1, A>{} 3, S>B 2, B>C 2, C>G 2, N>M 2, M>Z 2",
    "S>A 1, A>D 1, D>{} 3, S>E 1, E>B 2, B>C 2, C>G 2, N>M 2, M>Z 2",
)


def names(inquiry: Inquiry) -> Iterator[str | None]:
    if inquiry.repeated and not inquiry.is_dear:
        yield asks_twice(inquiry) or goes_round(inquiry)
        return
    winner = _wrong_winner(inquiry) if inquiry.chose_wrongly else None
    yield winner
    tree = inquiry.probe(TREE, ESTIMATES)
    if inquiry.chose_wrongly and (fits(tree, lambda n: n.depth) or fits(tree, lambda n: n.g)):
        yield "not_depth_first"
    elif not winner and never_unmarks(inquiry):
        yield "never_unmarks"


def _wrong_winner(inquiry: Inquiry) -> str | None:
    seen = inquiry.both_ways(_PATHS)
    winners = {each.route[1:2] for each in seen}
    if winners == {"C"}:
        beside = "S>A 1, A>G 9, S>D {}, S>B 1, B>Z 1"
        if inquiry.routes(beside.format(0.5)) == {"SBZ"} != inquiry.routes(beside.format(50)):
            return "siblings_costs_added"
        if inquiry.has_fractions and inquiry.routes(_PATHS, scale=TINY) != {"SCJW"}:
            return "rounds_costs"
        return None
    if len(winners) == 1:
        return _WINNERS.get(winners.pop())
    tried = [([name for name in each.order if name in "ABCDEF"], each.route[1:2]) for each in seen]
    if all(order[:1] == [winner] for order, winner in tried):
        return "first_path_wins"
    return "last_path_wins" if all(order[-1:] == [winner] for order, winner in tried) else None


def never_unmarks(inquiry: Inquiry) -> bool:
    """Whether a path is missed only because a worse one has been through one of its states."""
    if not inquiry.has_merges:
        return False
    for edges in (*_MEETINGS, "S>A 1, A>D 1, D>{} 9, S>B 2, B>G 2"):
        met, twin = ("G", "Z") if "N" not in edges else ("B", "N")
        apart = inquiry.routes(edges.format(twin))
        if len(apart) == 1 and all(apart) and inquiry.routes(edges.format(met)) != apart:
            return True
    return False
