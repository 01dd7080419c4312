"""Adversarial search: minimax, alpha-beta and Baby Nim. README.md has the questions."""

from math import inf

from searchlab import MAX, MIN, Action, Game, IllegalMove, Player, State


def minimax(game: Game, state: State) -> tuple[float, Action]:
    """Return the state's value for MAX under perfect play, and a move that achieves it.

    The move is None when the game is over.
    """
    if game.is_end(state):
        return game.utility(state), None
    outcomes = [(minimax(game, game.succ(state, move))[0], move) for move in game.actions(state)]
    choose = max if game.player(state) == MAX else min
    return choose(outcomes, key=lambda outcome: outcome[0])


def alphabeta(game: Game, state: State) -> tuple[float, Action]:
    """Return the value for MAX and a best move, without searching what cannot change them."""

    def search(state: State, alpha: float, beta: float) -> tuple[float, Action]:
        # Somewhere above this state, MAX can already get alpha and MIN can already get beta.
        if game.is_end(state):
            return game.utility(state), None
        maximizing = game.player(state) == MAX
        best, best_move = -inf if maximizing else inf, None
        for move in game.actions(state):
            value, _ = search(game.succ(state, move), alpha, beta)
            if best_move is None or (value > best if maximizing else value < best):
                best, best_move = value, move
            if maximizing:
                alpha = max(alpha, best)
            else:
                beta = min(beta, best)
            if alpha >= beta:
                break  # One of the players will never let the game come here.
        return best, best_move

    return search(state, -inf, inf)


class BabyNim:
    """Players take turns to remove 1 or 2 sticks, MAX first. Whoever takes the last stick wins.

    An action is the number of sticks taken. The form of a state is yours to choose.
    """

    def __init__(self, sticks: int) -> None:
        """A game that starts with this many sticks, at least 1."""
        self.sticks = sticks

    def start(self) -> State:
        """The state before the first move."""
        return self.sticks, MAX

    def player(self, state: State) -> Player:
        """Whose turn it is: MAX or MIN."""
        turn: Player = state[1]
        return turn

    def actions(self, state: State) -> list[int]:
        """The legal moves. A finished game has none."""
        sticks, _ = state
        return [take for take in (1, 2) if take <= sticks]

    def succ(self, state: State, action: int) -> State:
        """The state after the move. Raise IllegalMove if the move is not legal."""
        sticks, turn = state
        if action not in self.actions(state):
            raise IllegalMove(f"cannot take {action} from {sticks} sticks")
        return sticks - action, MIN if turn == MAX else MAX

    def is_end(self, state: State) -> bool:
        """Whether the game is over."""
        sticks: int = state[0]
        return sticks == 0

    def utility(self, state: State) -> float:
        """For a finished game: +1 if MAX won, and -1 if MIN won."""
        # The player who faces the empty table did not take the last stick.
        return -1 if self.player(state) == MAX else 1
