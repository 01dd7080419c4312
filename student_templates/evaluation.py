"""Evaluation functions for four games. README.md has the questions."""

from collections.abc import Callable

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
    raise NotImplementedError


class Robots:
    """White (MAX) moves first, and wins if the robots ever share a cell. The game need not end.

    An action is a key of STEPS. The form of a state is yours to choose.
    """

    def __init__(self, width: int, height: int, white: Cell, black: Cell) -> None:
        """A grid of cells (x, y), from (1, 1) to (width, height), and two different cells on it."""
        raise NotImplementedError

    def start(self) -> State:
        """The state before the first move."""
        raise NotImplementedError

    def player(self, state: State) -> Player:
        """Whose turn it is: MAX or MIN."""
        raise NotImplementedError

    def actions(self, state: State) -> list[str]:
        """The steps that keep the moving robot on the grid. A finished game has none."""
        raise NotImplementedError

    def succ(self, state: State, action: str) -> State:
        """The state after the move. Raise IllegalMove if the move is not legal."""
        raise NotImplementedError

    def is_end(self, state: State) -> bool:
        """Whether the robots share a cell."""
        raise NotImplementedError

    def utility(self, state: State) -> float:
        """For a finished game: 100, since only White can win."""
        raise NotImplementedError


def evaluate_robots(white: Cell, black: Cell) -> float:
    """Return an estimate, below 100, of how good these two different cells are for White."""
    raise NotImplementedError


def evaluate_connect_four(state: ConnectFourBoard) -> float:
    """Return an estimate of how good an unfinished game is for X, whoever is to move."""
    raise NotImplementedError


def material(state: ChessPosition) -> float:
    """Return the worth of White's pieces minus the worth of Black's, by PIECE_VALUES."""
    raise NotImplementedError


def evaluate_chess(state: ChessPosition, weights: dict[str, float]) -> float:
    """Return the weighted sum of the features in the handout, each White's minus Black's."""
    raise NotImplementedError


def quiescence(
    game: Chess, state: ChessPosition, evaluate: Callable[[ChessPosition], float]
) -> tuple[float, str | None]:
    """Return the value for White when each player may capture or stop, and a best capture.

    The move is None when stopping is best, or the game is over.
    """
    raise NotImplementedError
