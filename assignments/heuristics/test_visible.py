"""The tests that students see at once, and get in their kit. Each list starts with its smallest."""

from branchmark.suite import ExampleJudge, example, load_reference, number, tags, weight
from branchmark.suite.heuristics import (
    CROSSING_PROBES,
    POINT_PROBES,
    TILE_PROBES,
    CrossingJudge,
    PointsJudge,
    RiverStateJudge,
    StrongHeuristicJudge,
    TilesJudge,
    tier,
    tiles,
)

STAFF = load_reference(__file__)
MISPLACED = TilesJudge("misplaced_tiles", STAFF.misplaced_tiles)
MANHATTAN = TilesJudge("manhattan_distance", STAFF.manhattan_distance)
STRAIGHT = PointsJudge("straight_line_distance", STAFF.straight_line_distance)
OCTILE = PointsJudge("octile_distance", STAFF.octile_distance)
PASSENGERS = ExampleJudge("passengers_left", STAFF.passengers_left)
CROSSINGS = CrossingJudge("relaxed_crossings")
STRONG = StrongHeuristicJudge("strong_heuristic")

BOARDS = [*TILE_PROBES, tiles("623/8_4/715", "123/8_4/765")]
BANKS = [example((0, 0, False)), example((1, 1, True)), example((3, 0, False))]
EVERY_STATE = [tier()]


@number("1.1")
@weight(4)
@tags("misplaced_tiles", "answer")
def test_misplaced(grader):
    """misplaced_tiles is right on small boards"""
    grader.check(MISPLACED, BOARDS)


@number("2.1")
@weight(6)
@tags("manhattan_distance", "answer")
def test_manhattan(grader):
    """manhattan_distance is right on small boards"""
    grader.check(MANHATTAN, BOARDS)


@number("3.1")
@weight(2)
@tags("straight_line_distance", "answer")
def test_straight_line(grader):
    """straight_line_distance is right for nearby points"""
    grader.check(STRAIGHT, POINT_PROBES)


@number("3.2")
@weight(3)
@tags("octile_distance", "answer")
def test_octile(grader):
    """octile_distance is right for nearby cells"""
    grader.check(OCTILE, POINT_PROBES)


@number("4.1")
@weight(1)
@tags("passengers_left", "answer")
def test_passengers(grader):
    """passengers_left counts the starting bank"""
    grader.check(PASSENGERS, BANKS)


@number("4.2")
@weight(1)
@tags("overestimated_state", "answer")
def test_state_form(grader):
    """overestimated_state returns a state in the right form"""
    grader.check(RiverStateJudge("overestimated_state"), [example()])


@number("4.3")
@weight(2)
@tags("relaxed_crossings", "answer")
def test_crossings(grader):
    """relaxed_crossings does not overestimate on a few states"""
    grader.check(CROSSINGS, CROSSING_PROBES)


@number("4.4")
@weight(2)
@tags("relaxed_crossings", "efficiency")
def test_crossings_strength(grader):
    """relaxed_crossings reaches the relaxed cost on a few states"""
    grader.check(CROSSINGS, CROSSING_PROBES)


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
