"""Finds the playgrounds and games of an assignment, in the course's `lab` and in each topic's."""

from __future__ import annotations

from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path

from searchlab.kit.discovery import modules_named
from searchlab.kit.frozen import Kit
from searchlab.kit.playing import DuelSitting, games_of
from searchlab.lab.activities import Activity
from searchlab.lab.duels import DuelGame
from searchlab.lab.practice import Practice
from searchlab.viewer.page import files_of


@dataclass
class Catalogue:
    activities: list[Activity] = field(default_factory=list)
    # The scripts and style sheets that they need.
    files: list[Path] = field(default_factory=list)


def catalogue_of(kit: Kit) -> Catalogue:
    """A lab module may list `ACTIVITIES`, and `BOARDS` by the names of the games in a play.py."""
    labs = [import_module(name) for name in modules_named(kit, "lab")]
    found: list[Activity] = [kind(kit) for lab in labs for kind in getattr(lab, "ACTIVITIES", ())]
    found.append(Practice(kit))
    kinds: dict[Activity, list[type]] = {activity: [type(activity)] for activity in found}
    games = games_of(kit)
    for module in modules_named(kit, "play"):
        for index, (name, _, sitting) in enumerate(import_module(module).GAMES):
            if games.get(name) is sitting and isinstance(sitting, DuelSitting):
                lab = next((lab for lab in labs if name in getattr(lab, "BOARDS", ())), None)
                game = DuelGame(
                    kit, f"{module}:GAMES", index, f"{lab.__name__}:BOARDS" if lab else ""
                )
                kinds[game] = [type(lab.BOARDS[name])] if lab else []

    assigned = {test.function for test in kit.tests}
    offered: dict[tuple[str, str], Activity] = {}
    for activity in kinds:
        activity.functions = [name for name in activity.functions if name in assigned]
        if activity.functions:
            offered.setdefault((activity.tab, activity.title), activity)
    files = (path for each in offered.values() for kind in kinds[each] for path in files_of(kind))
    return Catalogue(list(offered.values()), list(dict.fromkeys(files)))
