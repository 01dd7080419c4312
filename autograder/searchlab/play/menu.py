"""`check.py --play`: the games that the functions of an assignment can play."""

from __future__ import annotations

from collections.abc import Callable

from searchlab.kit.frozen import Kit, KitError
from searchlab.play import mastermind, opponents
from searchlab.play.duel import Duel
from searchlab.play.table import CodeFailed, OwnCode, Quit
from searchlab.text import printable

Sitting = Callable[[OwnCode, bool], None]


def _duel(set_up: Callable[[OwnCode], Duel]) -> Sitting:
    return lambda own, second: set_up(own).play(second)


# A game is offered when the assignment sets the function beside it. The first that fits is used.
_GAMES: list[tuple[str, str, Sitting]] = [
    ("tic-tac-toe", "minimax", _duel(opponents.solved_tic_tac_toe)),
    ("connect-four", "minimax", _duel(opponents.shortened_connect_four)),
    ("nim", "BabyNim", _duel(opponents.nim)),
    ("tic-tac-toe", "h_minimax", _duel(opponents.limited_tic_tac_toe)),
    ("connect-four", "h_minimax", _duel(opponents.limited_connect_four)),
    ("tic-tac-toe", "open_lines", _duel(opponents.rated_tic_tac_toe)),
    ("connect-four", "evaluate_connect_four", _duel(opponents.rated_connect_four)),
    ("robots", "evaluate_robots", _duel(opponents.robots)),
    ("chess", "material", _duel(opponents.chess)),
    ("pig", "h_expectiminimax", _duel(opponents.pig)),
    ("backgammon", "h_expectiminimax", _duel(opponents.backgammon)),
    ("mastermind", "minimax_guess", mastermind.play),
    ("othello", "choose_move", _duel(opponents.othello)),
    ("othello", "h_minimax", _duel(opponents.limited_othello)),
]


def games_of(kit: Kit) -> dict[str, Sitting]:
    functions = {test.function for test in kit.tests}
    games: dict[str, Sitting] = {}
    for name, function, sitting in _GAMES:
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
