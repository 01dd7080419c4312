"""Names a failure that is due to size: of the values, or of a line of play."""

from __future__ import annotations

from math import isfinite

from branchmark.topics.trees.generators import reflections
from branchmark.topics.trees.naming.fitting import answers_alike
from branchmark.topics.trees.naming.moves import has_right_move
from branchmark.topics.trees.naming.rules import Rulebook, Slip
from branchmark.topics.trees.naming.sightings import Sighting
from branchmark.topics.trees.naming.study import Study, has_right_value
from branchmark.topics.trees.shrinking import relabel
from searchlab.checking.base import Case
from searchlab.topics.trees.facts.planting import planted
from searchlab.topics.trees.timed_check import deepest_ply

# Powers of two scale a float exactly.
_LARGE, _HUGE, _TINY = 64, 2**27, 2**-14
# The probes reach this far, so they would have shown a shorter limit.
_PROBED_PLIES = 4


def _scaled(case: Case, factor: float) -> Case:
    def change(node: object) -> object:
        return relabel(node, lambda value: value * factor)

    scaled = {**case, "bounds": [end * factor for end in case.get("bounds", ())]}
    if "graph" in case:
        scaled["graph"] = {name: change(node) for name, node in case["graph"].items()}
    else:
        scaled["tree"] = change(case["tree"])
    return {name: scaled[name] for name in case}


def scale_name(study: Study, failed: Sighting) -> str | None:
    case = failed.case
    if case.keys() & {"position", "delay", "decoys", "earlier", "agents"}:
        return None
    values = [abs(spot.value) for spot in failed.spots.values()]
    is_large, has_fractions = max(values) >= _LARGE, any(value % 1 for value in values)
    if not all(map(isfinite, values)) or not (is_large or has_fractions):
        return None

    def is_right(probe: Case) -> bool:
        seen = study.watch(probe)
        return not seen.run.fault and has_right_value(seen) and has_right_move(seen)

    def spoils_one_choice(factor: float) -> bool:
        flat = [planted(case, nodes, bounds=[-7, 7]) for nodes in ([5, 7, 6], [-7, -5, -6], [[6]])]
        flat = [each for one in flat for each in reflections(one)[::2]]
        return any(is_right(one) and not is_right(_scaled(one, factor)) for one in flat)

    if not is_right(_scaled(case, 2.0 ** -int(max(values)).bit_length() if is_large else 2**20)):
        return None
    if is_large and spoils_one_choice(_HUGE):
        return "finite_infinity"
    if has_fractions and spoils_one_choice(_TINY):
        run = study.watch(_scaled(planted(case, [5], bounds=[-7, 7]), _TINY))
        return "depends_on_scale" if has_right_value(run) else "values_rounded"
    # Code that is wrong on ordinary games, or draws at random, may pass any second try by luck.
    if not all(has_right_value(seen) and has_right_move(seen) for seen in study.probes):
        return None
    if "quiescence" in case and is_large and not failed.run.fault:
        return "noisy_moves_skipped_by_a_margin"
    return "depends_on_scale"


def cap_name(failed: Sighting) -> str | None:
    """For code that is right on the probes: it stops where a twin with a fixed limit does."""
    if failed.valued is None or "depth" not in failed.case or "agents" in failed.case:
        return None
    reached = deepest_ply(failed.run)
    beyond = reached - failed.case["depth"]
    if "quiescence" in failed.case and beyond >= _PROBED_PLIES:
        slip = Slip("noisy_moves_capped", {"noisy_plies": beyond})
    elif beyond < 0 and reached >= _PROBED_PLIES:
        slip = Slip("depth_capped", {"extra_plies": beyond})
    else:
        return None
    return slip.slug if answers_alike(Rulebook([slip]), failed) else None
