"""Practice for evaluation functions: positions that are alike must get values that are alike."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from math import inf
from random import Random
from typing import Any

from searchlab import games
from searchlab.checking.base import ANSWER, Check, Finding, Findings, is_number
from searchlab.checking.decisions import compare_decision
from searchlab.checking.drills import Drill, Round, Shown, Trial, shown_by
from searchlab.checking.playouts import playout
from searchlab.games.chess_game import Chess
from searchlab.harness.runs import Run
from searchlab.protocols import MAX
from searchlab.text import figure
from searchlab.topics.evaluation.cases import ExchangeCase
from searchlab.topics.evaluation.check import BoundCheck, PairCheck
from searchlab.topics.evaluation.drawing import draw_position
from searchlab.topics.evaluation.exchange_check import ExchangeCheck, set_up

# Enough in each case that no sensible function gives them all one value.
_PAIRS = 40
_SIDE = 10
_STEPS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}

Pair = Callable[[Random], tuple[Any, Any]]


def _pairs(function: str, game: str, claim: str, pair: Pair, this: Round) -> Trial:
    positions = [position for _ in range(_PAIRS) for position in pair(this.random)]
    case: dict[str, Any] = {"game": game, "positions": positions, "claim": claim}
    if function == "evaluate_chess":
        features = [*"PNBRQ", "centre", "doubled", "advance"]
        case["weights"] = {name: this.random.choice((-2, -1, 1, 2, 3, 5)) for name in features}
    return Trial(PairCheck(function), case)


def _bounded(function: str, game: str, pair: Pair, loss: float, win: float, this: Round) -> Trial:
    positions = [pair(this.random)[0] for _ in range(_PAIRS)]
    case = {"game": game, "positions": positions, "loss": loss, "win": win}
    return Trial(BoundCheck(function), case)


def _unfinished(game: Any, random: Random, plies: int) -> Any:
    state = game.start()
    for _ in range(plies):
        if not game.is_end(after := game.succ(state, random.choice(game.actions(state)))):
            state = after
    return state


def _turned_board(random: Random) -> tuple[str, str]:
    state = _unfinished(games.TicTacToe(), random, random.randint(1, 8))
    rows = ["123/456/789", random.choice(["741/852/963", "321/654/987", "147/258/369"])]
    one, other = ("".join(c if c == "/" else state.cell(int(c)) for c in row) for row in rows)
    return one, other


def _mirrored_discs(random: Random) -> tuple[str, str]:
    state = _unfinished(games.ConnectFour(), random, random.randint(2, 30))
    rows = ["".join(state.cell(x, y) for x in range(1, 8)) for y in range(6, 0, -1)]
    return "/".join(rows), "/".join(row[::-1] for row in rows)


def _robots(random: Random) -> list[tuple[int, int]]:
    cells = random.sample(range(_SIDE**2), 2)
    return [(1 + cell % _SIDE, 1 + cell // _SIDE) for cell in cells]


def _reflected_robots(random: Random) -> tuple[Any, Any]:
    cells, far = _robots(random), _SIDE + 1
    images = zip(*(((far - x, y), (x, far - y), (y, x)) for x, y in cells))
    return tuple(cells), random.choice(list(images))


def _closer_robots(random: Random) -> tuple[Any, Any]:
    while True:
        (x, y), black = _robots(random)
        steps = [(x + (x < black[0]) - (x > black[0]), y), (x, y + (y < black[1]) - (y > black[1]))]
        if (nearer := random.choice(steps)) not in ((x, y), black):
            return (nearer, black), ((x, y), black)


def _chase(this: Round) -> Trial:
    """The walk is drawn first, and the grid is just large enough to hold it."""
    random = this.random
    trail, moves = [(0, 0), random.choice([(0, 1), (1, 1), (-2, 0), (2, -1)])], list[str]()
    while len(moves) < this.size(2, 16) and trail[-1] != trail[-2]:
        moves.append(random.choice(list(_STEPS)))
        trail.append((trail[-2][0] + _STEPS[moves[-1]][0], trail[-2][1] + _STEPS[moves[-1]][1]))
    left, bottom = map(min, zip(*trail))
    trail = [(x - left + 1, y - bottom + 1) for x, y in trail]
    width, height = map(max, zip(*trail))
    edges = (
        {"left": x == 1, "right": x == width, "down": y == 1, "up": y == height} for x, y in trail
    )
    refused = [[step for step in edge if edge[step]] for edge in edges][:-1]
    if is_caught := trail[-1] == trail[-2]:
        refused[-1] = list(_STEPS)
    return playout(
        "Robots", [width, height, *trail[:2]], moves, refused, 100 if is_caught else None
    )


def _fen(cells: str, turn: str) -> str:
    rows = "/".join(cells[at : at + 8] for at in range(0, 64, 8))
    for run in range(8, 0, -1):
        rows = rows.replace("." * run, str(run))
    return f"{rows} {turn} - -"


def _legal_cells(random: Random, pieces: int) -> tuple[str, str]:
    """64 cells, from a8, and who is to move."""
    while True:
        chosen = ["K", "k", *random.choices("PPPPNBRQppppnbrq", k=pieces)]
        board = dict(zip(random.sample(range(8, 56), len(chosen)), chosen))
        cells, turn = "".join(board.get(at, ".") for at in range(64)), random.choice("wb")
        with suppress(ValueError):
            Chess().parse(_fen(cells, turn))
            return cells, turn


def _swapped_colours(random: Random) -> tuple[str, str]:
    cells, turn = _legal_cells(random, random.randint(1, 12))
    flipped = "".join(cells[at : at + 8] for at in range(56, -1, -8)).swapcase()
    return _fen(cells, turn), _fen(flipped, "b" if turn == "w" else "w")


def _mirrored_pieces(random: Random) -> tuple[str, str]:
    cells, turn = _legal_cells(random, random.randint(1, 12))
    return _fen(cells, turn), _fen(
        "".join(cells[at : at + 8][::-1] for at in range(0, 64, 8)), turn
    )


def _value_of(run: Run) -> float | None:
    is_pair = isinstance(run.value, (tuple, list)) and len(run.value) == 2
    return run.value[0] if is_pair and is_number(run.value[0]) else None


class AgreementCheck(ExchangeCheck):
    """The key is what the student's own search says each capture is worth. None is stopping."""

    def compare(self, case: ExchangeCase, run: Run, key: Any) -> Findings:
        if not key:
            problem = f"`{self.function}` must return a pair, (value, action), with a number first."
            return {} if _value_of(run) is not None else {ANSWER: Finding(problem)}
        ranked = sorted(key.values(), reverse=set_up(case)[1].turn == MAX)
        wrong = compare_decision(self.function, run.value, ranked[0], key)
        problem = f"`{self.function}` disagrees with its own answers after each capture."
        return {ANSWER: wrong._replace(problem=problem, step=0)} if wrong else {}

    def draw(self, case: ExchangeCase, run: Run, key: Any) -> str:
        worths = [f"  {move or 'stop':<5} {figure(worth):>5}" for move, worth in key.items()]
        heading = ["", "By `evaluate`, and by your own function after each capture:"] * bool(key)
        return "\n".join([draw_position("Chess", case["position"]), *heading, *worths])


def _exchange(function: str, worth: dict[str, float], this: Round) -> Trial:
    scale = this.random.randint(1, 3)
    worth = {piece: scale * value for piece, value in worth.items()}
    check, options = AgreementCheck(function), dict[Any, float]()
    while len(options) < 2:
        case: ExchangeCase = {
            "position": _fen(*_legal_cells(this.random, this.size(2, 7))),
            "worth": worth,
        }
        game, state, evaluate = set_up(case)
        options = {None: evaluate(state)}
        for capture in [] if game.is_end(state) else game.captures(state):
            after: ExchangeCase = {"position": game.succ(state, capture).fen(), "worth": worth}
            if (value := _value_of(check.run(this.student, after))) is None:
                return Trial(check, after, {})  # It has failed there already.
            options[capture] = value
    return Trial(check, case, options)


def _alike(function: str, game: str, claim: str, pair: Pair, checks: str, misses: str) -> Drill:
    return Drill(
        function, checks, misses, partial(_pairs, function, game, claim, pair), 5, batch=_PAIRS
    )


def _within(function: str, game: str, pair: Pair, loss: float, win: float, misses: str) -> Drill:
    make = partial(_bounded, function, game, pair, loss, win)
    return Drill(
        function, "it values no unfinished game as highly as a win", misses, make, 5, batch=_PAIRS
    )


def drills(shown: Shown) -> Iterator[Drill]:
    mirror, sign = "a mirror image has the same value", "swapping the colours changes the sign"
    values, strength = "whether the values themselves are right", "how well it judges or plays"
    chase = "whose turn it is, which steps are refused, and when it ends, on random walks"
    closer = "it rises as the robots come closer"
    offers = [
        _alike("open_lines", "TicTacToe", "equal", _turned_board, mirror, values),
        Drill("Robots", chase, "whether `actions` lists just the legal steps", _chase, 100),
        _alike("evaluate_robots", "Robots", "closer", _closer_robots, closer, ""),
        _alike("evaluate_robots", "Robots", "equal", _reflected_robots, mirror, ""),
        _within("evaluate_robots", "Robots", _reflected_robots, -inf, 100, ""),
        _alike("evaluate_connect_four", "ConnectFour", "equal", _mirrored_discs, mirror, ""),
        _within("evaluate_connect_four", "ConnectFour", _mirrored_discs, -(10**6), 10**6, strength),
        _alike("material", "Chess", "opposite", _swapped_colours, sign, values),
        _alike("evaluate_chess", "Chess", "opposite", _swapped_colours, sign, ""),
        _alike("evaluate_chess", "Chess", "equal", _mirrored_pieces, mirror, values),
    ]
    yield from (drill for drill in offers if shown_by(shown, drill.function, Check))
    for function in shown:
        for _, case in shown_by(shown, function, ExchangeCheck)[:1]:
            checks = "it takes the best of stopping and of its own answers after each capture"
            make = partial(_exchange, function, case["worth"])
            yield Drill(function, checks, "what it makes of a finished game", make, 40)
