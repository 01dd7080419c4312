"""The staff's Othello opponents, and the solver that marks endgames."""

from __future__ import annotations

from math import inf

from searchlab.games.othello import BITS, OthelloBoard, final_score, flips, legal_moves
from searchlab.topics.othello.agents import RULES, Rule
from searchlab.topics.othello.referee import GAME

# The worth of each square in the top left quarter. The other quarters mirror it.
_QUARTER = ((30, -6, 4, 2), (-6, -12, -1, -1), (4, -1, 1, 0), (2, -1, 0, 0))
_SQUARES_WORTH: dict[int, int] = {}
for _index, _bit in enumerate(BITS.values()):
    _row, _column = (min(place, 7 - place) for place in divmod(_index, 8))
    _worth = _QUARTER[_row][_column]
    _SQUARES_WORTH[_worth] = _SQUARES_WORTH.get(_worth, 0) | _bit
_WON_DISC = 1000
SEARCH_DEPTH = 2


def _squares(own: int, other: int) -> int:
    return sum(
        worth * ((own & squares).bit_count() - (other & squares).bit_count())
        for worth, squares in _SQUARES_WORTH.items()
    )


def _negamax(own: int, other: int, depth: int, alpha: float, beta: float) -> float:
    """The value for `own`, who is to move. A pass uses up no depth."""
    moves = legal_moves(own, other)
    if not moves:
        if legal_moves(other, own):
            return -_negamax(other, own, depth, -beta, -alpha)
        return _WON_DISC * final_score(own, other)
    if depth == 0:
        return _squares(own, other)
    while moves and alpha < beta:
        move = moves & -moves
        moves ^= move
        turned = flips(own, other, move)
        reply = _negamax(other ^ turned, own | move | turned, depth - 1, -beta, -alpha)
        alpha = max(alpha, -reply)
    return alpha


def _searching(depth: int) -> Rule:
    def rule(state: OthelloBoard, move: str) -> float:
        after = GAME.succ(state, move)
        return -_negamax(*after.sides(after.turn), depth - 1, -inf, inf)

    return rule


# From the weakest to the strongest. None reads a clock, so each plays alike on any machine.
OPPONENTS: dict[str, Rule] = {
    **RULES,
    "positional": lambda state, move: _squares(*GAME.succ(state, move).sides(state.turn)),
    "search": _searching(SEARCH_DEPTH),
}


def exact_lead(state: OthelloBoard, move: str) -> int:
    """The mover's final lead in discs after this move, if both sides then play perfectly."""
    return int(_searching(state.empties() + 1)(state, move)) // _WON_DISC
