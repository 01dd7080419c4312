"""Games against the student's evaluation functions."""

from __future__ import annotations

from collections.abc import Sequence

from searchlab import games
from searchlab.kit.board_duels import connect_four_duel, tic_tac_toe_duel
from searchlab.kit.duel import Duel, Followed
from searchlab.kit.own_code import CodeFailed, OwnCode
from searchlab.kit.playing import duel
from searchlab.lab.minds import named, rating
from searchlab.topics.evaluation.drawing import draw_robots

# Larger than any estimate.
WIN = 10**6
ROBOTS_SIDE, ROBOTS_MOVES = 4, 15
ROBOTS_STARTS = (1, 1), (ROBOTS_SIDE, ROBOTS_SIDE - 1)


def rated_tic_tac_toe(own: OwnCode) -> Duel:
    return tic_tac_toe_duel(rating(games.TicTacToe(WIN), own.find("open_lines")))


def rated_connect_four(own: OwnCode) -> Duel:
    return connect_four_duel(rating(games.ConnectFour(WIN), own.find("evaluate_connect_four")))


def chess(own: OwnCode) -> Duel:
    from searchlab.games.chess_game import Chess

    game, material = Chess(WIN), own.find("material")
    try:
        game.actions(game.start())
    except ImportError as error:
        raise CodeFailed("Chess needs: python -m pip install -r requirements.txt") from error
    rules = "Chess: write moves as in e2e4. Your code plays for `material`, one move ahead."
    return Duel(game, rating(game, material), rules, ("White, in capitals", "Black"))


def robots(own: OwnCode) -> Duel:
    side, starts, evaluate = ROBOTS_SIDE, ROBOTS_STARTS, own.find("evaluate_robots")
    game = Followed(own.find("Robots")(side, side, *starts))
    return Duel(
        game,
        rating(game, lambda state: evaluate(*robots_after(starts, state.moves)), named(evaluate)),
        f"Robots, by your own rules: White wins by meeting Black within {ROBOTS_MOVES} moves.",
        ("White (W)", "Black (B)"),
        lambda state: draw_robots(*robots_after(starts, state.moves), side, side),
        most_plies=2 * ROBOTS_MOVES,
    )


Cell = tuple[int, int]

_HEADINGS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


def robots_after(starts: Sequence[Cell], moves: Sequence[str]) -> tuple[Cell, Cell]:
    """White's cell and Black's."""
    cells = list(starts)
    for ply, move in enumerate(moves):
        (x, y), (across, up) = cells[ply % 2], _HEADINGS[move]
        cells[ply % 2] = x + across, y + up
    return cells[0], cells[1]


GAMES = [
    duel("tic-tac-toe", "open_lines", rated_tic_tac_toe),
    duel("connect-four", "evaluate_connect_four", rated_connect_four),
    duel("robots", "evaluate_robots", robots),
    duel("chess", "material", chess),
]
