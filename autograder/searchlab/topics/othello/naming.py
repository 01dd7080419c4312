"""Names an evaluation's point of view, by how it orders lopsided boards."""

from __future__ import annotations

from searchlab.checking.naming import Evidence
from searchlab.checking.slips import runs_on
from searchlab.topics.othello.cases import RankingCase

# Black has the corners, the edges and the moves: with more discs than White, and then with fewer.
_BLACK_LEADS = (
    "XXXXXXXX/XXXXXXXX/X.XOOX.X/X.OOOO.X/X.OOOO.X/X..OO..X/X..X...X/XXX..XXX",
    "XX....XX/X.OOOO.X/.OOOOOO./.OOXXOO./.OOXXOO./.OOOOOO./X.OOOO.X/XX....XX",
)
# How it orders each with its opposite, with Black to move and with White.
_BY_ORDERS = {
    (-1, -1, -1, -1): "evaluates_for_white",
    (1, -1, 1, -1): "evaluates_for_the_mover",
    (-1, 1, -1, 1): "evaluates_for_last_mover",
    (0, 0, 0, 0): "colours_count_alike",
}


def name_view(evidence: Evidence) -> str | None:
    swapped, check = str.maketrans("XO", "OX"), evidence.check
    probes: list[RankingCase] = [
        {"better": f"{board} {side}", "worse": f"{board.translate(swapped)} {side}"}
        for board in _BLACK_LEADS
        for side in "XO"
    ]
    runs = runs_on(evidence.run_on, probes)
    if not runs or any(run.fault for _, run in runs):
        return None
    slug = _BY_ORDERS.get(tuple(check.behaviour(case, run) for case, run in runs))
    if slug == "colours_count_alike":
        return slug if runs[0][1].value != runs[2][1].value else None
    return slug
