"""The chess adapter against the package itself, and against published problems."""

import random
import re
import subprocess
import sys

import pytest
from support import shared_data

from searchlab import MAX, IllegalMove
from searchlab.games.chess_game import Chess, read_fen

chess = pytest.importorskip("chess")
GAME = Chess()


@pytest.mark.parametrize("seed", range(4))
def test_random_games_agree_with_the_package(seed):
    generator, state, board = random.Random(seed), GAME.start(), chess.Board()
    for _ in range(200):
        assert state.fen() == board.epd()
        assert GAME.parse(board.fen()) == state
        pieces = board.piece_map().items()
        assert state.pieces() == {chess.square_name(at): piece.symbol() for at, piece in pieces}
        if GAME.is_end(state):
            assert board.is_game_over()
            break
        moves = sorted(move.uci() for move in board.legal_moves)
        assert GAME.actions(state) == moves
        assert GAME.captures(state) == [m for m in moves if board.is_capture(board.parse_uci(m))]
        move = generator.choice(moves)
        state = GAME.succ(state, move)
        board.push_uci(move)


def test_a_board_is_a_copy_and_transpositions_are_equal():
    def play(moves):
        state = GAME.start()
        for move in moves.split():
            state.board().clear()
            state = GAME.succ(state, move)
        return state

    assert len({play("e2e4 e7e5 g1f3"), play("g1f3 e7e5 e2e4")}) == 1


@pytest.mark.parametrize("action", ["e1e3", "0000", "e1h1", "e1", "", None, 5, ("e1", "e2")])
def test_illegal_moves_raise(action):
    state = GAME.parse("4k3/8/8/8/8/8/8/4K2R w K -")
    assert "e1g1" in GAME.actions(state)
    with pytest.raises(IllegalMove):
        GAME.succ(state, action)


@pytest.mark.parametrize(
    "fen, utility",
    [
        ("3R2k1/5ppp/8/8/8/8/8/4K3 b - -", 1000),
        ("4k3/8/8/8/8/8/5PPP/3r2K1 w - -", -1000),
        ("7k/5Q2/8/8/8/8/8/4K3 b - -", 0),
        ("7k/8/8/8/8/8/8/3BK3 w - -", 0),
    ],
)
def test_finished_games(fen, utility):
    state = GAME.parse(fen)
    assert (GAME.is_end(state), GAME.actions(state), GAME.utility(state)) == (True, [], utility)


@pytest.mark.parametrize(
    "text", ["", "8/8 w - -", "9/8/8/8/8/8/8/8 w - -", "8/8/8/8/8/8/8/8 w - -"]
)
def test_bad_positions_are_refused(text):
    with pytest.raises(ValueError, match="a position is written like|cannot arise"):
        GAME.parse(text)


@pytest.mark.exhaustive
def test_the_zips_are_the_same_without_the_package(course, tmp_path):
    from branchmark.build.zips import build

    script = (
        "import sys; sys.modules['chess'] = None\n"
        "from branchmark.cli import main\n"
        f"sys.argv[1:] = ['build', 'evaluation', '--out', {str(tmp_path / 'without')!r}]; main()"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
    for path in build(course.assignment("evaluation"), tmp_path / "with"):
        assert path.read_bytes() == (tmp_path / "without" / path.name).read_bytes()


@pytest.mark.exhaustive
def test_the_references_find_every_mate_in_one_and_two():
    from evaluation import material
    from lookahead import h_alphabeta

    lines = shared_data("chess/mate-in-1-to-3.epd").read_text().splitlines()
    mates = [found.groups() for line in lines if (found := re.match(r"(.*) bm #([12]);", line))]
    assert len(mates) == 21
    for fen, moves in mates:
        state = GAME.parse(fen)
        value, move = h_alphabeta(GAME, state, 2 * int(moves) - 1, material)
        assert value == (GAME.win if read_fen(fen).turn == MAX else -GAME.win), fen
        assert h_alphabeta(GAME, GAME.succ(state, move), 2 * int(moves) - 2, material)[0] == value
