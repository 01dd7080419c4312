import pickle
from functools import cache, reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from searchlab import MAX, MIN, IllegalMove
from searchlab.games import ConnectFour, GameTree, TicTacToe


def play(game, choices):
    state = game.start()
    for choice in choices:
        if not game.is_end(state):
            moves = game.actions(state)
            state = game.succ(state, moves[choice % len(moves)])
    return state


def test_tic_tac_toe_has_the_published_size():
    game = TicTacToe()

    @cache
    def size(state):
        below = [size(game.succ(state, move)) for move in game.actions(state)]
        return sum(games for games, _ in below) or 1, 1 + sum(nodes for _, nodes in below)

    assert size(game.start()) == (255_168, 549_946)
    assert size.cache_info().currsize == 5_478


def test_connect_four_has_the_published_positions():
    game, sizes = ConnectFour(), []
    layer = {game.start()}
    for _ in range(7):
        layer = {game.succ(state, move) for state in layer for move in game.actions(state)}
        sizes.append(len(layer))
    assert sizes == [7, 49, 238, 1_120, 4_263, 16_422, 54_859]


@pytest.mark.parametrize("game", [TicTacToe(), ConnectFour()])
@given(choices=st.lists(st.integers(0, 8), max_size=42))
def test_a_printed_board_parses_back(game, choices):
    state = play(game, choices)
    assert game.parse(str(state)) == state


@given(st.lists(st.integers(0, 6), min_size=42, max_size=42))
def test_connect_four_finds_the_lines_that_a_scan_finds(choices):
    game = ConnectFour()
    state = play(game, choices)
    cells = {(x, y): state.cell(x, y) for x in range(1, 8) for y in range(1, 7)}
    lines = {
        "".join(cells.get((x + dx * step, y + dy * step), ".") for step in range(4))
        for x, y in cells
        for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1))
    }
    assert game.utility(state) == ("XXXX" in lines) - ("OOOO" in lines)


@pytest.mark.parametrize(
    ("game", "position", "move"),
    [
        (TicTacToe(), "X../.../...", 1),
        (TicTacToe(), "X../.../...", 0),
        (TicTacToe(), "XXX/OO./...", 9),
        (ConnectFour(), "111111", 1),
        (ConnectFour(), "", 8),
        (ConnectFour(), "1212121", 3),
    ],
)
def test_an_illegal_move_raises(game, position, move):
    with pytest.raises(IllegalMove):
        game.succ(game.parse(position), move)


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        (TicTacToe(), "XX/OO", "3 rows of 3"),
        (TicTacToe(), "XQ./.../...", "'Q'"),
        (TicTacToe(), "OO./.../...", "X moves first"),
        (TicTacToe(), "XXX/OOO/...", "after the game"),
        (ConnectFour(), "/".join(["X......"] + ["......."] * 5), "floats"),
    ],
)
def test_a_bad_board_is_refused_with_the_cause(game, text, cause):
    with pytest.raises(ValueError, match=cause):
        game.parse(text)


def test_a_game_tree_is_played_by_letters():
    game = GameTree([[3, 12], [2, 4]], first=MIN)
    assert [game.player(state) for state in ("", "b")] == [MIN, MAX]
    assert game.utility(game.succ(game.succ(game.start(), "b"), "a")) == 2
    with pytest.raises(IllegalMove):
        game.succ("", "c")
    with pytest.raises(ValueError, match="a node is a number"):
        GameTree([[], 1])


@pytest.mark.parametrize("game", [TicTacToe(), ConnectFour()], ids=["tic-tac-toe", "connect four"])
def test_a_board_is_a_value_that_cannot_be_changed(game):
    def after(*moves):
        return reduce(game.succ, moves, game.start())

    state = after(1, 2, 3)
    assert len({state, after(3, 2, 1), pickle.loads(pickle.dumps(state))}) == 1
    assert state != after(2, 1, 3) and repr(state) != repr(after(2, 1, 3))
    assert TicTacToe().start() != ConnectFour().start()
    assert sorted([(0, state), (0, after(1)), (0, after())]) == [
        (0, after(*moves)) for moves in ([], [1], [1, 2, 3])
    ]
    for name in ("crosses", "noughts", "turn", "over", "anything"):
        with pytest.raises(AttributeError):
            setattr(state, name, 0)
