"""A pair is one opening played with both colours. It is the unit of work, and of resampling."""

from __future__ import annotations

from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any, NamedTuple

from branchmark.course import Assignment
from branchmark.intake import open_submission
from branchmark.pool.packing import PackedAssignment, digest, on_this_python
from branchmark.sandbox import open_student
from branchmark.topics.othello.opponents import OPPONENTS
from branchmark.topics.othello.tournament.entrants import Entrant
from searchlab import MAX, MIN
from searchlab.topics.othello.agents import RuleAgent, StudentAgent
from searchlab.topics.othello.referee import Agent, Record, play_as

# Games that were played survive an upgrade. Change this when a change to the referee voids them.
_REFEREE = "Branchmark 0.1.0 (b97dfd6884fa)"


class Game(NamedTuple):
    black: Entrant
    white: Entrant
    record: Record

    def points(self, entrant: Entrant) -> float:
        """1 for a win, and a half for a draw."""
        lead = self.record.lead_of(MAX if entrant == self.black else MIN)
        return 1.0 if lead > 0 else 0.0 if lead else 0.5

    @property
    def offender(self) -> Entrant | None:
        forfeit = self.record.forfeit
        return None if forfeit is None else self.black if forfeit.player == MAX else self.white


class Pair(NamedTuple):
    first: Entrant
    second: Entrant
    games: tuple[Game, Game]

    def points(self, entrant: Entrant) -> float:
        return sum(game.points(entrant) for game in self.games)


@dataclass(frozen=True)
class PairJob:
    assignment: PackedAssignment
    first: Entrant
    second: Entrant
    opening: str
    seconds: float

    @property
    def key(self) -> str:
        players = self.first.digest, self.second.digest
        rules = digest(on_this_python(_REFEREE), self.assignment.course_digest)
        return digest("pair", rules, *players, self.opening, repr(self.seconds))

    def pair(self, records: list[Any]) -> Pair:
        """`records` is what `play_pair` returned."""
        first, second = self.first, self.second
        one, other = map(Record.read, records)
        return Pair(first, second, (Game(first, second, one), Game(second, first, other)))


def _seat(entrant: Entrant, assignment: Assignment, seconds: float, held: ExitStack) -> Agent:
    if entrant.opponent:
        return RuleAgent(OPPONENTS[entrant.opponent])
    assert entrant.upload
    given = held.enter_context(entrant.upload.unpacked())
    submission = held.enter_context(
        open_submission(given, assignment.filename, assignment.template)
    )
    student = held.enter_context(open_student(assignment, submission))
    return StudentAgent(student, seconds)


def play_pair(job: PairJob) -> list[Any]:
    """Both games, as data that JSON can hold."""
    assignment = job.assignment.unpack()
    seed = f"{assignment.course.settings.seed}/{job.first.id}/{job.second.id}"
    with ExitStack() as held:
        first, second = (_seat(e, assignment, job.seconds, held) for e in (job.first, job.second))
        return [play_as(player, first, second, job.opening, seed) for player in (MAX, MIN)]
