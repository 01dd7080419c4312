"""The tests that students see at once, and get in their kit. Each list starts with its smallest."""

from branchmark.suite import example, load_reference, number, tags, weight
from branchmark.suite.heuristics import (
    CROSSING_PROBES,
    POINT_PROBES,
    TILE_PROBES,
    CrossingJudge,
    PassengersJudge,
    PointsJudge,
    RiverStateJudge,
    StrongHeuristicJudge,
    TilesJudge,
    averaging,
    crossing,
    in_turn,
    tier,
    tiles,
)

STAFF = load_reference(__file__)
MISPLACED = TilesJudge("misplaced_tiles", STAFF.misplaced_tiles)
MANHATTAN = TilesJudge("manhattan_distance", STAFF.manhattan_distance)
STRAIGHT = PointsJudge("straight_line_distance", STAFF.straight_line_distance)
OCTILE = PointsJudge("octile_distance", STAFF.octile_distance)
PASSENGERS = PassengersJudge("passengers_left", STAFF.passengers_left)
CROSSINGS = CrossingJudge("relaxed_crossings")
STRONG = StrongHeuristicJudge("strong_heuristic")

SPIRAL, BLANK_FIRST = "123/8_4/765", "_12/345/678"
BOARDS = [
    *TILE_PROBES[1:-2],
    tiles("124/356/87_"),
    tiles("325/468/7_1"),
    tiles("427/153/8_6"),
    tiles("263/8_4/715", SPIRAL),
    tiles("142/375/6_8", BLANK_FIRST),
    tiles("812/_43/675", BLANK_FIRST),
]
BOARD_CORNERS = [
    TILE_PROBES[0],
    tiles(SPIRAL, SPIRAL),
    tiles("31/2_", "12/3_"),
    TILE_PROBES[-1],
    example((5, *range(1, 5), 6, 0, *range(7, 25)), tuple(range(25))),
    in_turn(tiles("283/164/_75", SPIRAL), tiles("283/164/_75", "_83/264/175")),
    in_turn(tiles("283/164/_75", "_83/264/175"), tiles("283/164/_75", SPIRAL)),
]
CELLS = [
    *POINT_PROBES[1:],
    example((2, 9), (4, 1)),
    example((-3, 2), (4, -1)),
    example((-8, -1), (-2, -5)),
]
POINTS = [*CELLS, example((0.5, -1.25), (2.75, 3.5))]
POINT_CORNERS = [
    POINT_PROBES[0],
    example((4, -7), (4, -7)),
    example((-20_000, 30_000), (50_000, 1)),
    in_turn(example((6, 1), (0, 0)), example((6, 1), (5, 5))),
    in_turn(example((6, 1), (5, 5)), example((6, 1), (0, 0))),
]
BANKS = [example(state) for state in [(1, 1, True), (3, 0, False), (0, 0, False), (2, 8, True)]]
BANK_STATES = [
    *CROSSING_PROBES[1:],
    crossing((1, 0, True)),
    crossing((2, 0, True)),
    crossing((3, 0, False), 3, (4, 4)),
    crossing((3, 4, False), 3, (3, 6)),
    crossing((2, 7, True), 4, (2, 7)),
    crossing((1, 8, True), 5, (1, 8)),
    crossing((0, 5, False), 2, (0, 6)),
]
BANK_CORNERS = [
    CROSSING_PROBES[0],
    crossing((0, 0, False), 4),
    crossing((1, 0, True), 9),
    crossing((0, 40, True), 3, (0, 40)),
    in_turn(crossing((0, 6, True), 2, (0, 6)), crossing((0, 6, True), 4, (0, 6))),
    in_turn(crossing((0, 6, True), 4, (0, 6)), crossing((0, 6, True), 2, (0, 6))),
]
EVERY_STATE = [tier()]


@number("1.1")
@weight(3)
@tags("misplaced_tiles", "answer")
def test_misplaced(grader):
    """misplaced_tiles is right on small boards"""
    grader.check(MISPLACED, BOARDS)


@number("2.1")
@weight(4.5)
@tags("manhattan_distance", "answer")
def test_manhattan(grader):
    """manhattan_distance is right on small boards"""
    grader.check(MANHATTAN, BOARDS)


@number("3.1")
@weight(1.5)
@tags("straight_line_distance", "answer")
def test_straight_line(grader):
    """straight_line_distance is right for nearby points"""
    grader.check(STRAIGHT, POINTS)


@number("3.2")
@weight(2.5)
@tags("octile_distance", "answer")
def test_octile(grader):
    """octile_distance is right for nearby cells"""
    grader.check(OCTILE, CELLS)


@number("4.1")
@weight(1)
@tags("passengers_left", "answer")
def test_passengers(grader):
    """passengers_left counts the starting bank"""
    grader.check(PASSENGERS, BANKS)


@number("4.2")
@weight(0.5)
@tags("overestimated_state", "answer")
def test_state_form(grader):
    """overestimated_state returns a state that can arise"""
    grader.check(RiverStateJudge("overestimated_state", possible=True), [example()])


@number("4.3")
@weight(2)
@tags("relaxed_crossings", "answer")
def test_crossings(grader):
    """relaxed_crossings does not overestimate on a few states"""
    grader.check(CROSSINGS, BANK_STATES)


@number("4.4")
@weight(1.5)
@tags("relaxed_crossings", "efficiency")
def test_crossings_strength(grader):
    """relaxed_crossings reaches the relaxed cost on a few states"""
    grader.check(CROSSINGS, BANK_STATES)


@number("5.1")
@weight(2)
@tags("strong_heuristic", "answer")
def test_strong_limits(grader):
    """strong_heuristic keeps within the limits, and is 0 at the goal"""
    grader.check(STRONG, EVERY_STATE)


@number("5.2")
@weight(6)
@tags("strong_heuristic", "soundness")
def test_strong_consistent(grader):
    """strong_heuristic is consistent on all 181,440 states"""
    grader.check(STRONG, EVERY_STATE)


@number("1.5")
@weight(1)
@tags("misplaced_tiles", "edge")
def test_misplaced_corners(grader):
    """misplaced_tiles handles the goal itself, other sizes of board, and a second goal"""
    grader.check(MISPLACED, BOARD_CORNERS)


@number("2.5")
@weight(1.5)
@tags("manhattan_distance", "edge")
def test_manhattan_corners(grader):
    """manhattan_distance handles the goal itself, other sizes of board, and a second goal"""
    grader.check(MANHATTAN, BOARD_CORNERS)


@number("3.7")
@weight(0.5)
@tags("straight_line_distance", "edge")
def test_straight_line_corners(grader):
    """straight_line_distance handles the goal itself, distant points, and a second goal"""
    grader.check(STRAIGHT, POINT_CORNERS)


@number("3.8")
@weight(0.5)
@tags("octile_distance", "edge")
def test_octile_corners(grader):
    """octile_distance handles the goal itself, distant points, and a second goal"""
    grader.check(OCTILE, POINT_CORNERS)


@number("4.10")
@weight(1)
@tags("relaxed_crossings", "efficiency", "edge")
def test_crossings_corners(grader):
    """relaxed_crossings handles the goal itself, large numbers, and a second boat"""
    grader.check(CROSSINGS, BANK_CORNERS)


@number("5.8")
@weight(2)
@tags("strong_heuristic", "efficiency")
def test_strong_average(grader):
    """strong_heuristic averages at least 17, on the way to the last tier"""
    grader.check(STRONG, [averaging(17)])
