"""Finds what a search ranks its states by, from its order on a tree where each ranking differs."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from math import inf
from typing import NamedTuple, TypeAlias

from searchlab.checking.naming import only
from searchlab.topics.paths.naming.inquiry import Inquiry, Seen

# It has no goal, so every state is expanded. The estimates are consistent.
TREE = (
    "S>K 31, S>C 12, S>P 47, S>F 20, K>A 9, K>N 38, C>R 44, C>H 17, P>D 6, P>M 25, F>T 29, F>B 52,"
    " H>Q 14, H>E 35, A>L 22, T>J 4, R>I 11"
)
_HS = (14, 56, 4, 40, 26, 2, 18, 46, 36, 10, 16, 30, 34, 72, 6, 60, 8)
ESTIMATES = dict(zip("KCPFANRHDMTBQELJI", _HS))
# Costs and estimates rise together, so any sound priority takes these cheapest first.
_FAN = dict(zip("EBJHAMDKCLFI", (5, 2, 9, 7, 1, 12, 4, 10, 3, 11, 6, 8)))
_FAR = 20_000
TINY = 2**-14


class Node(NamedTuple):
    name: str
    depth: int = 0
    step: float = 0
    g: float = 0
    h: float = 0
    parent_h: float = 0
    parent_step: float = 0
    # Sums over the states before it on its path.
    earlier_h: float = 0
    earlier_g: float = 0
    # The cost of the actions that were listed before each of those on its path.
    siblings: float = 0


Ranking: TypeAlias = Callable[[Node], float]


def _choices(seen: Seen) -> Iterator[tuple[list[Node], list[list[Node]]]]:
    """The path to each state that was expanded, with the paths to those that were waiting."""
    waiting = {"S": [Node("S")]}
    for name in seen.order:
        path = waiting.pop(name)
        yield path, list(waiting.values())
        last, passed = path[-1], path[-1].siblings
        for _, head, cost in seen.graph.successors(name):
            sums = last.earlier_h + last.h, last.earlier_g + last.g, passed
            node = Node(
                head,
                last.depth + 1,
                cost,
                last.g + cost,
                seen.graph.h(head),
                last.h,
                last.step,
                *sums,
            )
            waiting[head], passed = [*path, node], passed + cost


def _is_whole(seen: Seen) -> bool:
    """Whether it expanded every state, and each after its parent."""
    is_all = len(seen.order) == len(seen.graph.states())
    return is_all and all(seen.takes(tail, head) for tail, head, _ in seen.graph.case["edges"])


def fits(seen: Seen, ranking: Ranking, in_rounds: bool = False) -> bool:
    """Whether it always took a lowest state. A round lets a state in once all its path fits."""

    def rank(path: list[Node]) -> float:
        return max(map(ranking, path[1:] or path)) if in_rounds else ranking(path[-1])

    return _is_whole(seen) and all(
        rank(taken) <= rank(other) for taken, others in _choices(seen) for other in others
    )


def _right(inquiry: Inquiry) -> Ranking:
    w = inquiry.weight
    by_order: dict[str | None, Ranking] = {
        "": lambda n: -n.depth,
        "depth": lambda n: n.depth,
        "g": lambda n: n.g,
        "h": lambda n: n.h,
    }
    return by_order.get(inquiry.order, lambda n: n.g + w * n.h)


def _mistaken(inquiry: Inquiry) -> Iterator[tuple[str, Ranking]]:
    order, right = inquiry.order, _right(inquiry)
    if order in ("", "depth"):
        yield "wrong_frontier", lambda n: -right(n)
        yield "orders_by_cost", lambda n: n.g
        return
    if not inquiry.deepens:
        yield "highest_first", lambda n: -right(n)
        yield "orders_by_state", lambda n: ord(n.name)
        yield "ignores_priority", lambda n: -n.depth
        yield "counts_actions" if order == "g" else "ignores_priority", lambda n: n.depth
    if order != "g":
        yield "ignores_heuristic", lambda n: n.g
        yield "ignores_heuristic", lambda n: n.step
    if order == "h":
        yield "greedy_counts_cost", lambda n: n.g + n.h
        yield "greedy_counts_last_cost", lambda n: n.step + n.h
        yield "heuristic_of_parent", lambda n: n.parent_h
        yield "estimates_added_up", lambda n: n.earlier_h + n.h
        return
    w = inquiry.weight * (order != "g")
    yield "last_edge_priority", lambda n: n.step + w * n.h
    yield "stores_last_cost", lambda n: n.parent_step + n.step + w * n.h
    yield "last_cost_left_out", lambda n: n.g - n.step + w * n.h
    yield "cost_counted_twice", lambda n: n.g + n.step + w * n.h
    yield "cost_counted_twice", lambda n: n.g + n.earlier_g + w * n.h
    yield "siblings_costs_added", lambda n: n.g + n.siblings + w * n.h
    if w:
        yield "orders_by_h", lambda n: n.h
        yield "counts_actions", lambda n: n.depth + w * n.h
        yield "heuristic_of_parent", lambda n: n.g + w * n.parent_h
        yield "h_added_into_g", lambda n: n.g + w * (n.earlier_h + n.h)
        yield "heuristic_subtracted", lambda n: n.g - w * n.h
    if inquiry.is_weighted:
        yield "h_added_into_g", lambda n: n.g + n.earlier_h + w * n.h
        yield "ignores_weight", lambda n: n.g + n.h
        yield "weight_on_g", lambda n: w * n.g + n.h


def _ranks_by(inquiry: Inquiry, ranking: Ranking, scale: float = 1) -> bool:
    # Where h is added to g, the tree is also tried with dearer actions, so that h hides nothing.
    for dearer in (1, 8) if inquiry.order == "f" else (1,):
        estimates = {name: h / dearer for name, h in ESTIMATES.items()}
        tree = inquiry.probe(TREE, estimates, scale=scale * dearer)
        if not fits(tree, ranking, inquiry.deepens):
            return False
    return True


def ranks_rightly(inquiry: Inquiry, scale: float = 1) -> bool:
    return _ranks_by(inquiry, _right(inquiry), scale)


def ranks_by_cost(inquiry: Inquiry) -> bool:
    """With no estimates, where a fault in the use of h does not show."""
    return fits(inquiry.probe(TREE), lambda n: n.g)


def wrong_ranking(inquiry: Inquiry) -> str | None:
    if ranks_rightly(inquiry):
        return None
    fitting = [each for each in _mistaken(inquiry) if _ranks_by(inquiry, each[1])]
    # The dearest state is always among the newest, so that order fits a stack too.
    if "highest_first" in dict(fitting):
        return "highest_first"
    if len(fitting) > 1:
        # Beside small estimates, a small term such as the depth decides.
        tree = inquiry.probe(TREE, {name: h / 64 for name, h in ESTIMATES.items()})
        fitting = [each for each in fitting if fits(tree, each[1], inquiry.deepens)]
    return only(slug for slug, _ in fitting)


def wrong_order(inquiry: Inquiry) -> str | None:
    """For a search with a frontier."""
    if inquiry.order in ("", "depth"):
        return wrong_ranking(inquiry)
    if slug := wrong_ranking(inquiry) or _wrong_scale(inquiry):
        return slug
    if not ranks_rightly(inquiry):
        edges = ", ".join(f"S>{name} {cost}" for name, cost in _FAN.items())
        fan = inquiry.probe(edges, {name: 3 * cost for name, cost in _FAN.items()})
        is_sorted = fits(fan, lambda n: n.g) or fits(fan, lambda n: -n.g)
        return "queue_out_of_order" if _is_whole(fan) and not is_sorted else None
    if inquiry.has_fractions and not ranks_rightly(inquiry, scale=TINY):
        return "rounds_priority" if inquiry.check.informed else "rounds_costs"
    return None


def _wrong_scale(inquiry: Inquiry) -> str | None:
    """Whether the order is that of g + k * h, for some other k than the weight."""
    if inquiry.order != "f" or not any(inquiry.case.get("h", {}).values()):
        return None
    level = int(inquiry.weight * _FAR)
    ladder = inquiry.probe(f"S>A 1, S>B {level}, S>C {level + 2}", {"A": _FAR})
    tree = inquiry.probe(TREE, ESTIMATES)
    if not _is_whole(tree):
        return None
    least, most = 0.0, inf
    for seen in filter(_is_whole, (tree, ladder)):
        for (*_, taken), others in _choices(seen):
            for *_, other in others:
                saved, risked = other.g - taken.g, taken.h - other.h
                if risked > 0:
                    most = min(most, saved / risked)
                elif risked < 0:
                    least = max(least, saved / risked)
                elif saved < 0:
                    return None
    if least > most or least <= inquiry.weight <= most:
        return None
    if inquiry.is_weighted and _rounds_weight(inquiry, least, most):
        return "weight_rounded"
    return "inflates_h" if least > inquiry.weight else "deflates_h"


def _rounds_weight(inquiry: Inquiry, least: float, most: float) -> bool:
    whole = inquiry.probe(TREE, ESTIMATES, arguments=[3])
    return any(least <= k <= most for k in (2, 3)) and fits(whole, lambda n: n.g + 3 * n.h)
