"""The tests that students see at once, and get in their kit. Each list starts with its smallest."""

from branchmark.suite import number, tags, weight
from branchmark.suite.othello import (
    EndgameJudge,
    MatchJudge,
    MoveJudge,
    RankingJudge,
    match,
    rankings,
    turn,
)

# On each board Black has the corners, more of the edges and far more moves.
MORE_DISCS = (
    "X..X..../.X.XX.O./.XXO.OO./..OXOXXX/.OXOOOXX/OOOX.XOX/..OXXOOX/...XXXXX",
    "XXXX.X../XOOOXOOO/.O.XOX.X/OOOXOOXX/...XOX.X/.OOXOOX./.OOXO.../XXXX....",
    "X...X..X/.XXXX.X./XOXXXX../.OXXXO../XOOXXOOO/.OXOOXO./OOOOOOO./X...O.OX",
)
FEWER_DISCS = (
    "XO....../OOO..X.O/XOOO..OO/X.OXXOOX/.XXXOO../OOXOO.O./OXOO..../XX.XXX..",
    ".....X../.OOOX.../X.OXOX../XXOOOO../OOXXOO../.OX.OO../OOX.OOX./XXX....X",
    "......O./..OOOO../...OXO../.XXXOXO./..XXXOO./XXOXOOO./X.O..OOO/X.O....X",
)
UPSIDE_DOWN = "/".join(reversed(MORE_DISCS[0].split("/")))
EVALUATE = RankingJudge("evaluate", MORE_DISCS + FEWER_DISCS)
MOVES = MoveJudge("choose_move")
ENDGAMES = EndgameJudge("choose_move")

ORDINARY = [turn("", 0.2), turn("f5", 0.2), turn("f5d6c3d3c4f4", 0.2)]
FORCED = [
    turn("f5f6d3g5h5h4f7h6"),
    turn("XO....../......../......../......../......../......../......../........ O"),
    turn("XO....../......../......../......../......../......../......../........ X"),
]
CROWDED = [
    turn("......../...O.X../.OOOX.../.OXXX.../.OXXX.../..OOOOO./.O.OXX../.....X.. X", 0.05),
    turn("X......./.X..XO../OXXOOO../XX.OOO../XXXOXXX./X.OXOO../..OOX.../..XO.X.. O", 0.05),
    # The end is in sight, but not within this clock.
    turn("OOOXXXOO/OOOOXX../OOXXXXXX/XOXXXX../XXOXXXXX/XXXOXXXX/X.XXXXXX/...X.O.. O", 0.1),
]
LAST_MOVES = [
    turn("XXOOOX../XXXOOOOO/XXOXOXOO/XOOXOXOO/XOXOOXO./XOOOOXOO/XXOOXXXO/XXOOOOOO X"),
    turn("OOOOOOOO/XOXXOOOO/XOOOOXOX/XXOXXOOX/X.XXOOOX/XXXOXOXX/XXXOOXXX/.OOO.XXX O"),
    turn("XXXXXOOO/XXOOXOOO/XOOOXOOO/OOOOXOOO/OOXOXXOO/OOOOOOOO/O.XOXXXX/..XXXXXX X"),
    turn("X.OOOOOO/XOOOOO.O/XXXXOOOO/XXXOOOOO/XXXOXOOO/OXXXXXOO/O.XXXOOO/O.OOOOOX X"),
    turn("..XXOOOX/.XXXOOXX/XXXXXXOX/XOXXOOOO/XXXOOOOO/XXXOOOXO/XXOXXXOO/.OOOXXXO O"),
    turn(".XO.OOOX/XXXXXXXX/XXOXOXOX/XXOOXOXX/.XOOOXOX/XXXXXOOO/OXXXOOO./XXXX.OOO O"),
]
# A search that stops short of the end picks a losing move in each.
DEEPER = [
    turn("X.OXO.XX/.O.XXXXO/OOOOXXOO/O.XXXOOO/XXXXOXOO/XXXOXXOO/.XOOXXOO/XXXX.XXX O"),
    turn("XOOOOOOO/XOOXO.OO/.OXOXOOO/OOXXOOOO/.OXOXOXO/..XXOXOO/.OXX.OXO/O..XXXXX O", 6),
]
WITH_A_PASS = [
    turn("XXXXXX../XXXXXXO./XOOOOOOX/XOOOOOOO/XXOOXXOO/XXXXOXOO/XXXOOXOO/XXOOOOOO X"),
    turn("XOOXXXXX/XXOOXOXX/XOOOOXXX/XOOOXOXX/XOOOXXOX/OOOOX.XX/XOOOX..X/XOOOXXX. O"),
]


@number("1.1")
@weight(4)
@tags("evaluate", "answer")
def test_evaluate_sides(grader):
    """evaluate is high when Black is far ahead, whoever is to move"""
    grader.check(EVALUATE, rankings(*MORE_DISCS, UPSIDE_DOWN, times=8))


@number("1.2")
@weight(4)
@tags("evaluate", "answer")
def test_evaluate_features(grader):
    """evaluate puts corners and mobility above a few discs"""
    grader.check(EVALUATE, rankings(*FEWER_DISCS, times=8))


@number("2.1")
@weight(3)
@tags("choose_move", "answer")
def test_legal_moves(grader):
    """choose_move returns a legal move for either colour"""
    grader.check(MOVES, ORDINARY)


@number("2.2")
@weight(3)
@tags("choose_move", "edge")
def test_forced_moves(grader):
    """choose_move passes when it must, and plays an only move"""
    grader.check(MOVES, FORCED)


@number("2.3")
@weight(6)
@tags("choose_move", "efficiency")
def test_short_clock(grader):
    """choose_move keeps to a short clock with many moves, or with the end nearly in sight"""
    grader.check(MOVES, CROWDED)


@number("2.4")
@weight(4)
@tags("choose_move", "answer")
def test_whole_games(grader):
    """choose_move plays a game with each colour without a forfeit"""
    grader.check(MatchJudge("choose_move"), [match("random", games=2, seconds=0.1)])


@number("3.1")
@weight(2.5)
@tags("choose_move", "answer")
def test_last_moves(grader):
    """choose_move finds the winning move with 3 to 5 squares left"""
    grader.check(ENDGAMES, LAST_MOVES)


@number("3.2")
@weight(1.5)
@tags("choose_move", "edge")
def test_last_moves_with_a_pass(grader):
    """choose_move looks beyond a pass"""
    grader.check(ENDGAMES, WITH_A_PASS)


@number("3.6")
@weight(2)
@tags("choose_move", "answer")
def test_deeper_endgames(grader):
    """choose_move finds the winning move with 7 and with 9 squares left"""
    grader.check(ENDGAMES, DEEPER)
