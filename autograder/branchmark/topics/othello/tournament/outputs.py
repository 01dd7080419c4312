"""Writes standings.csv, games.txt and report.html."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from branchmark.reports.pages import write_page
from branchmark.reports.sheets import Cell, legible, write_csv
from branchmark.topics.othello.tournament.entrants import Entrant
from branchmark.topics.othello.tournament.pairs import Game
from branchmark.topics.othello.tournament.ratings import CENTRE
from branchmark.topics.othello.tournament.running import Outcome
from branchmark.topics.othello.tournament.standings import Standing
from searchlab.files import write_atomically
from searchlab.games.othello import COLOURS
from searchlab.topics.othello.referee import GAME

GAMES_FORMAT = 1
_COLUMNS = "submission name rating low high wins draws losses forfeits rank status reason alias"
_MOST_STEPS = 8

Aliases = Mapping[Entrant, str]


class Match(NamedTuple):
    """One cell of the cross table. `opponent` is a place in the standings."""

    opponent: int
    points: float
    games: int


def write_outputs(
    out: Path, outcome: Outcome, standings: Sequence[Standing], aliases: Aliases
) -> None:
    """With `aliases`, only standings.csv says who is who."""
    games = [game for pair in outcome.pairs for game in pair.games]
    write_csv(out / "standings.csv", _COLUMNS.split(), [_row(row, aliases) for row in standings])
    lines = [f"# Branchmark games, format {GAMES_FORMAT}: moves, Black, White, discs, forfeit"]
    lines += [_line(game, aliases) for game in games]
    write_atomically(out / "games.txt", "\n".join(lines) + "\n")
    _write_report(out / "report.html", outcome, standings, games, aliases)


def status_of(row: Standing) -> str:
    if row.exclusion:
        return "did not qualify" if row.exclusion.forfeit else "unreadable"
    return "staff" if row.entrant.opponent else "played"


def _row(row: Standing, aliases: Aliases) -> list[Cell]:
    entrant, reason = row.entrant, row.exclusion.reason if row.exclusion else ""
    cells: list[Cell] = [entrant.id, entrant.name, *row.rating]
    cells += [row.wins, row.draws, row.losses, row.forfeits, row.rank, status_of(row), reason]
    return [*cells, aliases.get(entrant)]


def _explain_forfeit(game: Game, aliases: Aliases) -> str:
    """The reason can quote a student's code, which could give away who is behind an alias."""
    forfeit = game.record.forfeit
    if forfeit is None:
        return ""
    reason = "" if aliases else f" {forfeit.reason}"
    return f"{COLOURS[forfeit.player]} forfeited: {forfeit.kind}.{reason}"


def _line(game: Game, aliases: Aliases) -> str:
    record = game.record
    names = [aliases.get(entrant, entrant.id) for entrant in (game.black, game.white)]
    fields = [record.transcript, *names, record.discs(), _explain_forfeit(game, aliases)]
    return "\t".join(legible(" ".join(field.split())) for field in fields).rstrip()


def _ticks(ranked: Sequence[Standing]) -> list[int]:
    """Round ratings, evenly spaced, from below every interval to above."""
    low = min((row.rating.low for row in ranked), default=CENTRE) - 1
    high = max((row.rating.high for row in ranked), default=CENTRE) + 1
    step = next((step for step in (50, 100, 200, 250) if high - low <= _MOST_STEPS * step), 500)
    return list(range(math.floor(low / step) * step, math.ceil(high / step) * step + 1, step))


def _matches(games: Sequence[Game], places: Mapping[Entrant, int]) -> list[dict[int, Match]]:
    """For each place, its matches in the order of play."""
    points: list[dict[int, list[float]]] = [defaultdict(list) for _ in places]
    for game in games:
        for own, other in ((game.black, game.white), (game.white, game.black)):
            points[places[own]][places[other]].append(game.points(own))
    return [
        {other: Match(other, sum(scored), len(scored)) for other, scored in row.items()}
        for row in points
    ]


def _write_report(
    path: Path,
    outcome: Outcome,
    standings: Sequence[Standing],
    games: Sequence[Game],
    aliases: Aliases,
) -> None:
    ranked = [row for row in standings if not row.exclusion]
    places = {row.entrant: place for place, row in enumerate(ranked)}
    names = {row.entrant: aliases.get(row.entrant, row.entrant.name) for row in standings}
    replays: dict[str, Any] = {
        "names": [legible(names[row.entrant]) for row in ranked],
        "games": [
            [
                places[game.black],
                places[game.white],
                game.record.transcript,
                len(game.record.opening) // 2,
                game.record.lead,
                legible(_explain_forfeit(game, aliases)),
            ]
            for game in games
        ],
    }
    write_page(
        path,
        Path(__file__).with_name("templates") / "tournament.html",
        outcome=outcome,
        ranked=ranked,
        # Not in the export's order, which could give aliases away.
        excluded=sorted(
            (row for row in standings if row.exclusion), key=lambda r: names[r.entrant]
        ),
        names=names,
        anonymous=bool(aliases),
        ticks=_ticks(ranked),
        centre=CENTRE,
        matches=_matches(games, places),
        replays=replays,
        board_of=GAME.parse,
    )
