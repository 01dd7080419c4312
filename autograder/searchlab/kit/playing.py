"""`check.py --play`: the games that the functions of an assignment can play."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib import import_module
from typing import NamedTuple

from searchlab.kit.discovery import modules_named
from searchlab.kit.duel import Duel
from searchlab.kit.frozen import Kit, KitError
from searchlab.kit.own_code import CodeFailed, OwnCode, Quit
from searchlab.kit.renaming import renamed_in
from searchlab.text import printable

Sitting = Callable[[OwnCode, bool], None]


class Offer(NamedTuple):
    """A game that can be played when the assignment sets `function`."""

    name: str
    function: str
    sitting: Sitting


@dataclass(frozen=True)
class DuelSitting:
    set_up: Callable[[OwnCode], Duel]

    def __call__(self, own: OwnCode, second: bool) -> None:
        self.set_up(own).play(second)


def duel(name: str, function: str, set_up: Callable[[OwnCode], Duel]) -> Offer:
    return Offer(name, function, DuelSitting(set_up))


def _offers(kit: Kit) -> Iterator[Offer]:
    """The `GAMES` of the course's play.py, then of each topic's, that the functions can play.

    A name alone does not say what a function takes. So a module may also have
    `fits(function, cases)`, which is given the cases of the function's visible tests.
    """
    names = renamed_in(kit)
    for module in map(import_module, modules_named(kit, "play")):
        for offer in module.GAMES:
            function = names.get(offer.function, offer.function)
            tests = [test for test in kit.tests if test.function == function]
            cases = [case for test in tests for group in test.groups for case in group.cases]
            if tests and (not hasattr(module, "fits") or module.fits(offer.function, cases)):
                yield offer


def games_of(kit: Kit) -> dict[str, Sitting]:
    """Of two games with one name, the first is used."""
    games: dict[str, Sitting] = {}
    for name, _, sitting in _offers(kit):
        games.setdefault(name, sitting)
    return games


def play(kit: Kit, wanted: str, second: bool) -> int:
    """0 when the game was played or left, and 1 when the student's code failed."""
    games = games_of(kit)
    if not games:
        raise KitError("this assignment has no game to play; try --show")
    if not wanted:
        print("\n".join(f"python check.py --play {name}" for name in games))
        return 0
    by_letters = {_letters(name): sitting for name, sitting in games.items()}
    if _letters(wanted) not in by_letters:
        raise KitError(f"there is no game {wanted!r} here; choose from {', '.join(games)}")
    kit.require_solution()
    try:
        own = OwnCode(kit.solution)
        own.renamed = renamed_in(kit)
        with own.blamed():
            by_letters[_letters(wanted)](own, second)
    except CodeFailed as error:
        print(printable(str(error)))
        return 1
    except Quit:
        pass
    return 0


def _letters(name: str) -> str:
    """Makes 'TicTacToe' like 'tic-tac-toe', and 'connect4' like 'connect-four'."""
    return "".join(filter(str.isalpha, name.lower().replace("4", "four")))
