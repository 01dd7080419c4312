"""Games against the student's searches."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from searchlab import games
from searchlab.games.backgammon import BAR, OFF
from searchlab.kit.board_duels import connect_four_duel, othello_duel, tic_tac_toe_duel
from searchlab.kit.duel import Duel, Followed, Shortened, Shuffled
from searchlab.kit.own_code import OwnCode
from searchlab.kit.playing import duel
from searchlab.lab.minds import Mind, named, searching
from searchlab.protocols import MAX, MIN, Action, State
from searchlab.text import count

NIM_STICKS, PIG_GOAL = 11, 30


def to_the_end(search: Any, game: Any) -> Mind:
    source = f"{named(search)}, to the end of the game"
    return searching(game, lambda counted, state, _: search(counted, state), source)


def to_a_depth(search: Any, game: Any, depth: int, *given: Any) -> Mind:
    return searching(
        game,
        lambda counted, state, played: search(counted, state, depth - played, *given),
        f"{named(search)}, {count(depth, 'ply', 'plies')} ahead",
    )


def _limited(search: Any, game: Any, depth: int, evaluate: Callable[[State], float]) -> Mind:
    return to_a_depth(search, Shuffled(game), depth, evaluate)


def _looking_ahead(own: OwnCode, game: Any, evaluate: Callable[[State], float]) -> Mind:
    search = own.find("h_alphabeta", "h_minimax")
    return _limited(search, game, 4, evaluate)


def solved_tic_tac_toe(own: OwnCode) -> Duel:
    search = own.find("alphabeta", "minimax")
    return tic_tac_toe_duel(to_the_end(search, Shuffled(games.TicTacToe())))


def shortened_connect_four(own: OwnCode) -> Duel:
    search, plies = own.find("alphabeta", "minimax"), 5

    def search_part(whole: Any, state: State, played: int) -> Any:
        game = Shortened(whole, state, plies - played)
        return search(game, game.start())

    source = f"{named(search)}, {plies} plies ahead, where a sooner win is worth more"
    whole = connect_four_duel(searching(games.ConnectFour(), search_part, source))
    why = f"The whole game is too large to search, so your code sees {plies} plies of it at a time."
    return replace(whole, rules=f"{whole.rules}\n{why}")


def nim(own: OwnCode) -> Duel:
    search, game = own.find("alphabeta", "minimax"), own.find("BabyNim")(NIM_STICKS)
    return Duel(
        Followed(game),
        to_the_end(search, game).seeing(lambda state: state.own),
        "Baby Nim, by your own rules: take 1 or 2 sticks. Whoever takes the last stick wins.",
        (MAX, MIN),
        lambda state: draw_nim(NIM_STICKS, state.moves),
    )


def limited_tic_tac_toe(own: OwnCode) -> Duel:
    return tic_tac_toe_duel(_looking_ahead(own, games.TicTacToe(), lambda state: 0))


def limited_connect_four(own: OwnCode) -> Duel:
    return connect_four_duel(_looking_ahead(own, games.ConnectFour(), lambda state: 0))


def limited_othello(own: OwnCode) -> Duel:
    def lead(state: State) -> float:
        """Below 1, which is the least that a win is worth."""
        return float(state.discs(MAX) - state.discs(MIN)) / 65

    return othello_duel(_looking_ahead(own, games.Othello(), lead))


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


def draw_nim(sticks: int, taken: Sequence[int]) -> str:
    left = sticks - sum(taken)
    return f"{'| ' * left}({count(left, 'stick')})"


def fits(function: str, cases: Sequence[Any]) -> bool:
    """Whether the tests call a search as these games do, and on more than the course's own game."""
    options = {"depth", "clock", "bounds", "quiescence", "hints"}
    taken = {"depth"} if function.startswith("h_") else set()
    general = [case for case in cases if "tree" in case or ":" not in case.get("game", ":")]
    return function == "BabyNim" or any(options & case.keys() == taken for case in general)


GAMES = [
    duel("tic-tac-toe", "minimax", solved_tic_tac_toe),
    duel("connect-four", "minimax", shortened_connect_four),
    duel("nim", "BabyNim", nim),
    duel("tic-tac-toe", "h_minimax", limited_tic_tac_toe),
    duel("connect-four", "h_minimax", limited_connect_four),
    duel("pig", "h_expectiminimax", pig),
    duel("backgammon", "h_expectiminimax", backgammon),
    duel("othello", "h_minimax", limited_othello),
    # For a homework that sets only the search that prunes.
    duel("tic-tac-toe", "alphabeta", solved_tic_tac_toe),
    duel("connect-four", "alphabeta", shortened_connect_four),
    duel("tic-tac-toe", "h_alphabeta", limited_tic_tac_toe),
    duel("connect-four", "h_alphabeta", limited_connect_four),
    duel("othello", "h_alphabeta", limited_othello),
]
