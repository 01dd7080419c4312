"""Names an agent that goes wrong at the root, by its moves in endgames that were solved."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from searchlab import MAX
from searchlab.checking.naming import Evidence, only
from searchlab.checking.slips import runs_on
from searchlab.topics.othello.cases import TurnCase
from searchlab.topics.othello.referee import GAME

Leads = Mapping[str, int]


def _ending(leads: Leads, pick: Callable[..., int]) -> list[str]:
    return [move for move, lead in leads.items() if lead == pick(leads.values())]


# The moves that each would play, from the mover's lead after each move, and whether that is Black.
_RULES: list[tuple[str, Callable[[Leads, bool], list[str]]]] = [
    ("takes_a_fixed_move", lambda leads, is_black: list(leads)[:1]),
    ("takes_a_fixed_move", lambda leads, is_black: list(leads)[-1:]),
    ("plays_to_lose", lambda leads, is_black: _ending(leads, min)),
    ("always_plays_for_black", lambda leads, is_black: _ending(leads, max if is_black else min)),
    ("always_plays_for_white", lambda leads, is_black: _ending(leads, min if is_black else max)),
]


def name_root_slip(
    evidence: Evidence, probes: Sequence[TurnCase], leads_in: Callable[[str], Leads]
) -> list[str]:
    """The probes are those of the lookalikes, so they cost no more time on the clock."""

    def follows(rule: Callable[[Leads, bool], list[str]], case: TurnCase, move: object) -> bool:
        return move in rule(leads_in(case["position"]), GAME.parse(case["position"]).turn == MAX)

    move = evidence.check.behaviour(evidence.case, evidence.run)
    rules = [(slug, rule) for slug, rule in _RULES if follows(rule, evidence.case, move)]
    probed = runs_on(evidence.run_on, probes) if rules else []
    moves = [(case, evidence.check.behaviour(case, run)) for case, run in probed]
    slug = only(slug for slug, rule in rules if all(follows(rule, *seen) for seen in moves))
    return [slug] if slug and probed else []
