"""Evaluation functions for four games. README.md has the questions."""

from collections import Counter
from collections.abc import Callable
from math import inf

from searchlab import MAX, MIN, IllegalMove, Player, State
from searchlab.games.chess_game import Chess, ChessPosition
from searchlab.games.connect_four import COLUMNS, ROWS, ConnectFourBoard
from searchlab.games.tic_tac_toe import LINES, TicTacToeBoard

Cell = tuple[int, int]

STEPS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}
PIECE_VALUES = {"P": 1, "N": 3, "B": 3, "R": 5, "Q": 9, "K": 0}
CENTRE = ("d4", "d5", "e4", "e5")


def open_lines(state: TicTacToeBoard) -> float:
    """Return the lines still open for X minus those open for O, or a huge value for a win."""
    lines = ["".join(state.cell(cell) for cell in line) for line in LINES]
    if "XXX" in lines:
        return inf
    if "OOO" in lines:
        return -inf
    return sum("O" not in line for line in lines) - sum("X" not in line for line in lines)


class Robots:
    """White (MAX) moves first, and wins if the robots ever share a cell. The game need not end.

    An action is a key of STEPS. The form of a state is yours to choose.
    """

    def __init__(self, width: int, height: int, white: Cell, black: Cell) -> None:
        """A grid of cells (x, y), from (1, 1) to (width, height), and two different cells on it."""
        self.width, self.height = width, height
        self.white, self.black = white, black

    def start(self) -> State:
        """The state before the first move."""
        return MAX, self.white, self.black

    def player(self, state: State) -> Player:
        """Whose turn it is: MAX or MIN."""
        turn: Player = state[0]
        return turn

    def actions(self, state: State) -> list[str]:
        """The steps that keep the moving robot on the grid. A finished game has none."""
        if self.is_end(state):
            return []
        _, (x, y), _ = state
        return [
            action
            for action, (right, up) in STEPS.items()
            if 1 <= x + right <= self.width and 1 <= y + up <= self.height
        ]

    def succ(self, state: State, action: str) -> State:
        """The state after the move. Raise IllegalMove if the move is not legal."""
        if action not in self.actions(state):
            raise IllegalMove(f"cannot move {action}")
        # The robot that moves next is listed first.
        turn, (x, y), waiting = state
        right, up = STEPS[action]
        return MIN if turn == MAX else MAX, waiting, (x + right, y + up)

    def is_end(self, state: State) -> bool:
        """Whether the robots share a cell."""
        _, moving, waiting = state
        return bool(moving == waiting)

    def utility(self, state: State) -> float:
        """For a finished game: 100, since only White can win."""
        return 100


def evaluate_robots(white: Cell, black: Cell) -> float:
    """Return an estimate, below 100, of how good these two different cells are for White."""
    return -sum(abs(own - other) for own, other in zip(white, black))


# Every four cells in a line.
_WINDOWS = [
    {(column + right * step, row + up * step) for step in range(4)}
    for right, up in ((1, 0), (0, 1), (1, 1), (1, -1))
    for column in COLUMNS
    for row in ROWS
    if column + 3 * right in COLUMNS and row + 3 * up in ROWS
]
# What a window is worth, by the discs in it, to a player who has it to themselves.
_WINDOW_WEIGHTS = (0, 1, 3, 9)


def evaluate_connect_four(state: ConnectFourBoard) -> float:
    """Return an estimate of how good an unfinished game is for X, whoever is to move."""
    cells: dict[str, set[Cell]] = {"X": set(), "O": set(), ".": set()}
    for column in COLUMNS:
        for row in ROWS:
            cells[state.cell(column, row)].add((column, row))

    def prospects(own: set[Cell], other: set[Cell]) -> int:
        return sum(
            _WINDOW_WEIGHTS[len(window & own)] for window in filter(other.isdisjoint, _WINDOWS)
        )

    return prospects(cells["X"], cells["O"]) - prospects(cells["O"], cells["X"])


def material(state: ChessPosition) -> float:
    """Return the worth of White's pieces minus the worth of Black's, by PIECE_VALUES."""
    return sum(
        PIECE_VALUES[piece] if piece.isupper() else -PIECE_VALUES[piece.upper()]
        for piece in state.pieces().values()
    )


def evaluate_chess(state: ChessPosition, weights: dict[str, float]) -> float:
    """Return the weighted sum of the features in the handout, each White's minus Black's."""

    def features(is_white: bool) -> Counter[str]:
        own = {
            at: piece.upper() for at, piece in state.pieces().items() if piece.isupper() == is_white
        }
        pawns = [at for at, piece in own.items() if piece == "P"]
        counts = Counter(own.values())
        counts["centre"] = sum(at in CENTRE for at in own)
        counts["doubled"] = len(pawns) - len({at[0] for at in pawns})
        counts["advance"] = sum(abs(int(at[1]) - (2 if is_white else 7)) for at in pawns)
        return counts

    white, black = features(True), features(False)
    return sum(weight * (white[name] - black[name]) for name, weight in weights.items())


def quiescence(
    game: Chess, state: ChessPosition, evaluate: Callable[[ChessPosition], float]
) -> tuple[float, str | None]:
    """Return the value for White when each player may capture or stop, and a best capture.

    The move is None when stopping is best, or the game is over.
    """
    if game.is_end(state):
        return game.utility(state), None
    outcomes: list[tuple[float, str | None]] = [(evaluate(state), None)]
    for move in game.captures(state):
        value, _ = quiescence(game, game.succ(state, move), evaluate)
        outcomes.append((value, move))
    choose = max if game.player(state) == MAX else min
    return choose(outcomes, key=lambda outcome: outcome[0])
