"""Turns a tournament's games into a ranked table."""

from __future__ import annotations

from dataclasses import dataclass

from branchmark.topics.othello.tournament.entrants import Entrant
from branchmark.topics.othello.tournament.ratings import Rating, Score, rate, rate_absentee
from branchmark.topics.othello.tournament.running import Exclusion, Outcome

_QUALIFYING_GAMES = 2


@dataclass
class Standing:
    entrant: Entrant
    rating: Rating
    # Equal ratings share a rank. An entrant that did not qualify has none.
    rank: int | None = None
    exclusion: Exclusion | None = None
    wins: int = 0
    draws: int = 0
    # Forfeits are among the losses.
    losses: int = 0
    forfeits: int = 0


def standings_of(outcome: Outcome) -> list[Standing]:
    """The best first, and those that did not qualify last."""
    index = {entrant: place for place, entrant in enumerate(outcome.players)}
    scores = [Score(index[p.first], index[p.second], p.points(p.first)) for p in outcome.pairs]
    anchors = [place for entrant, place in index.items() if entrant.opponent]
    ratings = rate(len(index), scores, anchors)
    rows = {
        entrant: Standing(entrant, Rating(*map(round, rating)))
        for entrant, rating in zip(index, ratings)
    }
    for game in (game for pair in outcome.pairs for game in pair.games):
        for entrant in (game.black, game.white):
            row, points = rows[entrant], game.points(entrant)
            row.wins += points == 1
            row.draws += points == 0.5
            row.losses += points == 0
            row.forfeits += game.offender == entrant
    ranked = sorted(rows.values(), key=lambda row: -row.rating.value)
    for row in ranked:
        row.rank = 1 + sum(other.rating.value > row.rating.value for other in ranked)
    floor = Rating(*map(round, rate_absentee(ratings, 2 * outcome.rules.openings)))
    for entrant, exclusion in outcome.excluded.items():
        lost = _QUALIFYING_GAMES if exclusion.forfeit else 0
        ranked.append(Standing(entrant, floor, None, exclusion, losses=lost, forfeits=lost))
    return ranked
