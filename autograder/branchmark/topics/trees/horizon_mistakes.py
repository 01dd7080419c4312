"""Depth-limited searches with switches. Each shows the plain `Search` a game that ends early."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count, product
from typing import Any, NamedTuple

from branchmark.topics.trees.mistakes import Search, correct_styles, mistaken_searches
from searchlab import CHANCE, MAX, Action, Game, Player, State
from searchlab.games.tree import Clock, Evaluator

_STAND_PAT = object()


class _Place(NamedTuple):
    state: State
    depth: int
    # A finished game of the shortened one, where the estimate is taken.
    stopped: bool = False


@dataclass(frozen=True)
class Lookahead:
    """Called like a student's function. With the defaults it is correct."""

    search: Any = Search()
    # What the last argument is, if there is one: "quiescence" or "hints".
    extra: str = ""

    extra_plies: int = 0
    plies_per_depth: int = 1
    rolls_are_free: bool = False
    ignores_evaluator: bool = False
    evaluates_finished: bool = False
    stands_pat: bool = True
    noisy_plies: int = 99
    follows_quiet_moves: bool = False
    # For MAX and for MIN: 1 tries the highest hint first, -1 the lowest, and 0 does not sort.
    directions: tuple[int, int] = (1, -1)
    sorts_root_only: bool = False
    hints_finished: bool = True

    def __call__(
        self, game: Game, state: State, depth: int, evaluate: Evaluator, last: Any = None
    ) -> tuple[float, Action]:
        root = _Place(state, depth * self.plies_per_depth + self.extra_plies)
        value, move = self.search(_Shortened(self, game, root, evaluate, last), root)
        return value, move if root.depth > 0 else None


@dataclass
class _Shortened:
    rules: Lookahead
    game: Any
    root: _Place
    evaluate: Evaluator
    last: Any

    def player(self, place: _Place) -> Player:
        player: Player = self.game.player(place.state)
        return player

    def probability(self, place: _Place, action: Action) -> Any:
        return self.game.probability(place.state, action)

    def is_end(self, place: _Place) -> bool:
        limit = -self.rules.noisy_plies if self.rules.extra == "quiescence" else 0
        return bool(place.stopped or self.game.is_end(place.state) or place.depth <= limit)

    def utility(self, place: _Place) -> Any:
        misread = self.rules.evaluates_finished and place.depth <= 0
        if self.game.is_end(place.state) and not misread:
            return self.game.utility(place.state)
        return 0 if self.rules.ignores_evaluator else self.evaluate(place.state)

    def actions(self, place: _Place) -> list[Action]:
        rules, game, state = self.rules, self.game, place.state
        moves = list(game.actions(state))
        if place.depth <= 0:
            moves = [move for move in moves if rules.follows_quiet_moves or self.last(state, move)]
            return [_STAND_PAT, *moves] if rules.stands_pat or not moves else moves
        if rules.extra == "hints" and (place == self.root or not rules.sorts_root_only):
            direction = rules.directions[game.player(state) != MAX]
            moves.sort(key=lambda move: -direction * self._hint(game.succ(state, move)))
        return moves

    def _hint(self, state: State) -> Any:
        return self.last(state) if self.rules.hints_finished or not self.game.is_end(state) else 0

    def succ(self, place: _Place, action: Action) -> _Place:
        if action is _STAND_PAT:
            return place._replace(stopped=True)
        free = self.rules.rolls_are_free and self.player(place) == CHANCE
        return _Place(self.game.succ(place.state, action), place.depth - (not free))


HORIZON_SLIPS: list[tuple[str, dict[str, Any]]] = [
    ("one_ply_too_deep", {"extra_plies": 1}),
    ("one_ply_too_shallow", {"extra_plies": -1}),
    ("rounds_for_plies", {"plies_per_depth": 2}),
    ("ignores_the_evaluator", {"ignores_evaluator": True}),
    ("evaluates_finished_games", {"evaluates_finished": True}),
]
_EXTRA_SLIPS: dict[str, list[tuple[str, dict[str, Any]]]] = {
    "": [],
    "quiescence": [
        ("never_stands_pat", {"stands_pat": False}),
        ("stops_at_the_horizon", {"noisy_plies": 0}),
        ("one_noisy_move_only", {"noisy_plies": 1}),
        *(("noisy_moves_capped", {"noisy_plies": most}) for most in (2, 3, 4, 5, 6, 8, 10)),
        ("follows_quiet_moves", {"follows_quiet_moves": True}),
    ],
    "hints": [
        ("hint_not_used", {"directions": (0, 0)}),
        ("same_order_for_both", {"directions": (1, 1)}),
        ("same_order_for_both", {"directions": (-1, -1)}),
        ("worst_move_first", {"directions": (-1, 1)}),
        ("orders_the_root_only", {"sorts_root_only": True}),
        ("no_hint_for_finished_games", {"hints_finished": False}),
    ],
}


def correct_lookaheads(prunes: bool, extra: str = "") -> Iterator[Lookahead]:
    """Where there is a hint or a stand pat, it decides what comes first."""
    styles = correct_styles(prunes)
    return (Lookahead(style, extra) for style in styles if not (extra and style.backwards))


def mistaken_lookaheads(prunes: bool, extra: str) -> Iterator[tuple[str, Lookahead]]:
    slips = HORIZON_SLIPS + _EXTRA_SLIPS[extra]
    for style, (slug, slip) in product(correct_lookaheads(prunes, extra), slips):
        yield slug, replace(style, **slip)
    for slug, search in mistaken_searches(prunes):
        if not (extra and search.backwards):
            yield slug, Lookahead(search, extra)


@dataclass(frozen=True)
class Deepening:
    """Iterative deepening, called like a student's function. With the defaults it is correct."""

    lookahead: Lookahead = Lookahead()

    # When time is up, every node is estimated on the spot, and the result is returned.
    trusts_interrupted: bool = False
    last_depth: int = 0
    keeps_best_of_all: bool = False

    def __call__(
        self, game: Any, state: State, evaluate: Evaluator, clock: Clock
    ) -> tuple[float, Action]:
        timed = _Timed(game, clock, evaluate if self.trusts_interrupted else None)
        results = []
        for depth in count(1):
            try:
                results.append(self.lookahead(timed, state, depth, evaluate))
            except TimeoutError:
                break
            if depth == self.last_depth or clock.remaining() <= 0:
                break
        choose = max if game.player(state) == MAX else min
        return choose(results, key=lambda pair: pair[0]) if self.keeps_best_of_all else results[-1]


@dataclass
class _Timed:
    game: Any
    clock: Clock
    evaluate: Evaluator | None

    def __getattr__(self, name: str) -> Any:
        return getattr(self.game, name)

    def succ(self, state: State, action: Action) -> State:
        if self.clock.remaining() <= 0 and not self.evaluate:
            raise TimeoutError
        return self.game.succ(state, action)

    def is_end(self, state: State) -> bool:
        return bool(self.game.is_end(state) or self.clock.remaining() <= 0)

    def utility(self, state: State) -> Any:
        if self.evaluate and not self.game.is_end(state):
            return self.evaluate(state)
        return self.game.utility(state)


def mistaken_deepenings() -> Iterator[tuple[str, Deepening]]:
    for lookahead in (*correct_lookaheads(True), *correct_lookaheads(False)):
        yield "uses_interrupted_search", Deepening(lookahead, trusts_interrupted=True)
        yield "best_of_all_depths", Deepening(lookahead, keeps_best_of_all=True)
        for depth in (1, 2, 3):
            yield "stops_deepening_early", Deepening(lookahead, last_depth=depth)
