"""Othello: an evaluation function, and an agent that plays on a clock. See README.md."""

from math import inf

from searchlab import MAX
from searchlab.games.othello import (
    FULL,
    Othello,
    OthelloBoard,
    final_score,
    flips,
    legal_moves,
    squares_of,
)
from searchlab.match import Clock

CORNERS = 0x8100000000000081
EDGES = 0xFF818181818181FF
NOT_COLUMN_A, NOT_COLUMN_H = 0xFEFEFEFEFEFEFEFE, 0x7F7F7F7F7F7F7F7F
# What one disc of a finished game is worth. It is more than any estimate.
DISC = 10_000
# A search takes a few times as long as the one before it. So none is begun once the first share
# of the clock has gone, and one that reaches the second is given up.
LAST_START, GIVE_UP = 0.2, 0.7
# From this depth on, the next search goes straight to the end if that is only a little further.
ENDGAME_DEPTH, ENDGAME_LEAP = 3, 6


def neighbours(squares: int) -> int:
    """The squares, and all that touch them."""
    row = squares | squares << 1 & NOT_COLUMN_A | squares >> 1 & NOT_COLUMN_H
    return row | row << 8 | row >> 8


def estimate(own: int, other: int, moves: int) -> int:
    """How good the position looks for `own`, whose legal moves are `moves`."""
    empty = FULL ^ (own | other)
    # A disc beside an empty corner offers that corner to the opponent, above all on the diagonal.
    risky = neighbours(empty & CORNERS)
    # A disc beside any empty square gives the opponent moves later on.
    frontier = neighbours(empty)
    score = 10 * (moves.bit_count() - legal_moves(other, own).bit_count())
    for weight, squares in ((100, CORNERS), (-25, risky), (-20, risky & ~EDGES), (-4, frontier)):
        score += weight * ((own & squares).bit_count() - (other & squares).bit_count())
    return score + 6 * ((own & EDGES).bit_count() - (other & EDGES).bit_count())


def evaluate(state: OthelloBoard) -> float:
    """Estimate how good an unfinished game is for Black (MAX), whoever is to move."""
    black, white = state.sides(MAX)
    return estimate(black, white, legal_moves(black, white))


class OutOfTime(Exception):
    """Unwinds a search that cannot finish."""


class Search:
    """Alpha-beta in negamax form: `own` is always to move, and values are for `own`.

    A pass uses up no depth, so a search as deep as there are empty squares is exact.
    """

    def __init__(self, clock: Clock, reserve: float) -> None:
        self.clock, self.reserve = clock, reserve
        # For each position: the depth searched, the bounds on its value, and its best move.
        self.table: dict[tuple[int, int], tuple[int, float, float, int]] = {}

    def value(self, own: int, other: int, depth: int, alpha: float, beta: float) -> float:
        moves = legal_moves(own, other)
        if not moves:
            if legal_moves(other, own):
                return -self.value(other, own, depth, -beta, -alpha)
            return DISC * final_score(own, other)
        if depth == 0:
            return estimate(own, other, moves)
        if self.clock.remaining() < self.reserve:
            raise OutOfTime

        searched, lower, upper, best_move = self.table.get((own, other), (0, -inf, inf, 0))
        if searched >= depth:
            if lower >= beta or lower == upper:
                return lower
            if upper <= alpha:
                return upper

        best = -inf
        for move, mine, theirs in self.ordered(own, other, moves, depth, best_move):
            value = -self.value(theirs, mine, depth - 1, -beta, -max(alpha, best))
            if value > best:
                best, best_move = value, move
                if best >= beta:
                    break
        lower, upper = best if best > alpha else -inf, best if best < beta else inf
        self.table[own, other] = depth, lower, upper, best_move
        return best

    @staticmethod
    def ordered(
        own: int, other: int, moves: int, depth: int, first: int
    ) -> list[tuple[int, int, int]]:
        """Each move with the discs after it: `first`, then those that leave the fewest replies."""
        ranked = []
        while moves:
            move = moves & -moves
            moves ^= move
            flipped = flips(own, other, move)
            mine, theirs = own | move | flipped, other ^ flipped
            # Near the leaves, counting the replies would cost more than it saves.
            replies = legal_moves(theirs, mine).bit_count() if depth > 2 else 0
            rank = -inf if move == first else replies - 2 * bool(move & CORNERS)
            ranked.append((rank, (move, mine, theirs)))
        return [child for _, child in sorted(ranked)]

    def decide(self, state: OthelloBoard, depth: int) -> tuple[float, str]:
        """The value and the best move, for a player who has a square to play on."""
        own, other = state.sides(state.turn)
        value = self.value(own, other, depth, -inf, inf)
        return value, squares_of(self.table[own, other][3])[0]


def choose_move(game: Othello, state: OthelloBoard, clock: Clock) -> str:
    """Return one of `game.actions(state)` before `clock.remaining()` reaches 0."""
    move, *others = game.actions(state)
    if not others:
        return move
    seconds, empties = clock.remaining(), state.empties()
    search = Search(clock, reserve=(1 - GIVE_UP) * seconds)
    depth = 0
    try:
        while depth < empties and clock.remaining() > (1 - LAST_START) * seconds:
            leaps = depth >= ENDGAME_DEPTH and empties <= depth + ENDGAME_LEAP
            depth = empties if leaps else depth + 1
            _, move = search.decide(state, depth)
    except OutOfTime:
        pass  # The deepest search that finished has the last word.
    return move
