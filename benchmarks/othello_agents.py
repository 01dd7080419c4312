"""Agents for measuring the referee and the tournament, as the source of a submission."""

from __future__ import annotations

import csv
from collections.abc import Mapping
from pathlib import Path

FIRST_MOVE = "def choose_move(game, state, clock):\n    return game.actions(state)[0]\n"

FOUR_FIFTHS = """
def choose_move(game, state, clock):
    reserve = 0.2 * clock.remaining()
    while clock.remaining() > reserve:
        pass
    return game.actions(state)[0]
"""


def searching_to(depth: int, reference: Path) -> str:
    """The reference's search and evaluation, at one depth, with no regard for the clock."""
    return reference.read_text(encoding="utf-8") + f"""

def choose_move(game, state, clock):
    moves = game.actions(state)
    return moves[0] if len(moves) == 1 else Search(clock, -inf).decide(state, {depth})[1]
"""


def write_class(folder: Path, sources: Mapping[str, str]) -> Path:
    """A folder of submissions, one for each name."""
    for name, source in sources.items():
        (folder / name).mkdir(parents=True, exist_ok=True)
        (folder / name / "othello.py").write_text(source, encoding="utf-8")
    return folder


def read_standings(out: Path) -> dict[str, dict[str, str]]:
    """Each row by its submission, the best first."""
    with open(out / "standings.csv", encoding="utf-8-sig", newline="") as file:
        return {row["submission"]: row for row in csv.DictReader(file)}
