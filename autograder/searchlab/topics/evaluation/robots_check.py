"""Checks the game of the two robots, and names the rule that it breaks."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from searchlab.checking.examples import same
from searchlab.checking.game_rules import GameModelCheck
from searchlab.checking.naming import Evidence, can_be_matched
from searchlab.topics.evaluation.catalogue import CATALOGUE


class RobotsCheck(GameModelCheck):

    catalogue = CATALOGUE

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        run, case = evidence.run, evidence.case
        if run.fault and "unhashable type" in run.fault.message and not run.fault.where:
            return ["state_not_hashable"]
        if not can_be_matched(run):
            return []
        if "beside" in case:
            alone = evidence.run_on({name: case[name] for name in case if name != "beside"})
            if same(alone.value, evidence.key.facts()):
                return ["games_share_settings"]
        facts: list[Any] = run.value if isinstance(run.value, list) else []
        wrong = (got for got, right in zip(facts, evidence.key.facts()) if not same(got, right))
        first = next(wrong, None)
        if isinstance(first, list) and first[-1:] == ["has changed"]:
            return ["state_is_changed"]
        if slugs := evidence.modelled():
            return slugs
        if isinstance(first, list) and first[-1:] == ["returns a state"]:
            return ["illegal_move_accepted"]
        return [evidence.lookalike()]
