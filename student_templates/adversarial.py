"""Adversarial search: minimax, alpha-beta and Baby Nim. README.md has the questions."""

from searchlab import MAX, MIN, Action, Game, IllegalMove, Player, State


def minimax(game: Game, state: State) -> tuple[float, Action]:
    """Return the state's value for MAX under perfect play, and a move that achieves it.

    The move is None when the game is over.
    """
    raise NotImplementedError


def alphabeta(game: Game, state: State) -> tuple[float, Action]:
    """Return the value for MAX and a best move, without searching what cannot change them."""
    raise NotImplementedError


class BabyNim:
    """Players take turns to remove 1 or 2 sticks, MAX first. Whoever takes the last stick wins.

    An action is the number of sticks taken. The form of a state is yours to choose.
    """

    def __init__(self, sticks: int) -> None:
        """A game that starts with this many sticks, at least 1."""
        raise NotImplementedError

    def start(self) -> State:
        """The state before the first move."""
        raise NotImplementedError

    def player(self, state: State) -> Player:
        """Whose turn it is: MAX or MIN."""
        raise NotImplementedError

    def actions(self, state: State) -> list[int]:
        """The legal moves. A finished game has none."""
        raise NotImplementedError

    def succ(self, state: State, action: int) -> State:
        """The state after the move. Raise IllegalMove if the move is not legal."""
        raise NotImplementedError

    def is_end(self, state: State) -> bool:
        """Whether the game is over."""
        raise NotImplementedError

    def utility(self, state: State) -> float:
        """For a finished game: +1 if MAX won, and -1 if MIN won."""
        raise NotImplementedError
