"""New random cases. A search is checked by its own results, so none of them needs a solution."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from montecarlo_checks.cases import playouts, position, scoring, search
from montecarlo_checks.player_check import PlayerCheck
from montecarlo_checks.playout_check import PlayoutCheck
from montecarlo_checks.score_check import ScoreCheck
from montecarlo_checks.search_check import UctCheck

from searchlab import MAX, MIN
from searchlab.checking.drills import Drill, Round, Shown, Trial, planted


def _game(this: Round) -> dict[str, Any]:
    random = this.random
    quirks = [name for name in ("uneven", "twice", "coarse", "numbered") if random.random() < 0.25]
    return {
        "seed": random.randrange(10_000),
        "moves": random.randint(2, this.size(2, 4)),
        "plies": random.randint(2, this.size(2, 9)),
        "first": random.choice([MAX, MIN]),
        **dict.fromkeys(quirks, True),
    }


def _playouts(this: Round) -> Trial:
    case = playouts(this.size(1, 200), rng=this.random.randrange(100), again=True, **_game(this))
    return Trial(PlayoutCheck("random_playout"), case)


def _score(this: Round) -> Trial:
    random, visits = this.random, this.random.randint(0, this.size(1, 50))
    total, exploration = round(random.uniform(-visits, visits), 1), random.randint(0, 30) / 10
    case = scoring(total, visits, visits + random.randint(0, 50), exploration)
    return Trial(ScoreCheck("ucb1"), case)


def _search(this: Round) -> Trial:
    exploration, rng = this.random.randint(3, 25) / 10, this.random.randrange(100)
    case = search(this.size(3, 80), exploration, rng=rng, **_game(this))
    return Trial(UctCheck("uct_search"), case)


def _three_in_a_column(this: Round) -> Trial:
    """Both players have three in a column, so any move loses that neither wins nor blocks."""
    own, other, spare = this.random.sample(range(1, 8), 3)
    moves = str(spare) * this.random.randint(0, 1) + f"{own}{other}" * 3
    case = position(moves, 800, this.random.randrange(100))
    return Trial(PlayerCheck("connect_four_move"), case, planted(best=[own, other], stake="a win"))


def drills(shown: Shown) -> Iterator[Drill]:
    yield Drill(
        "random_playout",
        "it returns the result of one game, played with `rng`",
        "a slight bias among the moves",
        _playouts,
        cases=40,
    )
    yield Drill("ucb1", "it gives the handout's formula", "very large counts", _score)
    yield Drill(
        "uct_search",
        "UCB1 allows each choice, and the answer follows from the counts",
        "second calls and very long games",
        _search,
        cases=80,
    )
    yield Drill(
        "connect_four_move",
        "it wins or blocks when both players have three in a column",
        "whether it finds a deeper plan",
        _three_in_a_column,
        cases=10,
    )
