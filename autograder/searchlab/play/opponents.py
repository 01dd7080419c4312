"""Seats the student's functions at each game."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from searchlab import games
from searchlab.games.backgammon import BAR, OFF
from searchlab.match.clock import Clock
from searchlab.play.duel import Duel, Shortened, Shuffled, best_rated, move_of
from searchlab.play.own_games import Followed, draw_nim, robots_after
from searchlab.play.table import CodeFailed, OwnCode
from searchlab.protocols import MAX, MIN, Action, State

# Larger than any estimate.
WIN = 10**6
NIM_STICKS, PIG_GOAL, OTHELLO_SECONDS = 11, 30, 1.0
ROBOTS_SIDE, ROBOTS_MOVES = 4, 15

Chooser = Callable[[State], Action]


def _tic_tac_toe(choose: Chooser) -> Duel:
    def draw(state: State) -> str:
        rows = zip(str(state).split("\n"), ("1 2 3", "4 5 6", "7 8 9"))
        return "\n".join(f"{marks}      {numbers}" for marks, numbers in rows)

    return Duel(games.TicTacToe(), choose, "Tic-tac-toe: get three in a line.", draw=draw)


def _connect_four(choose: Chooser) -> Duel:
    return Duel(games.ConnectFour(), choose, "Connect Four: drop discs to get four in a line.")


def _othello(choose: Chooser) -> Duel:
    return Duel(games.Othello(), choose, "Othello: finish with more discs than your code.")


def _limited(search: Any, game: Any, depth: int, evaluate: Callable[[State], float]) -> Chooser:
    return lambda state: move_of(search(Shuffled(game), state, depth, evaluate))


def _looking_ahead(own: OwnCode, game: Any, evaluate: Callable[[State], float]) -> Chooser:
    search = own.find("h_alphabeta", "h_minimax")
    return _limited(search, game, 4, evaluate)


def solved_tic_tac_toe(own: OwnCode) -> Duel:
    search = own.find("alphabeta", "minimax")
    return _tic_tac_toe(lambda state: move_of(search(Shuffled(games.TicTacToe()), state)))


def shortened_connect_four(own: OwnCode) -> Duel:
    search, plies = own.find("alphabeta", "minimax"), 5

    def choose(state: State) -> Action:
        game = Shortened(games.ConnectFour(), state, plies)
        return move_of(search(game, game.start()))

    print(
        f"The whole game is too large to search, so your code sees {plies} plies of it at a time."
    )
    return _connect_four(choose)


def nim(own: OwnCode) -> Duel:
    search, game = own.find("alphabeta", "minimax"), own.find("BabyNim")(NIM_STICKS)
    return Duel(
        Followed(game),
        lambda state: move_of(search(game, state.own)),
        "Baby Nim, by your own rules: take 1 or 2 sticks. Whoever takes the last stick wins.",
        (MAX, MIN),
        lambda state: draw_nim(NIM_STICKS, state.moves),
    )


def limited_tic_tac_toe(own: OwnCode) -> Duel:
    return _tic_tac_toe(_looking_ahead(own, games.TicTacToe(), lambda state: 0))


def limited_connect_four(own: OwnCode) -> Duel:
    return _connect_four(_looking_ahead(own, games.ConnectFour(), lambda state: 0))


def limited_othello(own: OwnCode) -> Duel:
    def lead(state: State) -> float:
        """Below 1, which is the least that a win is worth."""
        return float(state.discs(MAX) - state.discs(MIN)) / 65

    return _othello(_looking_ahead(own, games.Othello(), lead))


def othello(own: OwnCode) -> Duel:
    choose_move = own.find("choose_move")
    return _othello(lambda state: choose_move(games.Othello(), state, Clock(OTHELLO_SECONDS)))


def rated_tic_tac_toe(own: OwnCode) -> Duel:
    return _tic_tac_toe(best_rated(games.TicTacToe(WIN), own.find("open_lines")))


def rated_connect_four(own: OwnCode) -> Duel:
    return _connect_four(best_rated(games.ConnectFour(WIN), own.find("evaluate_connect_four")))


def chess(own: OwnCode) -> Duel:
    from searchlab.games.chess_game import Chess

    game, material = Chess(WIN), own.find("material")
    try:
        game.actions(game.start())
    except ImportError as error:
        raise CodeFailed("Chess needs: python -m pip install -r requirements.txt") from error
    rules = "Chess: write moves as in e2e4. Your code plays for `material`, one move ahead."
    return Duel(game, best_rated(game, material), rules, ("White, in capitals", "Black"))


def robots(own: OwnCode) -> Duel:
    from searchlab.checks.agents.evaluations import draw_robots

    side, evaluate = ROBOTS_SIDE, own.find("evaluate_robots")
    starts = (1, 1), (side, side - 1)
    game = Followed(own.find("Robots")(side, side, *starts))
    return Duel(
        game,
        best_rated(game, lambda state: evaluate(*robots_after(starts, state.moves))),
        f"Robots, by your own rules: White wins by meeting Black within {ROBOTS_MOVES} moves.",
        ("White (W)", "Black (B)"),
        lambda state: draw_robots(*robots_after(starts, state.moves), side, side),
        most_plies=2 * ROBOTS_MOVES,
    )


def pig(own: OwnCode) -> Duel:
    def lead(state: State) -> float:
        stake = state.stake if state.mover == MAX else -state.stake
        return float(state.max_score - state.min_score + stake) / (2 * PIG_GOAL)

    game = games.Pig(PIG_GOAL)
    rules = f"Pig: roll to add to your stake, and hold to bank it. A 1 loses it. {PIG_GOAL} wins."
    return Duel(game, _limited(own.find("h_expectiminimax"), game, 4, lead), rules, (MAX, MIN))


def backgammon(own: OwnCode) -> Duel:
    def lead(state: State) -> float:
        return float(sum(state.noughts) - sum(state.crosses)) / (4 * BAR)

    def spell(play: Action) -> str:
        names: dict[int, object] = {BAR: "bar", OFF: "off"}
        return " ".join(f"{names.get(a, a)}/{names.get(b, b)}" for a, b in play) or "pass"

    game = games.Backgammon()
    choose = _limited(own.find("h_expectiminimax"), game, 3, lead)
    rules = (
        "Backgammon: bear off your three checkers. Each side numbers the points from its own end."
    )
    return Duel(game, choose, rules, spell=spell, numbered=True)
