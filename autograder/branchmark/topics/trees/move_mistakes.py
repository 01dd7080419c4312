"""Mistakes that other interfaces invite: in counting rounds, and in asking whose value it is."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import product
from math import inf
from typing import Any

from branchmark.topics.trees.mistakes import Search, correct_styles, mistaken_searches
from searchlab import MAX, MIN, State
from searchlab.topics.trees.rounds import OutOfTurn, Rounds

Model = Callable[..., Any]


@dataclass(frozen=True)
class View:
    """The game as a mistaken search understands it. With the defaults, it is as it really is."""

    game: Any
    # Whether the search stops at this state, which is so many plies down.
    stops: Callable[[Any, int], bool]
    value: Callable[[Any], float]
    owner: Callable[[Any, int], str]

    def is_end(self, at: tuple[State, int]) -> bool:
        return self.stops(*at)

    def utility(self, at: tuple[State, int]) -> float:
        return self.value(at[0])

    def player(self, at: tuple[State, int]) -> str:
        return self.owner(*at)

    def actions(self, at: tuple[State, int]) -> list[Any]:
        return list(self.game.actions(at[0]))

    def succ(self, at: tuple[State, int], action: Any) -> tuple[State, int]:
        return self.game.succ(at[0], action), at[1] + 1


def _view(game: Any, given: tuple[Any, ...]) -> View:
    """`given` is the depth and the evaluator, or nothing."""
    if isinstance(game, Rounds):
        plies = game.rounds * game.agents
        return View(
            game,
            lambda state, ply: game.is_over(state) or ply >= plies,
            game.score,
            lambda _, ply: MIN if ply % game.agents else MAX,
        )
    depth, evaluate = given or (inf, None)
    return View(
        game,
        lambda state, ply: game.is_end(state) or ply >= depth,
        lambda state: game.utility(state) if game.is_end(state) else evaluate(state),
        lambda state, _: game.player(state),
    )


Twist = Callable[[View], View]


def _model(search: Model, twist: Twist = lambda view: view) -> Model:
    return lambda game, state, *given: search(twist(_view(game, given)), (state, 0))


def _stopping(horizon: Callable[[int, int], float]) -> Twist:
    """`horizon` is given the rounds and the agents."""

    def twist(view: View) -> View:
        plies = horizon(view.game.rounds, view.game.agents)
        return replace(view, stops=lambda state, ply: view.game.is_over(state) or ply >= plies)

    return twist


def _overlooking(*overlooked: bool) -> Twist:
    """Goes on at a game that is won (True) or lost (False), and finds no move there."""

    def twist(view: View) -> View:
        game = view.game

        def stops(state: State, ply: int) -> bool:
            is_seen = game.is_over(state) and game.is_won(state) not in overlooked
            return bool(is_seen or ply >= game.rounds * game.agents)

        return replace(view, stops=stops)

    return twist


def _alternating(view: View) -> View:
    return replace(view, owner=lambda _, ply: MIN if ply % 2 else MAX)


def _one_opponent(view: View) -> View:
    def owner(state: State, ply: int) -> str:
        if ply % 2 != ply % view.game.agents and not stopping.stops(state, ply):
            raise OutOfTurn
        return MIN if ply % 2 else MAX

    stopping = _stopping(lambda rounds, agents: 2 * rounds)(view)
    return replace(stopping, owner=owner)


def _for_the_mover(view: View) -> View:
    def value(state: State) -> float:
        is_root_player = view.game.player(state) == root[0]
        return view.value(state) * (1 if is_root_player else -1)

    def owner(state: State, ply: int) -> str:
        root[:] = root or [view.owner(state, ply)]
        return view.owner(state, ply)

    root: list[str] = []
    return replace(view, value=value, owner=owner)


def _after_each_opponent(rounds: int, agents: int) -> int:
    """The ply at which the opponents have made `rounds` moves between them."""
    whole, rest = divmod(rounds, agents - 1)
    return whole * agents + (rest + 1 if rest else 0)


_OF_ROUNDS: list[tuple[str, Twist]] = [
    ("depth_counts_plies", _stopping(lambda rounds, agents: rounds)),
    ("depth_counts_plies", _stopping(lambda rounds, agents: rounds + 1)),
    ("round_is_two_plies", _stopping(lambda rounds, agents: 2 * rounds)),
    ("depth_counts_each_opponent", _stopping(_after_each_opponent)),
    ("searches_past_the_last_round", _stopping(lambda rounds, agents: (rounds + 1) * agents)),
    ("one_round_too_shallow", _stopping(lambda rounds, agents: max(1, (rounds - 1) * agents))),
    ("last_round_cut_short", _stopping(lambda rounds, agents: (rounds - 1) * agents + 1)),
    ("last_round_cut_short", _stopping(lambda rounds, agents: rounds * agents - 1)),
    *(("end_overlooked", _overlooking(*ends)) for ends in ([True], [False], [True, False])),
    ("assumes_turns_alternate", _alternating),
    ("out_of_turn", _one_opponent),
]


@dataclass(frozen=True)
class _Average:
    """A search of a random opponent, which makes one value of its moves' by `combine`."""

    combine: Callable[[list[float]], float] = lambda values: sum(values) / len(values)
    last_tie: bool = False

    def __call__(self, game: View, at: Any) -> tuple[float, Any]:
        if game.is_end(at):
            return game.utility(at), None
        options = [(self(game, game.succ(at, move))[0], move) for move in game.actions(at)]
        if game.player(at) != MAX:
            return (self.combine([value for value, _ in options]) if options else 0), None
        options = options[::-1] if self.last_tie else options
        return max(options, key=lambda option: option[0], default=(-inf, None))


_OF_AVERAGES: list[tuple[str, Callable[[list[float]], float]]] = [
    ("opponent_plays_well", min),
    ("sums_without_weights", sum),
    ("integer_division", lambda values: sum(values) // len(values)),
    ("divides_twice", lambda values: sum(values) / len(values) ** 2),
]


def _from_zero(style: Search, game: Any, at: Any) -> tuple[float, Any]:
    """The root's best value starts at 0, and is passed down as alpha."""
    return replace(style, starts_at_zero=(MAX,))._search(game, at, True, 0, inf, True)


def mistaken_moves(prunes: bool, in_rounds: bool, averages: bool) -> Iterator[tuple[str, Model]]:
    styles: list[Model] = [*correct_styles(prunes)]
    if averages:
        styles = [_Average(), _Average(last_tie=True)]
        for (slug, combine), last_tie in product(_OF_AVERAGES, (False, True)):
            yield slug, _model(_Average(combine, last_tie))
    else:
        for slug, search in mistaken_searches(prunes):
            # Whose turn it is, and who is at the root, are for the twists to get wrong.
            if not (search.assumes_alternation or (in_rounds and search.root_is_max)):
                yield slug, _model(search)
        if prunes:
            for right in correct_styles(prunes) if in_rounds else ():
                yield "best_starts_at_zero", _model(partial(_from_zero, right))
            yield "never_cuts", _model(Search(cutters=(), last_tie=True))
    twists = _OF_ROUNDS if in_rounds else [("utility_for_the_mover", _for_the_mover)]
    for (slug, twist), style in product(twists, styles):
        yield slug, _model(style, twist)
