"""The tests that students see at once, and get in their kit. Each list starts with its smallest."""

from montecarlo_checks.cases import playouts, position, scoring, search
from montecarlo_judges import PlayerJudge, PlayoutJudge, Ucb1Judge, UctJudge

from branchmark.suite import number, tags, weight

PLAYOUT, SCORE = PlayoutJudge("random_playout"), Ucb1Judge("ucb1")
SEARCH, PLAYER = UctJudge("uct_search"), PlayerJudge("connect_four_move")


@number("1.1")
@weight(4)
@tags("random_playout", "answer")
def test_playout(grader):
    """random_playout plays a game out, with the same chance for every move"""
    cases = [
        playouts(4, seed=1, moves=2, plies=2),
        playouts(4, seed=2, moves=3, plies=3),
        playouts(6, "ab", seed=3, moves=3, plies=5, coarse=True),
        playouts(10, seed=4, moves=4, plies=6, uneven=True, twice=True),
        playouts(100, seed=5, moves=2, plies=3),
        playouts(900, seed=6, moves=3, plies=2),
    ]
    grader.check(PLAYOUT, cases)


@number("1.2")
@weight(1)
@tags("random_playout", "edge")
def test_playout_corners(grader):
    """random_playout handles a finished game, MIN, the move 0 and a long game, and uses `rng`"""
    cases = [
        playouts(1, "ab", seed=1, moves=2, plies=2),
        playouts(4, seed=2, moves=2, plies=3, first="MIN"),
        playouts(100, seed=3, moves=2, plies=2, numbered=True),
        playouts(12, again=True, seed=4, moves=3, plies=3),
        playouts(1, seed=5, moves=2, plies=150),
    ]
    grader.check(PLAYOUT, cases)


@number("2.1")
@weight(3)
@tags("ucb1", "answer")
def test_ucb1(grader):
    """ucb1 gives the score of the handout"""
    cases = [
        scoring(1, 3, 5, 1),
        scoring(0, 2, 5, 1),
        scoring(-1, 1, 3, 1.4),
        scoring(2.5, 4, 10, 0.5),
        scoring(-7.25, 20, 300, 3),
        scoring(0, 0, 4, 1.4),
    ]
    grader.check(SCORE, cases)


@number("2.2")
@weight(0.5)
@tags("ucb1", "edge")
def test_ucb1_corners(grader):
    """ucb1 handles a parent with one visit or none, no exploration, and large counts"""
    cases = [scoring(0, 0, 0, 1.4), scoring(0.5, 1, 1, 1.4), scoring(1, 4, 9, 0)]
    grader.check(SCORE, [*cases, scoring(0, 0, 9, 0), scoring(-1e5, 10**6, 10**9, 1.4)])


@number("3.1")
@weight(10)
@tags("uct_search", "answer")
def test_search(grader):
    """uct_search makes the choices that UCB1 allows, for MAX and for MIN"""
    cases = [
        search(6, 1, seed=1, moves=2, plies=8),
        search(12, 0.5, seed=2, moves=2, plies=8),
        search(20, 1.4, seed=3, moves=3, plies=8),
        search(30, 2, "ab", seed=4, moves=2, plies=12),
        search(40, 0.7, seed=5, moves=3, plies=10, coarse=True),
        search(60, 1, seed=6, moves=3, plies=12),
        search(80, 0.3, seed=7, moves=2, plies=20),
        search(80, 1.7, seed=8, moves=4, plies=8),
    ]
    grader.check(SEARCH, cases)


@number("3.2")
@weight(3)
@tags("uct_search", "answer")
def test_search_to_the_end(grader):
    """uct_search handles a tree that reaches the end of the game"""
    cases = [
        search(12, 1, seed=1, moves=2, plies=2),
        search(40, 0.6, seed=2, moves=3, plies=4, uneven=True),
        search(50, 1.4, seed=3, moves=2, plies=3, coarse=True),
    ]
    grader.check(SEARCH, cases)


@number("3.3")
@weight(3)
@tags("uct_search", "answer")
def test_search_twice(grader):
    """uct_search handles a player who moves twice in a row"""
    cases = [
        search(16, 1, seed=1, moves=2, plies=8, twice=True),
        search(40, 0.7, seed=2, moves=3, plies=10, twice=True),
        search(60, 1.4, seed=3, moves=2, plies=12, twice=True),
    ]
    grader.check(SEARCH, cases)


@number("3.4")
@weight(3)
@tags("uct_search", "edge")
def test_search_corners(grader):
    """uct_search handles MIN, a finished game, few iterations or moves, the move 0 and more"""
    cases = [
        search(5, 1, "ab", seed=1, moves=2, plies=2),
        search(12, 1, seed=2, moves=2, plies=8, first="MIN"),
        search(40, 0.7, seed=3, moves=3, plies=10, first="MIN"),
        search(2, 1, seed=4, moves=4, plies=4),
        search(6, 1, seed=5, moves=1, plies=9),
        search(12, 1, seed=6, moves=3, plies=1),
        search(20, 0, seed=7, moves=3, plies=12),
        search(30, 1, seed=8, moves=2, plies=10, numbered=True),
        search(8, 1, seed=9, moves=2, plies=150),
    ]
    grader.check(SEARCH, cases)


@number("3.5")
@weight(1)
@tags("uct_search", "edge")
def test_search_again(grader):
    """uct_search is not swayed by an earlier search"""
    grader.check(SEARCH, [search(12, 1, again=True, seed=1, moves=3, plies=8)])


@number("4.1")
@weight(5)
@tags("connect_four_move", "answer")
def test_player(grader):
    """connect_four_move wins, blocks and plans ahead, as X and as O"""
    games = [
        "66767131777234266113164242133724",
        "4543671321763371446766242213435",
        "42777765423125645451744766552113",
        "4663226566735436711245512123124",
        "364746523712237661764462774423",
        "3677247143471411745466513765555",
        "25157151346631121744272377732235",
    ]
    grader.check(PLAYER, [position(moves, 800) for moves in games])


@number("4.2")
@weight(2)
@tags("connect_four_move", "efficiency")
def test_player_budget(grader):
    """connect_four_move keeps to its budget"""
    grader.check(PLAYER, [position("", 20), position("445", 60)])
