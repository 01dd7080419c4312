"""The cases of the four questions, as plain data."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, TypedDict

from letter_game import LetterGame


class LetterCase(TypedDict):
    # The settings of a LetterGame, and the name of the state to begin at.
    game: dict[str, Any]
    root: str
    # The seed of `rng`.
    rng: int


class PlayoutCase(LetterCase):
    # How many calls share one `rng`.
    calls: int
    # Whether they are all made again, with a new `rng` of the same seed.
    again: bool


class SearchCase(LetterCase):
    iterations: int
    exploration: float
    # Whether another search of the same game comes first.
    again: bool


class ScoreCase(TypedDict):
    arguments: list[float]


class PlayerCase(TypedDict):
    # The columns played so far.
    moves: str
    playouts: int
    rng: int


def playouts(
    calls: int, root: str = "", rng: int = 0, again: bool = False, **game: Any
) -> PlayoutCase:
    return PlayoutCase(game=game, root=root, rng=rng, calls=calls, again=again)


def search(
    iterations: int,
    exploration: float = 1.4,
    root: str = "",
    rng: int = 0,
    again: bool = False,
    **game: Any,
) -> SearchCase:
    return SearchCase(
        game=game, root=root, rng=rng, iterations=iterations, exploration=exploration, again=again
    )


def scoring(total: float, visits: int, parent_visits: int, exploration: float) -> ScoreCase:
    return ScoreCase(arguments=[total, visits, parent_visits, exploration])


def position(moves: str, playouts: int, rng: int = 0) -> PlayerCase:
    return PlayerCase(moves=moves, playouts=playouts, rng=rng)


def game_of(case: LetterCase) -> LetterGame:
    return _game(tuple(case["game"].items()))


@lru_cache(maxsize=16)
def _game(settings: tuple[tuple[str, Any], ...]) -> LetterGame:
    return LetterGame(**dict(settings))


def spelt(settings: Mapping[str, Any]) -> str:
    """The Python that makes this game."""
    return f"LetterGame({', '.join(f'{name}={value!r}' for name, value in settings.items())})"


def label(name: str) -> str:
    """A state's name, short enough for a sentence."""
    return f"{name[:8]}..{name[-8:]}" if len(name) > 24 else name or "start"
