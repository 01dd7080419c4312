"""Names the way in which a search that has the right value comes by a wrong move."""

from __future__ import annotations

from collections.abc import Callable

from branchmark.topics.trees.generators import reflections
from branchmark.topics.trees.naming.fitting import is_answer
from branchmark.topics.trees.naming.rules import ROOT, Rulebook, Slip
from branchmark.topics.trees.naming.sightings import Sighting
from branchmark.topics.trees.naming.slips import styles
from branchmark.topics.trees.naming.study import Study, has_right_value, right_outcomes
from branchmark.topics.trees.naming.twin import outcomes
from searchlab import MAX, MIN
from searchlab.games.tree import Tree
from searchlab.topics.trees.facts.planting import planted

# No root here has the move 'd', which is the best reply everywhere.
_REPLIES = [4, 4, 4, 1, 4, 4, 4]
_DEEPER: list[Tree] = [[_REPLIES], [_REPLIES, 3, _REPLIES], [[[-x for x in _REPLIES]]]]
# A cutoff in either direction leaves a worse move looking as good as the best.
_TIED: list[Tree] = [[[3, 1, 3], 3, [3, 1, 3]], [[2, 0, 2], [2, 2], [2, -1, 2], 1]]
_OTHER_PLAYER = Rulebook([Slip("", {"owner": "other"}, (MAX, MIN), (ROOT,))])


def has_right_move(seen: Sighting) -> bool:
    return any(seen.move in (right.ties or [None]) for right in right_outcomes(seen))


def _tried(seen: Sighting, place: int) -> bool:
    return bool(seen.move == seen.actions[seen.order(seen.root)[place]])


_HABITS: dict[str, Callable[[Sighting], bool]] = {
    "move_not_recorded": lambda seen: seen.move is None,
    "last_move_returned": lambda seen: _tried(seen, -1),
    "first_move_returned": lambda seen: _tried(seen, 0),
    "worst_move_returned": lambda s: any(s.move in o.ties for o in outcomes(_OTHER_PLAYER, s)),
}


def move_names(study: Study, failed: Sighting) -> list[str]:
    """A habit must hold on every probe that the same player starts."""
    player = failed.spots[failed.root].player
    if not any(right.ties for right in right_outcomes(failed)):
        return []

    def watched(trees: list[Tree]) -> list[Sighting]:
        cases = (case for nodes in trees for case in reflections(planted(failed.case, nodes)))
        return [study.watch(case) for case in cases if case["first"] == player]

    own = [seen for seen in study.probes if seen.spots[seen.root].player == player]
    if "agents" not in study.kind.takes:
        if any(seen.move == "d" for seen in watched(_DEEPER)):
            return ["shared_best_move"]
        own += watched(_TIED)
    own = [seen for seen in own if seen.actions and not seen.run.fault]
    own = [seen for seen in own if has_right_value(seen) or not study.check.gives_value]
    for slug, holds in _HABITS.items() if not all(map(has_right_move, own)) else ():
        if all(map(holds, [failed, *own])):
            return [slug]
    return _tie_names(study, [failed, *own])


def _tie_names(study: Study, sightings: list[Sighting]) -> list[str]:
    """With fail-hard returns nearly every later move ties, so there it must be the last."""
    for style in styles(study.kind):
        book = Rulebook([style])
        is_hard = any(style.changes.get(name) for name in ("floors", "caps", "caps_chance"))
        if all(
            any(
                is_answer(outcome, seen) and seen.move in outcome.ties[-1 if is_hard else 0 :]
                for outcome in outcomes(book, seen)
            )
            for seen in sightings
        ):
            return ["last_tie_with_fail_hard" if is_hard else "last_tie_with_equal_cutoffs"]
    return []
