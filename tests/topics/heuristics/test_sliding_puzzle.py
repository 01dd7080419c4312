import pytest

from searchlab.problems.eight_puzzle import GOAL, STATES, every_move, every_state
from searchlab.problems.sliding_puzzle import SlidingPuzzle


def test_the_blank_moves_up_left_right_and_down():
    puzzle = SlidingPuzzle("123/8_4/765")
    boards = ["1_3/824/765", "123/_84/765", "123/84_/765", "123/864/7_5"]
    assert puzzle.successors(puzzle.start()) == [
        (action, puzzle.parse(board), 1)
        for action, board in zip(("up", "left", "right", "down"), boards)
    ]
    assert puzzle.is_goal(GOAL) and not puzzle.is_goal(puzzle.start())


def test_a_board_may_be_oblong_or_large():
    oblong = SlidingPuzzle("12_/345", "_12/345", width=3)
    assert [action for action, _, _ in oblong.successors(oblong.start())] == ["left", "down"]
    assert oblong.draw(oblong.goal) == "_ 1 2\n3 4 5"
    large = SlidingPuzzle("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 _")
    assert large.is_goal(large.start())
    assert large.draw(large.goal).endswith("13 14 15  _")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["112/345/67_"], "each tile"),
        (["1x3_"], "each tile"),
        ([()], "each tile"),
        (["12_/345"], "give its width"),
        (["12_/345", None, 4], "rows of 4"),
        (["123_", GOAL], "the goal has 9"),
    ],
)
def test_a_bad_board_is_refused(arguments, words):
    with pytest.raises(ValueError, match=words):
        SlidingPuzzle(*arguments)


def test_the_eight_puzzle_lists_exactly_its_states_and_moves():
    states, puzzle = list(every_state()), SlidingPuzzle(GOAL)
    assert len(states) == len(set(states)) == STATES and GOAL in states
    moves = list(zip(*every_move()))
    assert len(moves) == len(set(moves)) == 241_920
    for start, end in moves[::37]:
        assert states[end] in [after for _, after, _ in puzzle.successors(states[start])]
