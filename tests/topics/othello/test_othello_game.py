import random

import pytest

from searchlab import MAX, MIN, IllegalMove
from searchlab.games import Othello
from searchlab.games.othello import PASS, SQUARES, OthelloBoard, transcript

GAME = Othello()
EARLIEST_PASS = "f5f6d3g5h5h4f7h6"


def perft(state, depth):
    if depth == 1:
        return len(GAME.actions(state))
    return sum(perft(GAME.succ(state, move), depth - 1) for move in GAME.actions(state))


def walked_flips(state, square, disc):
    """The rules, one square at a time."""
    flipped = set()
    for down, across in [(y, x) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y]:
        run, at = [], square
        while (at := chr(ord(at[0]) + across) + chr(ord(at[1]) + down)) in SQUARES:
            if state.cell(at) in (disc, "."):
                flipped.update(run if state.cell(at) == disc else ())
                break
            run.append(at)
    return flipped if state.cell(square) == "." else set()


def test_perft_matches_the_published_figures():
    counts = [perft(GAME.start(), depth) for depth in range(1, 8)]
    assert counts == [4, 12, 56, 244, 1_396, 8_200, 55_092]


def test_the_earliest_pass():
    state = GAME.parse(EARLIEST_PASS)
    assert (GAME.player(state), GAME.actions(state), GAME.is_end(state)) == (MAX, [PASS], False)
    assert GAME.succ(state, PASS) == state._replace(turn=MIN) == GAME.parse(EARLIEST_PASS + "pass")


def test_moves_and_flips_agree_with_a_walk_of_the_board():
    generator = random.Random(0)
    for _ in range(150):
        cells = generator.choices("XO.", [generator.random() ** 2 for _ in range(3)], k=64)
        disc, other = generator.sample("XO", 2)
        state = GAME.parse("".join(cells) + disc)
        legal = [square for square in SQUARES if walked_flips(state, square, disc)]
        stuck = not any(walked_flips(state, square, other) for square in SQUARES)
        assert GAME.actions(state) == (legal or ([] if stuck else [PASS]))
        assert GAME.is_end(state) == (stuck and not legal)
        assert state.mobility(state.turn) == len(legal)
        for move in legal:
            after = GAME.succ(state, move)
            changed = {square for square in SQUARES if after.cell(square) != state.cell(square)}
            assert changed == walked_flips(state, move, disc) | {move}


def test_boards_and_transcripts_parse_back():
    generator, passes = random.Random(1), 0
    for _ in range(8):
        state, moves = GAME.start(), []
        while not GAME.is_end(state):
            moves.append(generator.choice(GAME.actions(state)))
            state = GAME.succ(state, moves[-1])
            assert GAME.parse(str(state)) == GAME.parse(state.text()) == state
        assert GAME.parse(transcript(moves).upper()) == state
        passes += moves.count(PASS)
    assert passes


def test_empty_squares_go_to_the_winner():
    wiped_out = GAME.parse("e6f4e3f6g5d6e7f5c5")
    assert (wiped_out.discs(MAX), wiped_out.discs(MIN), wiped_out.empties()) == (13, 0, 51)
    assert GAME.utility(wiped_out) == 64
    assert GAME.utility(OthelloBoard(1, 3 << 62, MAX)) == -62
    assert GAME.utility(OthelloBoard(1, 1 << 63, MAX)) == 0
    with pytest.raises(ValueError, match="goes on"):
        GAME.utility(GAME.start())


@pytest.mark.parametrize("move", ["a1", "d4", "F5", PASS, None, 37, ["f5"]])
def test_an_illegal_move_raises(move):
    with pytest.raises(IllegalMove):
        GAME.succ(GAME.start(), move)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("f5f5", "not a legal move"), ("f5z9", "a position is"), ("." * 64, "side to move")]
    + [("Q" + "." * 63 + "X", "'Q'")],
)
def test_a_bad_position_is_refused_with_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        GAME.parse(text)
