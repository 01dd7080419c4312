from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from branchmark.cli import classwide, options
from branchmark.errors import UsageError
from searchlab.text import count, printable

if TYPE_CHECKING:
    from branchmark.topics.othello.tournament.outputs import Aliases
    from branchmark.topics.othello.tournament.standings import Standing

_ROWS_SHOWN = 20


@click.command("tournament")
@classwide.export
@options.out
@click.option("--seconds", default=0.1, metavar="S", help="CPU time for each move; 0.1 by default.")
@click.option(
    "--openings", default=3, metavar="N", help="For each match, with both colours; 3 by default."
)
@click.option(
    "--system",
    type=click.Choice(["auto", "round-robin", "swiss"]),
    default="auto",
    help="Who meets whom. By default a large class plays Swiss.",
)
@click.option("--rounds", type=click.IntRange(min=1), metavar="N", help="Play N Swiss rounds.")
@click.option("--anchor", is_flag=True, help="Enter the staff's opponents, to fix the scale.")
@click.option("--aliases", is_flag=True, help="Name no student, except in standings.csv.")
@click.option("--fresh", is_flag=True, help="Play every game again, even if nothing has changed.")
@click.option(
    "--assignment", "id", default="othello", metavar="ID", help="Whose file and limits to use."
)
@options.jobs
@classwide.scheduler
@classwide.unprotected
@options.course
def command(
    export: Path,
    out: Path,
    seconds: float,
    openings: int,
    system: str,
    rounds: int | None,
    anchor: bool,
    aliases: bool,
    fresh: bool,
    id: str,
    jobs: int,
    scheduler: str | None,
    unprotected: bool,
    course: Path | None,
) -> None:
    """Play a class's Othello agents against each other, and rate them.

    EXPORT is a Gradescope export, a Canvas download or a folder of submissions. Writes
    standings.csv, games.txt and report.html. Run it again to resume, or after a submission has
    changed: only the games that are missing are played.

    \b
    Examples:
      branchmark tournament submissions.zip --out tournament
      branchmark tournament submissions.zip --out tournament --anchor --aliases
    """
    from branchmark.batch.exports import open_export
    from branchmark.batch.locking import only_run_in
    from branchmark.cli.terminal import console
    from branchmark.course import load_course
    from branchmark.pool.cache import Cache
    from branchmark.pool.packing import pack_assignment
    from branchmark.pool.workers import Workers
    from branchmark.topics.othello.tournament.entrants import aliases_of, entrant_of
    from branchmark.topics.othello.tournament.outputs import write_outputs
    from branchmark.topics.othello.tournament.ratings import require_library
    from branchmark.topics.othello.tournament.running import Rules, Tournament
    from branchmark.topics.othello.tournament.standings import standings_of
    from searchlab.topics.othello.agents import FUNCTION

    rules = Rules(seconds, openings, system, rounds, anchor, fresh)
    assignment = load_course(course).assignment(id)
    if FUNCTION not in assignment.functions:
        raise UsageError(f"the assignment {id!r} has no agent: it does not ask for {FUNCTION}")
    if out.resolve().is_relative_to(export.resolve()) or out.is_file():
        raise UsageError(f"--out needs a folder of its own, outside the export, but got {out}")
    require_library()
    with open_export(export, assignment.filename) as found:
        entrants, notes = list(map(entrant_of, found.entries)), found.notes
    click.get_current_context().with_resource(only_run_in(out))
    private = export.resolve(), out.resolve()
    workers = Workers(pack_assignment(assignment), jobs, scheduler, unprotected, private)
    try:
        with classwide.progress_bar("Games") as show:
            outcome = Tournament(assignment, rules, workers, Cache(out), show).run(entrants)
    except KeyboardInterrupt:
        console().print("Stopped. The games so far are kept: run this again to resume.")
        raise
    standings = standings_of(outcome)
    everyone = [*entrants, *(player for player in outcome.players if player.opponent)]
    shown = aliases_of(everyone, assignment.course.settings.seed) if aliases else {}
    write_outputs(out, outcome, standings, shown)

    _print_standings(standings, shown)
    if rounds and not outcome.swiss_rounds:
        notes.append(
            f"The class is too small for {rounds} Swiss rounds, so it played a round robin."
        )
    notes.append(
        f"Played {count(outcome.games_played, 'game')} and reused {outcome.games_reused:,},"
        " counting the qualifying games."
    )
    notes.append(f"Wrote standings.csv, games.txt and report.html in {out}")
    console().print(printable("\n".join(notes)), soft_wrap=True)


def _print_standings(standings: Sequence[Standing], aliases: Aliases) -> None:
    from branchmark.cli.terminal import console, table

    figures = ("Rating", "Low", "High", "Won", "Drawn", "Lost", "Forfeits")
    shown, lines = table("Rank", "Agent", *figures, numeric=("Rank", *figures)), [""]
    for place, row in enumerate(standings):
        name = printable(aliases.get(row.entrant, row.entrant.name))
        if row.exclusion:
            reason = "" if aliases else printable(" ".join(row.exclusion.reason.split()))
            lines.append(f"{name} did not qualify. {reason}".strip())
        elif place < _ROWS_SHOWN:
            counts = row.wins, row.draws, row.losses, row.forfeits
            shown.add_row(str(row.rank), name, *map(str, (*row.rating, *counts)))
        elif place == _ROWS_SHOWN:
            shown.add_row("", "...")
    if shown.row_count:
        console().print(shown)
    console().print("\n".join(lines), soft_wrap=True)
