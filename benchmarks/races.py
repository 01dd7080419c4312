"""Runs the references and the peers on the same nodes, in one process. It prints JSON.

It runs in the benchmark-only environment, which has the peers but not Branchmark's dependencies.
"""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Iterator
from importlib import import_module
from math import inf
from typing import Any

from searchlab.games import ConnectFour, Othello, TicTacToe
from searchlab.problems import SlidingPuzzle

CONNECT_FOUR_DEPTH = 8
PERFT_DEPTH = 5
HARDEST, GOAL = (8, 6, 7, 2, 5, 4, 3, 0, 1), (1, 2, 3, 4, 5, 6, 7, 8, 0)

Work = Callable[[], Any]


def reference(id: str) -> Any:
    return import_module(id)


def seconds(work: Work) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def race(ours: Work, theirs: Work, rounds: int) -> float:
    """Their best time over ours. They alternate, so that both meet the same load."""
    times = [(min(seconds(ours) for _ in range(3)), seconds(theirs)) for _ in range(rounds)]
    return min(pair[1] for pair in times) / min(pair[0] for pair in times)


def calls(owner: Any, name: str, work: Work) -> int:
    """How often `work` calls `owner.name`."""
    original, count = getattr(owner, name), 0

    def counted(*arguments: Any, **options: Any) -> Any:
        nonlocal count
        count += 1
        return original(*arguments, **options)

    setattr(owner, name, counted)
    try:
        work()
    finally:
        setattr(owner, name, original)
    return count


def agree(what: str, *counts: int) -> None:
    if len(set(counts)) != 1:
        raise SystemExit(f"{what}: the searches differ, at {counts}")


class _Undiscounted(int):
    """easyAI scales a score by its depth, which would change what it prunes."""

    def __mul__(self, other: object) -> int:
        return int(self)


def alpha_beta_races() -> Iterator[tuple[str, str, float]]:
    import pyspiel
    from open_spiel.python.algorithms import minimax as spiel

    easy, easy_games = import_module("easyAI.AI.Negamax"), import_module("easyAI.games")
    loss = _Undiscounted(-1)

    def contest(
        title: str, game: Any, ours: Work, spiel_name: str, easy_name: str, depth: int
    ) -> Iterator[tuple[str, str, float]]:
        def by_spiel() -> Any:
            loaded = pyspiel.load_game(spiel_name)
            return spiel.alpha_beta_search(loaded, value_function=lambda _: 0, maximum_depth=depth)

        def by_easy() -> Any:
            board = getattr(easy_games, easy_name)([None, None])
            return easy.negamax(board, depth, depth, lambda g: loss if g.lose() else 0, -inf, inf)

        counts = (calls(spiel, "_alpha_beta", by_spiel), calls(easy, "negamax", by_easy))
        agree(title, 1 + calls(type(game), "succ", ours), *counts)
        yield title, "OpenSpiel", race(ours, by_spiel, 7)
        yield title, "easyAI", race(ours, by_easy, 2)

    noughts, four = TicTacToe(), ConnectFour()
    alphabeta, h_alphabeta = reference("adversarial").alphabeta, reference("lookahead").h_alphabeta
    yield from contest(
        "tic-tac-toe alpha-beta",
        noughts,
        lambda: alphabeta(noughts, noughts.start()),
        "tic_tac_toe",
        "TicTacToe",
        9,
    )
    yield from contest(
        f"Connect Four alpha-beta, depth {CONNECT_FOUR_DEPTH}",
        four,
        lambda: h_alphabeta(four, four.start(), CONNECT_FOUR_DEPTH, lambda _: 0),
        "connect_four",
        "ConnectFour",
        CONNECT_FOUR_DEPTH,
    )


def perft(state: Any, depth: int, moves: Callable[[Any], Any], play: Callable[..., Any]) -> int:
    if depth == 0:
        return 1
    leaves = 0
    for move in moves(state):
        leaves += perft(play(state, move), depth - 1, moves, play)
    return leaves


def perft_races() -> Iterator[tuple[str, str, float]]:
    import pyspiel

    game, spiel_start = Othello(), pyspiel.load_game("othello").new_initial_state()
    reversi = import_module("easyAI.games.Reversi").Reversi

    def easy_play(board: Any, move: str) -> Any:
        child = board.copy()
        child.make_move(move)
        child.switch_player()
        return child

    def ours() -> int:
        return perft(game.start(), PERFT_DEPTH, game.actions, game.succ)

    def by_spiel() -> int:
        return perft(spiel_start, PERFT_DEPTH, pyspiel.State.legal_actions, pyspiel.State.child)

    def by_easy() -> int:
        return perft(reversi([None, None]), PERFT_DEPTH, reversi.possible_moves, easy_play)

    title = f"Othello perft {PERFT_DEPTH}"
    agree(title, ours(), by_spiel(), by_easy())
    yield title, "OpenSpiel", race(ours, by_spiel, 15)
    yield title, "easyAI", race(ours, by_easy, 2)


def astar_race() -> Iterator[tuple[str, str, float]]:
    """Both get the same successors and the same heuristic, so only the searches differ."""
    from simpleai.search import SearchProblem, astar

    puzzle = SlidingPuzzle(HARDEST, GOAL)
    steps = [
        [
            tile and abs(at // 3 - (tile - 1) // 3) + abs(at % 3 - (tile - 1) % 3)
            for tile in range(9)
        ]
        for at in range(9)
    ]

    def manhattan(state: tuple[int, ...]) -> int:
        return sum(map(list.__getitem__, steps, state))

    problem = SearchProblem(HARDEST)
    problem.actions = lambda state: [child for _, child, _ in puzzle.successors(state)]
    problem.result = lambda state, child: child
    problem.is_goal, problem.heuristic = puzzle.is_goal, manhattan
    lengths = []

    def ours() -> None:
        lengths.append(len(reference("informed").astar_search(puzzle, manhattan)))

    def theirs() -> None:
        lengths.append(astar(problem, graph_search=True).depth)

    ratio = race(ours, theirs, 1)
    agree("A*", 31, *lengths)
    yield "A* on the 31-move 8-puzzle", "simpleai", ratio


if __name__ == "__main__":
    print(json.dumps([*alpha_beta_races(), *perft_races(), *astar_race()]))
