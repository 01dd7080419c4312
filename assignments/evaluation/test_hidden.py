"""The tests that students see when marks are published."""

from functools import partial
from itertools import product
from math import inf
from pathlib import Path

from branchmark.suite import Corpus, load_reference, number, tags, weight
from branchmark.suite.evaluations import (
    BoundJudge,
    ExchangeJudge,
    MatchJudge,
    PairJudge,
    RobotsJudge,
    ValueJudge,
    WinnerJudge,
    batch,
    exchange,
    in_turn,
    match,
    pairs,
    read_solved,
    swap_colours,
    wander,
)
from searchlab.games import ConnectFour, TicTacToe
from searchlab.games.chess_game import SQUARES, Chess

_, SOLVED = read_solved(Path(__file__).with_name("data") / "connect_four.txt")
FEATURES = [*"PNBRQ", "centre", "doubled", "advance"]
ODD_CHESS = [
    "8/8/8/8/3K4/8/8/k7 b - -",
    "8/1P4P1/1P6/1P2k3/1P6/8/p7/7K w - -",
    "qq2k3/rrr5/8/8/8/8/6PP/7K b - -",
    "6k1/8/8/8/8/8/5PPP/2r3K1 w - -",
    "k7/2Q5/8/8/8/8/8/4K3 b - -",
]
ODD_WEIGHTS = (7, 6, 5, 4, 3, 2, 1, -1), (0, 0, -3, 0, 10**6, 0.001, 0, 2)
GRID = range(1, 11)

reference = load_reference(__file__)
OPEN_LINES = ValueJudge("open_lines", reference.open_lines)
MATERIAL = ValueJudge("material", reference.material)
WEIGHTED = ValueJudge("evaluate_chess", reference.evaluate_chess, lesser=reference.material)
ROBOTS = RobotsJudge("Robots", reference.Robots)
WINNERS = WinnerJudge("evaluate_connect_four", SOLVED)
QUIESCENCE = ExchangeJudge("quiescence")


def tic_tac_toe_boards(over):
    """Every board that can arise, finished or not, emptiest first."""
    game = TicTacToe()
    layer, found = [game.start()], []
    while layer:
        found += [state for state in layer if game.is_end(state) == over]
        layer = sorted({game.succ(state, cell) for state in layer for cell in game.actions(state)})
    boards = [str(state).replace(" ", "").replace("\n", "/") for state in found]
    # Part marks go by cases, so the boards are dealt out into several.
    return [batch("TicTacToe", boards[first::12]) for first in range(12)]


def robots_game(generator):
    width, height = generator.randint(2, 5), generator.randint(2, 5)
    cells = generator.sample(list(product(range(1, width + 1), range(1, height + 1))), 2)
    return {"arguments": [width, height, *cells], "depth": 4, "spares_ends": True}


def robot_cells():
    """Each offset between the robots, with Black in each corner."""
    cells, corners = list(product(GRID, GRID)), list(product((1, 10), repeat=2))
    both = [(white, black) for white in cells for black in corners if white != black]
    return sorted(both, key=lambda pair: (max(max(pair[0]), max(pair[1])), pair))


def connect_four_boards(generator):
    """Unfinished games, some with a win ready to be played."""
    game = ConnectFour()
    games = [list(wander(game, game.start(), generator, 41)) for _ in range(20)]
    return [str(s).replace(" ", "").split()[:6] for states in games for s in states if not s.over]


def chess_position(generator, men, turns="wb"):
    """A legal position of the kings and about this many more, mostly near the middle."""
    while True:
        pieces = ["K", "k", *generator.choices("PPPPNBRQppppnbrq", k=men)]
        placed = dict(zip(generator.sample(SQUARES[8:56], len(pieces)), pieces))
        ranks = [
            "".join(placed.get(file + rank, "1") for file in "abcdefgh") for rank in "87654321"
        ]
        try:
            return Chess().parse(f"{'/'.join(ranks)} {generator.choice(turns)} - -").fen()
        except ValueError:
            continue


def chess_positions(generator):
    return [chess_position(generator, men) for men in range(2, 14)] + [Chess().start().fen()]


def some_weights(generator):
    return {name: generator.randint(-20, 80) / 8 for name in FEATURES}


def some_exchange(generator, is_plain=True):
    """Small enough to search without pruning. In a plain one White moves, and the game goes on."""
    game = Chess()

    def fits(state, room):
        room.pop()
        if is_plain and game.is_end(state):
            return False
        return all(room and fits(game.succ(state, move), room) for move in game.captures(state))

    while True:
        state = game.parse(
            chess_position(generator, generator.randint(4, 7), "w" if is_plain else "b")
        )
        if game.captures(state) and fits(state, [None] * 30):
            return exchange(state.fen(), sorted(generator.sample(range(1, 20), 5)))


@number("1.3")
@weight(6)
@tags("open_lines", "answer")
def test_open_lines(grader):
    """open_lines is right in every unfinished game"""
    grader.check(OPEN_LINES, tic_tac_toe_boards(over=False))


@number("1.4")
@weight(2)
@tags("open_lines", "edge")
def test_open_lines_finished(grader):
    """open_lines is right in every finished game"""
    grader.check(OPEN_LINES, tic_tac_toe_boards(over=True))


@number("2.3")
@weight(6)
@tags("Robots", "answer")
def test_robots(grader):
    """Robots follows the rules on random grids"""
    grader.check(ROBOTS, Corpus("grids", 24, robots_game))


@number("2.4")
@weight(3)
@tags("Robots", "edge")
def test_robots_corners(grader):
    """Robots handles a corridor, a long chase and a second game, and refuses illegal moves"""
    illegal = ["up", "down", "left", "right", "stay"]
    cases = [
        {"arguments": [2, 2, (1, 1), (2, 2)], "depth": 3, "illegal": illegal},
        {"arguments": [1, 4, (1, 1), (1, 4)], "depth": 12, "illegal": illegal},
        {"arguments": [30, 20, (30, 20), (1, 1)], "depth": 2, "illegal": illegal},
        {"arguments": [4, 5, (4, 5), (2, 2)], "depth": 2, "beside": [2, 2, (1, 1), (2, 1)]},
    ]
    grader.check(ROBOTS, cases)


@number("2.5")
@weight(2)
@tags("evaluate_robots", "answer")
def test_evaluate_robots(grader):
    """evaluate_robots rises with every step closer, and is the same in a mirror"""
    steps, images = [], []
    for white, black in robot_cells():
        (x, y), (to_x, to_y) = white, black
        nearer = [(x + (to_x > x) - (to_x < x), y), (x, y + (to_y > y) - (to_y < y))]
        steps += [[(cell, black), (white, black)] for cell in nearer if cell not in (white, black)]
        images.append([(white, black), (white[::-1], black[::-1])])
        images.append([(white, black), ((11 - x, y), (11 - to_x, to_y))])
    cases = [pairs("Robots", "closer", steps), pairs("Robots", "equal", images)]
    grader.check(PairJudge("evaluate_robots"), cases)


@number("2.6")
@weight(1)
@tags("evaluate_robots", "edge")
def test_evaluate_robots_bound(grader):
    """evaluate_robots stays below the utility of a win"""
    case = batch("Robots", robot_cells(), loss=-inf, win=100)
    grader.check(BoundJudge("evaluate_robots"), [case])


@number("3.4")
@weight(2)
@tags("evaluate_connect_four", "answer")
def test_connect_four_mirror(grader):
    """evaluate_connect_four gives mirror images the same value in random games"""

    def images(generator):
        boards = sorted(connect_four_boards(generator), key=lambda rows: -"".join(rows).count("."))
        both = [("/".join(rows), "/".join(row[::-1] for row in rows)) for rows in boards]
        return pairs("ConnectFour", "equal", both)

    grader.check(PairJudge("evaluate_connect_four"), Corpus("images", 1, images))


@number("3.5")
@weight(2)
@tags("evaluate_connect_four", "edge")
def test_connect_four_bound(grader):
    """evaluate_connect_four stays between the utilities of a loss and a win"""

    def boards(generator):
        positions = map("/".join, connect_four_boards(generator))
        return batch("ConnectFour", positions, loss=-(10**6), win=10**6)

    grader.check(BoundJudge("evaluate_connect_four"), Corpus("boards", 1, boards))


@number("3.6")
@weight(4)
@tags("evaluate_connect_four", "answer")
def test_connect_four_first_tier(grader):
    """evaluate_connect_four names the winner of 174 of 300 solved positions"""
    grader.check(WINNERS, [WINNERS.case(needed=174)])


@number("3.7")
@weight(4)
@tags("evaluate_connect_four", "answer")
def test_connect_four_second_tier(grader):
    """evaluate_connect_four names the winner of 192 of 300 solved positions"""
    grader.check(WINNERS, [WINNERS.case(needed=192)])


@number("3.8")
@weight(4)
@tags("evaluate_connect_four", "answer")
def test_connect_four_central_player(grader):
    """evaluate_connect_four scores 44 of 100 against the central player"""
    grader.check(MatchJudge("evaluate_connect_four"), [match("central", 100, needed=44)])


@number("3.9")
@weight(4)
@tags("evaluate_connect_four", "answer")
def test_connect_four_random_player(grader):
    """evaluate_connect_four scores 82 of 100 against the random player"""
    grader.check(MatchJudge("evaluate_connect_four"), [match("random", 100, needed=82)])


@number("4.3")
@weight(3)
@tags("material", "answer")
def test_material(grader):
    """material is right in random positions"""
    positions = Corpus("material", 8, lambda random: batch("Chess", chess_positions(random)))
    grader.check(MATERIAL, positions)


@number("4.4")
@weight(6)
@tags("evaluate_chess", "answer")
def test_evaluate_chess(grader):
    """evaluate_chess is right for random positions and weights"""

    def weighted(generator):
        return batch("Chess", chess_positions(generator), weights=some_weights(generator))

    def alone(name, generator):
        weights = dict.fromkeys(FEATURES, 0) | {name: generator.randint(1, 40) / 8}
        return batch("Chess", chess_positions(generator), weights=weights)

    each = [Corpus(f"only {name}", 1, partial(alone, name)) for name in FEATURES]
    grader.check(WEIGHTED, Corpus("weighted", 4, weighted), *each)


@number("4.5")
@weight(2)
@tags("evaluate_chess", "edge")
def test_evaluate_chess_colours(grader):
    """evaluate_chess changes sign when the players change places"""

    def swapped(generator):
        both = [(fen, swap_colours(fen)) for fen in chess_positions(generator)]
        return pairs("Chess", "opposite", both, weights=some_weights(generator))

    grader.check(PairJudge("evaluate_chess"), Corpus("swapped", 2, swapped))


@number("4.8")
@weight(1)
@tags("material", "edge")
def test_material_corners(grader):
    """material handles bare kings, promoted pieces and finished games"""
    grader.check(MATERIAL, [batch("Chess", [fen]) for fen in ODD_CHESS])


@number("4.9")
@weight(1)
@tags("evaluate_chess", "edge")
def test_evaluate_chess_corners(grader):
    """evaluate_chess handles odd positions, weights of 0, and the same or other weights again"""
    cases = [batch("Chess", ODD_CHESS, weights=dict(zip(FEATURES, own))) for own in ODD_WEIGHTS]
    shared = cases[0] | {"shares_weights": True}
    grader.check(WEIGHTED, [*cases, shared, in_turn(*cases), in_turn(*cases[::-1])])


@number("5.2")
@weight(8)
@tags("quiescence", "answer")
def test_quiescence(grader):
    """quiescence plays out the exchanges in random positions"""
    grader.check(QUIESCENCE, Corpus("exchanges", 40, some_exchange))


@number("5.3")
@weight(3)
@tags("quiescence", "edge")
def test_quiescence_corners(grader):
    """quiescence handles Black to move, endings, special moves, long exchanges and a second call"""
    positions = [
        "3R2k1/5ppp/8/8/8/8/8/4K3 b - -",
        "3r3k/8/8/8/8/8/5PPP/3R2K1 b - -",
        "4k3/8/8/8/8/8/3p4/2B1K3 w - -",
        "4k3/8/8/3pP3/8/8/8/4K3 w - d6",
        "r3k3/1P6/8/8/8/8/8/4K3 w - -",
        "4k3/8/8/8/8/8/P7/4K2r w - -",
    ]
    # Nine captures, then eight, and each one counts.
    lines = ["k3r3/p3r1b1/4r3/4r3/4R3/4R1B1/P3R3/K3R3", "k3r3/p3r1b1/4r3/4r3/4R3/4R3/P3R3/K3R3"]
    cases = [*map(exchange, positions), *(exchange(f"{line} w - -", [4] * 5) for line in lines)]
    cases.append(in_turn(exchange(positions[4], (9, 5, 3, 3, 1)), exchange(positions[4])))
    for_black = Corpus("for Black", 12, lambda random: some_exchange(random, is_plain=False))
    grader.check(QUIESCENCE, cases, for_black)
