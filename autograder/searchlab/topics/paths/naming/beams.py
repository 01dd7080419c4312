"""Names the mistakes of a beam search, by which states it lets into a beam."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from searchlab.topics.paths.naming.inquiry import Inquiry
from searchlab.topics.paths.naming.orders import TINY
from searchlab.topics.paths.naming.repeats import why_again

# Each way of choosing three of these chooses another three.
_FAN = "S>A 40, S>B 1, S>C 90, S>D 2, S>E 80, S>F 12, S>H 70, S>I 3, S>J 60"
_H = {"A": 14, "B": 50, "C": 2, "D": 20, "E": 4, "F": 8, "H": 6, "I": 70, "J": 60}
_CHOSEN = {
    "BIJ": "beam_keeps_worst",
    "ADF": "beam_counts_cost",
    "BDF": "beam_counts_cost",
    "BDI": "ignores_heuristic",
    "ABC": "beam_not_sorted",
    "HIJ": "beam_not_sorted",
}


def _let_in(
    inquiry: Inquiry, width: int, edges: str, h: Mapping[str, float], scale: float = 1
) -> str:
    return "".join(sorted(inquiry.probe(edges, h, scale=scale, arguments=[width]).order[1:]))


def names(inquiry: Inquiry) -> Iterator[str | None]:
    again = why_again(inquiry) if inquiry.repeated else None
    slug = again or _wrong_choice(inquiry)
    yield slug
    if inquiry.has_merges and slug in (None, "beam_of_another_width"):
        yield from _wrong_candidates(inquiry)


def _wrong_choice(inquiry: Inquiry) -> str | None:
    if inquiry.probe("S>A, S>B, A>C", {"A": 2, "B": 3, "C": 1}, arguments=[2]).takes("C", "B"):
        return "beam_not_in_layers"
    chosen = _let_in(inquiry, 3, _FAN, _H)
    if chosen != "CEH":
        if len(chosen) == 3:
            return _CHOSEN.get(chosen)
        if chosen == "ABCDEFHIJ":
            return "beam_too_wide"
        return "beam_of_another_width" if chosen in ("C", "CE", "CEFH", "ACEFH", "ACDEFH") else None
    # The best two of the second layer are the children of the worse state of the first.
    h = {"A": 1, "B": 9, "C": 5, "D": 6, "E": 3, "F": 4}
    layers = {"ABCDEF": "beam_cut_for_each_parent", "ABCE": "beam_cut_for_each_parent"}
    second = _let_in(inquiry, 2, "S>A, S>B, A>C, A>D, B>E, B>F", h)
    if second != "ABEF":
        return layers.get(second)
    if inquiry.has_fractions and _let_in(inquiry, 3, _FAN, _H, TINY) != "CEH":
        return "rounds_priority"
    return None


def _wrong_candidates(inquiry: Inquiry) -> Iterator[str]:
    spare = len(_let_in(inquiry, 3, _FAN, _H)) - 3

    def with_places(places: int, edges: str) -> str:
        h = {"A": 1, "B": 2, "C": 3, "D": 4}
        return _let_in(inquiry, places - spare, edges, h) if places > spare else ""

    if with_places(2, "S>A, S>B, S>C, A>C") == "AB":
        yield "dropped_state_barred"
    if with_places(2, "S>A, S>B, A>C, B>C, B>D") == "ABC":
        yield "beam_holds_duplicates"
    is_barred = not inquiry.probe("S>A, A>B, B>A").repeats
    if is_barred and with_places(1, "S>A, A>B, B>A, B>C") == "AB":
        yield "old_state_takes_a_place"
