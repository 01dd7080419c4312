"""Names the mistakes of a search in rounds: iterative deepening and IDA*."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from searchlab.topics.paths.naming.backtracking import never_unmarks
from searchlab.topics.paths.naming.inquiry import Inquiry, Seen
from searchlab.topics.paths.naming.orders import TINY, wrong_ranking
from searchlab.topics.paths.naming.repeats import asks_twice

_LONG = "S>A, A>B, B>C, C>D, D>E, E>F, F>H, H>G"


def _depths(seen: Seen) -> list[int]:
    """How many states each round expanded."""
    return [len(set(names)) for names in seen.rounds]


def _skips(seen: Seen) -> bool:
    return any(after > before + 1 for before, after in pairwise([1, *_depths(seen)]))


def has_fixed_step(inquiry: Inquiry) -> bool:
    """Whether it needs more rounds when every action costs more."""
    if not (inquiry.deepens and inquiry.check.informed):
        return False
    cheap, dear = (len(inquiry.probe(_LONG, scale=scale).rounds) for scale in (1, 8))
    return dear > max(2 * cheap, 12)


def names(inquiry: Inquiry) -> Iterator[str | None]:
    line = inquiry.probe(_LONG)
    ranking = wrong_ranking(inquiry) if inquiry.check.informed else None
    if len(line.rounds) == 1 and line.route and ranking != "last_edge_priority":
        yield "never_deepens"
        return
    if not line.route:
        yield "depth_limit_capped" if line.gave_up and inquiry.is_lost else None
        return
    if inquiry.repeated and (slug := asks_twice(inquiry)):
        yield slug
        return
    slug = ranking or (_wrong_bound(inquiry) if inquiry.check.informed else _wrong_limit(line))
    yield slug
    is_wrong = inquiry.is_dear or inquiry.is_lost or inquiry.chose_wrongly
    if inquiry.check.informed and is_wrong and _accepts_any_goal(inquiry):
        yield "goal_before_bound"
    elif is_wrong and never_unmarks(inquiry):
        yield "never_unmarks"
    elif not slug and is_wrong and _goes_on(inquiry):
        yield "searches_on_past_goal"


def _wrong_limit(line: Seen) -> str | None:
    depths = _depths(line)
    if any(after > before + 1 for before, after in pairwise(depths)):
        return "limit_skips_depths"
    if depths and depths[0] > 2:
        return "first_limit_too_deep"
    return "round_repeated" if len(depths) > len(set(depths)) + 3 else None


def _wrong_bound(inquiry: Inquiry) -> str | None:
    if has_fixed_step(inquiry):
        return "bound_rises_by_one"
    if _skips(inquiry.probe(_LONG)):
        return "bound_overshoots"
    if slug := wrong_choice_of_bound(inquiry):
        return slug
    if inquiry.has_fractions and _skips(inquiry.probe(_LONG, scale=TINY)):
        return "bound_rounded"
    return None


def wrong_choice_of_bound(inquiry: Inquiry) -> str | None:
    # Each state has an action that no round allows, so that none is a dead end.
    fan = inquiry.probe("S>A 20, S>B 40, S>C 10, S>D 30, A>G 90, B>G 90, C>G 90, D>G 90")
    second = next((set(names) for names in fan.rounds if len(names) > 1), set())
    if len(second) > 2:
        # A bound on f that lets B in has room for C, and a limit on depth has not.
        uneven = inquiry.probe("S>A 10, S>B 40, A>C 10, C>G 90, B>G 90").rounds
        if "B" in second and "C" not in next((names for names in uneven if "B" in names), "C"):
            return "counts_actions"
        return "bound_jumps_to_largest" if "B" in second else "bound_from_one_branch"
    return None


def _accepts_any_goal(inquiry: Inquiry) -> bool:
    seen = inquiry.both_ways("S>A 30, A>G 30, S>Z 900")
    return all(each.route == "SZ" and each.order == ["S"] for each in seen)


def _goes_on(inquiry: Inquiry) -> bool:
    seen = inquiry.probe("S>G, S>A, A>B, B>C, C>D")
    return bool(seen.route) and "D" in seen.order
