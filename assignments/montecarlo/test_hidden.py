"""The tests that students see when marks are published."""

from montecarlo_checks.cases import playouts, position, scoring, search
from montecarlo_judges import PlayerJudge, PlayoutJudge, Ucb1Judge, UctJudge

from branchmark.suite import Corpus, number, tags, weight

PLAYOUT, SCORE = PlayoutJudge("random_playout"), Ucb1Judge("ucb1")
SEARCH, PLAYER = UctJudge("uct_search"), PlayerJudge("connect_four_move")

# Each has one best column, which UCT finds on well under half of the budget. They and their
# `rng` are the same in every course, so no seed can change a player's mark.
LATE_GAMES = [
    # A win at once.
    "7575774313474473311614541165",
    "55543226125515622143134433241",
    # A block.
    "13177764652345545112242677417533",
    "66451466113222745334442225577",
    # A plan of three plies or more.
    "73714177135616466333355744716564",
    "55371642674377656614574246241175",
    "2311346545476636331664371422",
    "6366714536717712662321227135425",
    "35421627227515577656651167761",
    "667154347646653777555312524716113",
    # Plans that playouts with no tree often miss.
    "471717713234565771332553252252",
    "175762346616516337762552135335",
]


def seeds(random):
    return {"seed": random.randrange(10_000), "rng": random.randrange(100)}


def playout_corpus(name, **settings):
    """Each kind of game has its own, so that no seed leaves one out."""

    def make(random):
        size = {"moves": random.randint(2, 4), "plies": random.randint(3, 7)}
        return playouts(100, **seeds(random), **size, **settings)

    return Corpus(name, 2, make)


def some_score(random):
    visits = random.randint(1, 60)
    total, exploration = round(random.uniform(-visits, visits), 2), random.randint(2, 30) / 10
    return scoring(total, visits, visits + random.randint(1, 200), exploration)


def short_game(random):
    return {"moves": random.randint(2, 4), "plies": random.randint(2, 4)}


def deep_game(random):
    """So deep that a tree hardly ever reaches its end, or the seed would set that fault's cost."""
    moves, plies = random.choice([(2, 26), (3, 14), (4, 11)])
    return {"moves": moves, "plies": plies + random.randint(0, 1)}


def searches(shape, **settings):
    def make(random):
        game = {**shape(random), **settings}
        coarse = {"coarse": True} if random.random() < 0.25 else {}
        iterations, exploration = random.randint(40, 80), random.randint(4, 20) / 10
        return search(iterations, exploration, **seeds(random), **game, **coarse)

    return make


@number("1.3")
@weight(8)
@tags("random_playout", "answer")
def test_playout(grader):
    """random_playout plays random games out, with the same chance for every move"""
    many = [playouts(900, seed=7, moves=3, plies=2), playouts(600, seed=8, moves=6, plies=1)]
    grader.check(
        PLAYOUT,
        playout_corpus("playouts"),
        playout_corpus("playouts from midway", root="ba"),
        playout_corpus("uneven playouts", uneven=True, coarse=True),
        playout_corpus("playouts with extra turns", twice=True),
        many,
    )


@number("1.4")
@weight(2)
@tags("random_playout", "edge")
def test_playout_corners(grader):
    """random_playout handles finished games, MIN, the move 0 and long games, and uses `rng`"""
    cases = [
        playouts(2, "bab", seed=11, moves=2, plies=3),
        playouts(8, seed=12, moves=3, plies=4, first="MIN"),
        playouts(3, seed=13, moves=1, plies=5),
        playouts(150, seed=14, moves=3, plies=2, numbered=True),
        playouts(20, again=True, seed=15, moves=4, plies=4),
        playouts(2, seed=16, moves=3, plies=140),
    ]
    grader.check(PLAYOUT, cases)


@number("2.3")
@weight(5.5)
@tags("ucb1", "answer")
def test_ucb1(grader):
    """ucb1 gives the score of the handout for random counts"""
    unvisited = [scoring(0, 0, parent_visits, 0.8) for parent_visits in (1, 2, 7, 50)]
    grader.check(SCORE, Corpus("scores", 30, some_score), unvisited)


@number("2.4")
@weight(1)
@tags("ucb1", "edge")
def test_ucb1_corners(grader):
    """ucb1 handles a parent with one visit or none, no exploration, and large counts"""
    cases = [scoring(0.0, 0, 0, 0.5), scoring(-1, 1, 1, 2), scoring(-3, 5, 5, 0.0)]
    grader.check(SCORE, [*cases, scoring(0, 0, 1, 0.0), scoring(3e6, 10**7, 10**8, 0.7)])


@number("3.6")
@weight(18)
@tags("uct_search", "answer")
def test_search(grader):
    """uct_search makes the choices that UCB1 allows in random games"""
    midway = Corpus("midway", 4, searches(deep_game, root="ba"))
    grader.check(SEARCH, Corpus("deep games", 14, searches(deep_game)), midway)


@number("3.7")
@weight(6)
@tags("uct_search", "answer")
def test_search_to_the_end(grader):
    """uct_search handles trees that reach the end of random games"""
    grader.check(SEARCH, Corpus("short games", 8, searches(short_game, uneven=True)))


@number("3.8")
@weight(6)
@tags("uct_search", "answer")
def test_search_twice(grader):
    """uct_search handles random games in which a player may move twice in a row"""
    grader.check(SEARCH, Corpus("extra turns", 8, searches(deep_game, twice=True)))


@number("3.9")
@weight(4)
@tags("uct_search", "edge")
def test_search_corners(grader):
    """uct_search handles MIN, finished games, few iterations or moves, the move 0 and more"""
    cases = [
        search(9, 1.4, "bab", seed=11, moves=2, plies=3),
        search(3, 1.4, seed=12, moves=6, plies=5),
        search(10, 0.5, seed=13, moves=1, plies=4),
        search(30, 0.8, seed=14, moves=5, plies=1),
        search(30, 0, seed=15, moves=2, plies=20),
        search(40, 0.6, seed=16, moves=3, plies=10, numbered=True),
        search(10, 1, seed=17, moves=3, plies=140),
    ]
    grader.check(SEARCH, Corpus("MIN begins", 4, searches(deep_game, first="MIN")), cases)


@number("3.10")
@weight(1)
@tags("uct_search", "edge")
def test_search_again(grader):
    """uct_search is not swayed by earlier searches of random games"""
    grader.check(SEARCH, Corpus("searched again", 2, searches(deep_game, again=True)))


@number("4.3")
@weight(10)
@tags("connect_four_move", "answer")
def test_player(grader):
    """connect_four_move finds the best column in solved positions"""
    grader.check(PLAYER, [position(moves, 800) for moves in LATE_GAMES])


@number("4.4")
@weight(3)
@tags("connect_four_move", "efficiency")
def test_player_budget(grader):
    """connect_four_move keeps to budgets small and large"""
    grader.check(PLAYER, [position("4", 20), position("444444", 50), position("3452", 150)])
