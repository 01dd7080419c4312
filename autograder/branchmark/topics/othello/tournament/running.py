"""Plays a tournament: the qualifying match, then a round robin or Swiss rounds."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations, product
from typing import Any

from branchmark.course import Assignment
from branchmark.errors import GraderFault, UsageError
from branchmark.pool.cache import Cache
from branchmark.pool.packing import digest
from branchmark.pool.workers import Failed, Workers
from branchmark.topics.othello.opponents import OPPONENTS
from branchmark.topics.othello.tournament import swiss
from branchmark.topics.othello.tournament.entrants import Entrant, staff_entrant
from branchmark.topics.othello.tournament.pairs import Pair, PairJob, play_pair
from searchlab.text import count
from searchlab.topics.othello.agents import LONGEST_CLOCK
from searchlab.topics.othello.openings import OPENINGS
from searchlab.topics.othello.referee import Forfeit

AUTOMATIC, ROUND_ROBIN, SWISS = "auto", "round-robin", "swiss"
LARGEST_ROUND_ROBIN = 24
QUALIFIER = staff_entrant("random")

Meeting = tuple[Entrant, Entrant]


@dataclass(frozen=True)
class Rules:
    seconds: float = 0.1
    openings: int = 3
    system: str = AUTOMATIC
    rounds: int | None = None
    # The staff's opponents play everyone, and fix the scale.
    anchored: bool = False
    # Games in the cache are played again too.
    fresh: bool = False

    def __post_init__(self) -> None:
        if not 0 < self.seconds <= LONGEST_CLOCK:
            raise UsageError(f"--seconds must be more than 0, and at most {LONGEST_CLOCK}")
        if not 1 <= self.openings <= len(OPENINGS):
            raise UsageError(f"--openings must be from 1 to {len(OPENINGS)}")
        if self.rounds is not None and self.system == ROUND_ROBIN:
            raise UsageError("--rounds is for a Swiss tournament, not a round robin")

    def swiss_rounds(self, players: int) -> int:
        """0 for a round robin, which is also played when it is too small for so many rounds."""
        if self.rounds is not None:
            return self.rounds if self.rounds <= swiss.most_rounds(players) else 0
        is_large = self.system == AUTOMATIC and players > LARGEST_ROUND_ROBIN
        return swiss.usual_rounds(players) if is_large or self.system == SWISS else 0


@dataclass(frozen=True)
class Exclusion:
    """Why an entrant did not qualify. Without a forfeit, its files could not be read."""

    reason: str
    forfeit: Forfeit | None = None


@dataclass
class Outcome:
    rules: Rules
    players: list[Entrant] = field(default_factory=list)
    excluded: dict[Entrant, Exclusion] = field(default_factory=dict)
    pairs: list[Pair] = field(default_factory=list)
    swiss_rounds: int = 0
    # These count qualifying games too.
    games_played: int = 0
    games_reused: int = 0


class Tournament:
    def __init__(
        self,
        assignment: Assignment,
        rules: Rules,
        workers: Workers,
        cache: Cache,
        show_progress: Callable[[int, int], None] = lambda done, total: None,
    ) -> None:
        self._packed, self._seed = workers.assignment, assignment.course.settings.seed
        self._rules, self._workers, self._cache = rules, workers, cache
        self._show_progress = show_progress
        # One order for any number of openings, so that asking for more replays nothing.
        self._openings = random.Random(self._seed).sample(OPENINGS, len(OPENINGS))
        self._outcome = Outcome(rules)
        self._games_planned = 0

    def run(self, entrants: Sequence[Entrant]) -> Outcome:
        outcome, rules = self._outcome, self._rules
        students = self._qualify(entrants)
        staff = list(map(staff_entrant, OPPONENTS)) if rules.anchored else []
        outcome.players = students + staff
        outcome.swiss_rounds = rules.swiss_rounds(len(students))
        fixed = [*product(students, staff), *combinations(staff, 2)]
        if not outcome.swiss_rounds:
            fixed += combinations(students, 2)
        meetings = len(fixed) + outcome.swiss_rounds * (len(students) // 2)
        self._games_planned += 2 * rules.openings * meetings
        outcome.pairs = self._play_swiss(students) + self._play(fixed)
        return outcome

    def _qualify(self, entrants: Sequence[Entrant]) -> list[Entrant]:
        excluded = self._outcome.excluded
        excluded |= {e: Exclusion(e.problem) for e in entrants if e.upload is None}
        meetings = [(entrant, QUALIFIER) for entrant in entrants if entrant not in excluded]
        self._games_planned += 2 * len(meetings)
        for pair in self._play(meetings, self._openings[-1:]):
            forfeits = [game.record.forfeit for game in pair.games]
            if forfeits[0] and forfeits[1]:
                entrant = pair.second if pair.first == QUALIFIER else pair.first
                excluded[entrant] = Exclusion(forfeits[0].reason, forfeits[0])
        return [entrant for entrant in entrants if entrant not in excluded]

    def _play_swiss(self, students: list[Entrant]) -> list[Pair]:
        pairs: list[Pair] = []
        met: set[frozenset[Entrant]] = set()
        points: Counter[Entrant] = Counter()
        rested: list[Entrant] = []
        lots = sorted(students, key=lambda entrant: digest(self._seed, entrant.id))
        for _ in range(self._outcome.swiss_rounds):
            ranked = sorted(lots, key=lambda entrant: -points[entrant])
            meetings, resting = swiss.pair_round(ranked, lambda *two: frozenset(two) in met, rested)
            met.update(map(frozenset, meetings))
            if resting:
                rested.append(resting)
                # A level match, for the pairing only. `points` counts half points.
                points[resting] += 2 * self._rules.openings
            for pair in self._play(meetings):
                pairs.append(pair)
                points.update({e: int(2 * pair.points(e)) for e in (pair.first, pair.second)})
        return pairs

    def _play(self, meetings: Iterable[Meeting], openings: Sequence[str] = ()) -> list[Pair]:
        """The pairs of these meetings, in a fixed order. Only new ones are played."""
        outcome, seconds = self._outcome, self._rules.seconds
        jobs = [
            PairJob(self._packed, first, second, opening, seconds)
            for first, second in (sorted(meeting, key=lambda e: e.id) for meeting in meetings)
            for opening in openings or self._openings[: self._rules.openings]
        ]
        records: dict[str, Any] = {
            job.key: None if self._rules.fresh else self._cache.get(job.key) for job in jobs
        }
        missing = [job for job in jobs if records[job.key] is None]
        outcome.games_reused += 2 * (len(jobs) - len(missing))
        failures = []
        for job, result in self._workers.run(play_pair, missing) if missing else ():
            if isinstance(result, Failed):
                last_line = result.reason.strip().rpartition("\n")[2]
                failures.append(f"{job.first.id} against {job.second.id}: {last_line}")
                continue
            self._cache.put(job.key, result)
            records[job.key] = result
            outcome.games_played += 2
            self._show_progress(outcome.games_played + outcome.games_reused, self._games_planned)
        if failures:
            # Standings with games left out would be unfair to somebody.
            raise GraderFault(
                f"{count(2 * len(failures), 'game')} could not be refereed ({failures[0]});"
                " the rest are saved, so run this again to resume"
            )
        return [job.pair(records[job.key]) for job in jobs]
