"""Writes exchanges.json: `python record_exchanges.py`.

It holds every capture that can follow the visible quiescence cases, so that the student kit can be
built without the package chess.
"""

import json
from pathlib import Path

from searchlab.games.chess_game import Chess

POSITIONS = {
    "free pawn": "4k3/8/8/3p4/8/8/8/3QK3 w - -",
    "guarded pawn": "4k3/8/4p3/3p4/8/8/8/3QK3 w - -",
    "black to move": "3rk3/7p/8/8/3N4/4P3/8/4K3 b - -",
    "black wins a knight": "3rk3/7p/8/8/3N4/8/4P3/4K3 b - -",
    "long exchange": "3rk3/7p/8/3p4/8/8/3R3P/3RK3 w - -",
    "three for three": "3r3k/3r3p/3r4/3r4/8/3R4/3R3P/3R3K w - -",
    "four for three": "3r3k/3r3p/3r4/3r4/3R4/3R4/3R3P/3R3K w - -",
    "the second capture is better": "4k3/7p/8/2p1r3/3P4/8/7P/K7 w - -",
    "the first capture is better": "4k3/7p/8/2r1p3/3P4/8/7P/K7 w - -",
    "the greater prize is guarded": "4k3/7p/4p3/3r4/n7/8/7P/3Q3K w - -",
    "black mates": "3r3k/8/8/8/8/8/5PPP/3R2K1 b - -",
    "en passant": "4k3/8/8/4Pp2/8/8/8/4K3 w - f6",
    "in check": "4k3/8/8/8/8/8/1P6/4K2r w - -",
    "quiet": "4k3/7p/8/8/8/8/P7/R3K3 w - -",
    "mate by capture": "3r2k1/5ppp/8/8/8/8/8/3RK3 w - -",
    "stalemate": "7k/5Q2/8/8/8/8/8/4K3 b - -",
}


def record(game, state):
    """Each FEN that captures lead to, with its utility or with the FEN after each capture."""
    if game.is_end(state):
        return {state.fen(): game.utility(state)}
    children = {move: game.succ(state, move) for move in game.captures(state)}
    recorded = {state.fen(): {move: child.fen() for move, child in children.items()}}
    for child in children.values():
        recorded |= record(game, child)
    return recorded


def exchanges():
    game = Chess()
    cases = {
        name: {"position": fen, "recorded": record(game, game.parse(fen))}
        for name, fen in POSITIONS.items()
    }
    return {"format": 1, "cases": cases}


if __name__ == "__main__":
    Path(__file__).with_name("exchanges.json").write_text(json.dumps(exchanges(), indent=1) + "\n")
