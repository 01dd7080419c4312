"""`check.py --play`: the games that the functions of an assignment can play."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from searchlab.harness.drivers import find
from searchlab.harness.own_files import OwnFiles
from searchlab.kit.duel import Duel
from searchlab.kit.frozen import Kit, KitError
from searchlab.kit.own_code import CodeFailed, OwnCode, Quit
from searchlab.text import printable

Sitting = Callable[[OwnCode, bool], None]


class Offer(NamedTuple):
    """A game that can be played when the assignment sets `function`."""

    name: str
    function: str
    sitting: Sitting


def duel(name: str, function: str, set_up: Callable[[OwnCode], Duel]) -> Offer:
    return Offer(name, function, lambda own, second: set_up(own).play(second))


def _offers(kit: Kit) -> Iterator[Offer]:
    """The `GAMES` of the course's play.py, then of each topic's. The first that fits is used."""
    topics = sorted(Path(__file__).parents[1].glob("topics/*/play.py"))
    own = [] if OwnFiles(kit.folder)[str(kit.folder / "play.py")] else ["play"]
    for module in [*own, *(f"searchlab.topics.{path.parent.name}.play" for path in topics)]:
        yield from find(f"{module}:GAMES")


def games_of(kit: Kit) -> dict[str, Sitting]:
    functions = {test.function for test in kit.tests}
    games: dict[str, Sitting] = {}
    for name, function, sitting in _offers(kit):
        if function in functions:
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
