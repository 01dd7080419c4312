"""Chess, by way of the package `chess`. White is MAX. An action is text: 'e2e4', 'a7a8q'.

A state is a position with no history, so there is no draw by repetition or by the fifty-move rule.
The package is imported only when a move is needed: reading a position does without it.
"""

from __future__ import annotations

import re
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from searchlab.protocols import MAX, MIN, IllegalMove, Player

if TYPE_CHECKING:
    import chess

START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -"
SQUARES = [file + rank for rank in "12345678" for file in "abcdefgh"]

_KINDS = "pnbrqk"
_CASTLING = {"K": 1 << 7, "Q": 1 << 0, "k": 1 << 63, "q": 1 << 56}
_FEN = re.compile(r"([1-8pnbrqkPNBRQK/]+) ([wb]) (-|[KQkq]+) (-|[a-h][36])( .*)?")


@cache
def _package() -> Any:
    try:
        import chess
    except ImportError as error:
        message = "Chess needs the package chess; run: python -m pip install chess"
        raise ModuleNotFoundError(message, name="chess") from error
    return chess


class ChessPosition(NamedTuple):
    """Bit n of each bitboard stands for SQUARES[n]. `kinds` has one for each of 'pnbrqk'."""

    kinds: tuple[int, ...]
    white: int
    turn: Player
    castling: int
    en_passant: int | None

    def pieces(self) -> dict[str, str]:
        """The piece on each occupied square, White's in capitals: {'e1': 'K', 'e8': 'k'}."""
        found = {}
        for letter, squares in zip(_KINDS, self.kinds):
            while squares:
                number = squares.bit_length() - 1
                squares ^= 1 << number
                found[SQUARES[number]] = letter.upper() if self.white >> number & 1 else letter
        return found

    def board(self) -> chess.Board:
        """A new `chess.Board` of this position. Changing it does not change the state."""
        board: chess.Board = _package().Board(None)
        board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings = (
            self.kinds
        )
        board.occupied = sum(self.kinds)
        board.occupied_co[True], board.occupied_co[False] = self.white, board.occupied ^ self.white
        board.turn, board.castling_rights = self.turn == MAX, self.castling
        board.ep_square = self.en_passant
        return board

    def fen(self) -> str:
        """The first four fields of Forsyth-Edwards Notation."""
        placement = re.sub(r"\.+", lambda gap: str(len(gap[0])), "/".join(self._ranks()))
        castling = "".join(right for right, rook in _CASTLING.items() if self.castling & rook)
        target = "-" if self.en_passant is None else SQUARES[self.en_passant]
        return f"{placement} {'w' if self.turn == MAX else 'b'} {castling or '-'} {target}"

    def _ranks(self) -> list[str]:
        pieces = self.pieces()
        cells = "".join(pieces.get(square, ".") for square in SQUARES)
        return [cells[start : start + 8] for start in range(56, -1, -8)]

    @property
    def board_style(self) -> str:
        return "chess"

    def __str__(self) -> str:
        lines = [f"{8 - row}  {' '.join(rank)}" for row, rank in enumerate(self._ranks())]
        return "\n".join([*lines, "   a b c d e f g h"])


def read_fen(text: str) -> ChessPosition:
    """The position that a FEN describes, whether or not it is legal. Move counts are ignored."""
    fields = _FEN.fullmatch(" ".join(text.split()))
    ranks = re.sub(r"\d", lambda gap: "." * int(gap[0]), fields[1] if fields else "").split("/")
    if not fields or list(map(len, ranks)) != [8] * 8:
        raise ValueError(f"a position is written like {START!r}, but got {text!r}")
    kinds, white = dict.fromkeys(_KINDS, 0), 0
    for number, letter in enumerate("".join(reversed(ranks))):
        if letter != ".":
            kinds[letter.lower()] |= 1 << number
            white |= letter.isupper() << number
    castling = sum(rook for right, rook in _CASTLING.items() if right in fields[3])
    target = None if fields[4] == "-" else SQUARES.index(fields[4])
    turn = MAX if fields[2] == "w" else MIN
    return ChessPosition(tuple(kinds.values()), white, turn, castling, target)


def _position(board: chess.Board) -> ChessPosition:
    kinds = board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings
    # Rights that cannot be used are left out, so that equal positions are equal states.
    target = board.ep_square if board.has_legal_en_passant() else None
    turn = MAX if board.turn else MIN
    return ChessPosition(
        kinds, board.occupied_co[True], turn, board.clean_castling_rights(), target
    )


class Chess:
    """Checkmate is worth `win` to the winner. Stalemate, or too few pieces to mate, is worth 0."""

    def __init__(self, win: float = 1000) -> None:
        self.win = win

    def start(self) -> ChessPosition:
        return read_fen(START)

    def player(self, state: ChessPosition) -> Player:
        return state.turn

    def actions(self, state: ChessPosition) -> list[str]:
        board = state.board()
        moves = () if board.is_insufficient_material() else board.generate_legal_moves()
        return sorted(move.uci() for move in moves)

    def captures(self, state: ChessPosition) -> list[str]:
        """The actions that take a piece."""
        board = state.board()
        moves = () if board.is_insufficient_material() else board.generate_legal_captures()
        return sorted(move.uci() for move in moves)

    def succ(self, state: ChessPosition, action: str) -> ChessPosition:
        board = state.board()
        try:
            move = board.parse_uci(action)
        except (ValueError, TypeError, LookupError):
            move = None
        # The package also reads a pass, and castling written as the king taking its rook.
        if not move or move.uci() != action or board.is_insufficient_material():
            raise IllegalMove(f"{action!r} is not a legal move in {state.fen()}")
        board.push(move)
        return _position(board)

    def is_end(self, state: ChessPosition) -> bool:
        board = state.board()
        return board.is_insufficient_material() or not any(board.generate_legal_moves())

    def utility(self, state: ChessPosition) -> float:
        if not self.is_end(state):
            raise ValueError(f"only a finished game has a utility, and {state.fen()} goes on")
        if not state.board().is_checkmate():
            return 0
        return -self.win if state.turn == MAX else self.win

    def parse(self, text: str) -> ChessPosition:
        """The state of a FEN, such as '4k3/8/8/8/8/8/4P3/4K3 w - -'."""
        board = read_fen(text).board()
        if not board.is_valid():
            raise ValueError(f"{text!r} cannot arise in a game of chess")
        return _position(board)
