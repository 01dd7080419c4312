"""Names the feature that a weighted evaluation of chess gets wrong, by weighing one at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TypeAlias

from branchmark.topics.evaluation.models.values import CHESS_PROBES, VIEWS, material, viewed
from searchlab.checking.examples import same
from searchlab.checking.naming import Evidence
from searchlab.games.chess_game import read_fen
from searchlab.topics.evaluation.cases import BatchCase
from searchlab.topics.evaluation.naming.signs import values_on

Values: TypeAlias = list[float]
_FEATURES = {*"PNBRQ", "centre", "doubled", "advance"}


def _in_other_colours(fen: str) -> str:
    placement, turn, *_ = fen.split()
    return f"{'/'.join(placement.swapcase().split('/')[::-1])} {turn} - -"


def name_features(evidence: Evidence, right: Callable[[BatchCase], Values]) -> Iterator[str]:
    """`right` gives the staff's values. The failed positions come first among the probes."""
    case = evidence.case
    weights, count = case["weights"], len(case["positions"])
    if case["game"] != "Chess" or weights.keys() != _FEATURES:
        return
    positions = [*case["positions"], *CHESS_PROBES, *map(_in_other_colours, CHESS_PROBES)]
    states = list(map(read_fen, positions))

    def probe(**some: float) -> BatchCase:
        return {
            "game": "Chess",
            "positions": positions,
            "weights": dict.fromkeys(weights, 0) | some,
        }

    whole, due = values_on(evidence, probe(**weights)), right(probe(**weights))
    if not whole:
        return
    if same(whole[:count], due[:count]):
        yield from ["weights_are_changed"] * ("shares_weights" in case)
        return
    base = values_on(evidence, probe())
    units = {name: values_on(evidence, probe(**{name: 1})) for name in weights}
    dues = {name: right(probe(**{name: 1})) for name in weights}
    if not base or not all(units.values()):
        return
    if same(base, [material({}, state) for state in states]):
        if all(same(unit, base) for unit in units.values()):
            yield "weights_ignored"
        elif all(same(units[kind], base) for kind in "PNBRQ"):
            yield "piece_weights_ignored"
    if any(base):
        return
    for slug, options in VIEWS:
        turned = {n: [viewed(options, *seen) for seen in zip(states, units[n])] for n in weights}
        if sum(same(turned[name], dues[name]) for name in weights) > len(weights) / 2:
            yield slug
            units = turned
            break
    for name, weight in weights.items():
        if weight and not same(units[name][:count], dues[name][:count]):
            yield from _name_feature(
                name, units[name][count:], dues[name][count:], positions[count:]
            )


def _name_feature(name: str, got: Values, due: Values, positions: list[str]) -> Iterator[str]:
    """The second half of the positions is the first, in exchanged colours."""
    half = len(positions) // 2
    is_fair = same(got[:half], [-value for value in got[half:]])
    is_turned = same(got, [-value for value in due])
    if not any(got):
        yield "feature_left_out"
    elif is_turned:
        yield "doubled_subtracted_twice" if name == "doubled" else "feature_for_one_side"
    elif name == "advance" and same(got, list(map(_advance_from_below, positions))):
        yield "black_advances_upward"
    elif name == "advance" and _is_out_by_pawns(got, due, positions):
        yield "advance_miscounted"
    elif not is_fair:
        yield "feature_for_one_side"
    elif name in ("centre", "doubled"):
        yield f"{name}_miscounted"
    elif name in "PNBRQ":
        yield "piece_value_wrong"


def _advance_from_below(fen: str) -> float:
    pieces = read_fen(fen).pieces().items()
    return sum((int(at[1]) - 2) * {"P": 1, "p": -1}.get(piece, 0) for at, piece in pieces)


def _is_out_by_pawns(got: Values, due: Values, positions: list[str]) -> bool:
    """Whether each pawn of a colour adds the same error, as a wrong starting rank makes it."""
    pawns = [(fen.split()[0].count("P"), fen.split()[0].count("p")) for fen in positions]
    return any(
        same(got, [value + a * white + b * black for value, (white, black) in zip(due, pawns)])
        for a in range(-2, 3)
        for b in range(-2, 3)
    )
