"""Judges a student's game for two players against the staff's."""

from __future__ import annotations

from branchmark.judging.examples import GameModelJudge
from searchlab.topics.trees.rules_check import RulesCheck


class RulesJudge(GameModelJudge):
    """A `GameModelJudge` that names the rule which is broken. Stored failures serve for both."""

    id = GameModelJudge.id
    checked_by = RulesCheck
