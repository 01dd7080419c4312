"""The tests that students see when marks are published, and the leaderboard."""

from branchmark.suite import leaderboard, number, partial_credit, tags, weight
from branchmark.suite.othello import (
    EndgameJudge,
    Ladder,
    LadderJudge,
    MatchJudge,
    MoveJudge,
    match,
    random_endgames,
    turn,
)

EVALUATE = MatchJudge("evaluate")
ENDGAMES = EndgameJudge("choose_move")
LADDER = Ladder(
    LadderJudge("choose_move"),
    [
        match("random", games=14, wins=12, seconds=0.1),
        match("greedy", games=14, wins=12, seconds=0.1),
        match("positional", games=12, wins=7, seconds=0.1),
        match("search", games=12, wins=7, seconds=0.1),
    ],
)

CROWDED = [
    turn("..O..X../...OOOOO/X.XXOXX./XXXXOO.X/XXOXOXXX/.OOOOXXX/..O.O.XX/...O..OX X", 0.05),
    turn("OOOOOO.O/OXOOXXO./OOOOOO../OOOOOOO./XXXOOOO./.X.OXXXX/X.OOOOX./..OX.X.. O", 0.05),
    turn("..O..X../...OOOOO/X.XXOXX./XXXXOO.X/XXOXOXXX/.OOOOXXX/..O.O.XX/...O..OX X", 0.3),
    turn("OOOOOO.O/OXOOXXO./OOOOOO../OOOOOOO./XXXOOOO./.X.OXXXX/X.OOOOX./..OX.X.. O", 0.3),
    # Here the search to the end takes over twenty times as long as all the shallow ones before it.
    turn("OOOOXX../OOOXXXOO/OOXXXXXX/XOXXXX../XXOXXXXX/XXXOXXXX/X.XXXXXX/...X.O.. O", 0.25),
    turn("..OOO.../X...XOXX/XXOO.XO./XOXXOOXX/OOOOOOXX/OOOXXXOO/OOOOX.O./OOOOOOOO X", 0.6),
    turn("..XXXXOO/..OOOOOO/...OXXOO/OOOOOXOO/OXOXOOOO/OXOOOOOO/OOOOXXO./O.O..... X", 0.8),
]
WITH_A_PASS = [
    turn(".XXXXXO./OOOOXXXO/.OOOOXXO/.OOXXXXO/OOXXOOOO/.OXOOXOO/XOOXXOOO/XOOOOOOO X"),
    turn("XO.OXXXX/XOOOXX.X/XXOXOXXX/XOXOOXXX/XXOOOOXO/XXOOXOOO/.XO.OOOO/.XOOOOOO O"),
    turn("OOOOOXXX/XOOOOOX./XOOOOXOO/OOOOXXOO/OOXOXXOO/OOXXOXOO/OO.XXXO./.O.XXXO. X"),
    turn("XOOOOOOO/XOOOOOOO/XOXXOOO./XOXXXXXX/XXOXXOX./XOXXXXO./XXXXXX../XXXXXXX. O"),
]
# In each, the reference picks a losing move when it looks only 2, 4 or 6 plies ahead.
# The clock leaves room for a search that prunes very little.
TEN_LEFT = [
    turn(".X.OOX../.XXOOXX./XXOXXXXX/.OOOXXXX/OXOOXOXO/XXXOOXOO/XXOOX.XO/XXXXXX.. X", 20),
    turn("...OX.O./.OOOOOO./XXOOXOOO/XXOXOOX./XXXXOOXX/XXXXOOOO/XXXXXXOO/..OXXXXO X", 20),
    turn(".X.OXO.X/X.XXO.X./XXXX.XOX/XXXOXOOX/XXXOXXOX/XXOOOXOX/XXOOXXO./O.OOOOO. O", 20),
]
# A wrong window after a pass, or a table that misuses its bounds, throws one of these away.
FRAGILE_SEVENS = [
    turn("OOOOOO../.OOXO..X/XOOOOOOX/XOOOXOOX/XOXXOXO./OXXXXXOO/OOXXXOXX/OOOXO.XX O"),
    turn("XOOOO.X./XOOX.O.O/XOXOX.OO/XXXXOOOO/XXXOXOO./XOOXXXO./OOOXOXOO/OOOOOOOO O"),
    turn("OXXX.O../.OXOOOOX/OXOXXOXX/OXOXXOXX/OXOOXX.X/OXOXXXOX/.XXOXX.X/OXXXXXXX O"),
    turn(".OOOOOOO/XOOXXOXX/XXOXXOXO/XXXXXXXO/XXXXXXXO/.XXXXXXO/..X.XOXX/..XXXXXX O"),
]
FRAGILE = [
    turn("XXOO.O../XXOXXXXX/XOOXOOXO/OOOXOXOO/OOOOXXOO/XOOXXXOO/.XOOOOOO/..XXOX.. X", 6),
    turn("..OOOXX./.O.OXXXX/O.OXXXX./OOOXXXXO/OOOXXOX./.OXOOOXX/OXOOOOOO/XXXXXXXO O", 6),
    turn(".XOOX.X./.OOOOXXO/OOOOOXXO/OOXXXXX./OOOOXXX./OOOOXXXX/OOOOXXXO/.OOXXX.. O", 6),
]


@number("1.3")
@weight(6)
@tags("evaluate", "answer")
def test_evaluate_against_greedy(grader):
    """Looking one move ahead with evaluate wins 125 of 200 games against greedy"""
    grader.check(EVALUATE, [match("greedy", games=200, wins=125)])


@number("1.4")
@weight(6)
@tags("evaluate", "answer")
def test_evaluate_against_random(grader):
    """Looking one move ahead with evaluate wins 155 of 200 games against random"""
    grader.check(EVALUATE, [match("random", games=200, wins=155)])


@number("2.5")
@weight(4)
@tags("choose_move", "efficiency")
def test_clock_near_the_end(grader):
    """choose_move keeps to its clock when the end is nearly in sight"""
    grader.check(MoveJudge("choose_move"), CROWDED)


@number("3.3")
@weight(8)
@tags("choose_move", "answer")
def test_endgames(grader):
    """choose_move finds the winning move with 5 and with 7 squares left"""
    grader.check(
        ENDGAMES, random_endgames(5, empties=5), random_endgames(5, empties=7), FRAGILE_SEVENS
    )


@number("3.4")
@weight(2)
@tags("choose_move", "edge")
def test_endgames_with_a_pass(grader):
    """choose_move wins endgames that turn on a pass"""
    grader.check(ENDGAMES, WITH_A_PASS)


@number("3.5")
@weight(4)
@tags("choose_move", "answer")
def test_deep_endgames(grader):
    """choose_move finds the winning move with 8 to 10 squares left"""
    grader.check(ENDGAMES, FRAGILE, TEN_LEFT)


# A rung is won or lost whole, and a lost one is no wrong answer. So these set their own points.
@number("4.1")
@partial_credit(10)
@tags("choose_move", "answer")
def test_beats_random(grader, set_score=None):
    """choose_move beats random, or a stronger opponent"""
    LADDER.check(grader, "random")


@number("4.2")
@partial_credit(10)
@tags("choose_move", "answer")
def test_beats_greedy(grader, set_score=None):
    """choose_move beats greedy, or a stronger opponent"""
    LADDER.check(grader, "greedy")


@number("4.3")
@partial_credit(10)
@tags("choose_move", "answer")
def test_beats_positional(grader, set_score=None):
    """choose_move beats positional, or a stronger opponent"""
    LADDER.check(grader, "positional")


@number("4.4")
@partial_credit(10)
@tags("choose_move", "answer")
def test_beats_search(grader, set_score=None):
    """choose_move beats search"""
    LADDER.check(grader, "search")


@leaderboard("Rungs")
def test_rungs(grader, set_leaderboard_value=None):
    set_leaderboard_value(LADDER.height(grader))


@leaderboard("Lead over search")
def test_lead(grader, set_leaderboard_value=None):
    set_leaderboard_value(LADDER.lead(grader, "search"))
