"""The tests that students see when marks are published."""

from itertools import product

from branchmark.suite import (
    Corpus,
    example,
    leaderboard,
    load_reference,
    number,
    partial_credit,
    tags,
    weight,
)
from branchmark.suite.heuristics import (
    EIGHT_PUZZLE,
    NEAR_GOAL,
    CrossingJudge,
    PassengersJudge,
    PointsJudge,
    RiverStateJudge,
    SpaceJudge,
    StrongHeuristicJudge,
    TilesJudge,
    crossing,
    grid,
    in_turn,
    random_points,
    random_tiles,
    river,
    scrambled_eights,
    skipping_goal,
    tier,
    tiles,
)

STAFF = load_reference(__file__)
MISPLACED = TilesJudge("misplaced_tiles", STAFF.misplaced_tiles)
MANHATTAN = TilesJudge("manhattan_distance", STAFF.manhattan_distance)
STRAIGHT = PointsJudge("straight_line_distance", STAFF.straight_line_distance)
OCTILE = PointsJudge("octile_distance", STAFF.octile_distance)
PASSENGERS = PassengersJudge("passengers_left", STAFF.passengers_left)
CROSSINGS = SpaceJudge("relaxed_crossings", kind="river")
STRONG = StrongHeuristicJudge("strong_heuristic", tiers=True)

GOALS = "123/456/78_", "87_/654/321", "415/_27/836"
EIGHTS = [Corpus(f"eights to {goal}", 20, scrambled_eights(goal)) for goal in GOALS]
BOARD_CORNERS = [
    tiles(GOALS[2], GOALS[2]),
    in_turn(tiles("8_7/654/321", GOALS[1]), tiles("8_7/654/321", "857/624/3_1")),
    in_turn(tiles("8_7/654/321", "857/624/3_1"), tiles("8_7/654/321", GOALS[1])),
]
OTHER_SIZES = Corpus("other sizes", 30, random_tiles(2, 4, 5, 6))
EVERY_STATE = [NEAR_GOAL, EIGHT_PUZZLE]

POINTS = Corpus("points", 40, random_points(whole=False))
CELLS = Corpus("cells", 40, random_points(whole=True))
POINT_CORNERS = [
    example((-12, 31), (-12, -31)),
    example((9, 9), (9, 9)),
    example((10**6, -(10**5)), (-3, 7 * 10**5)),
    in_turn(example((2, 8), (3, 3)), example((2, 8), (-9, 0))),
    in_turn(example((2, 8), (-9, 0)), example((2, 8), (3, 3))),
]
GRIDS = [grid(5, 4, (1, 2)), grid(25, 21, (14, 8))]

BANKS = [example(state) for state in product((0, 1, 3, 10), (0, 2, 3, 7), (True, False))]
# Foxes, chickens and seats. With four of each and two seats, there is no solution.
RIVERS = [
    skipping_goal(river(*puzzle))
    for puzzle in [
        (3, 3, 2),
        (1, 1, 2),
        (4, 4, 2),
        (4, 4, 3),
        (5, 5, 3),
        (0, 7, 2),
        (2, 9, 3),
        (6, 6, 4),
        (3, 10, 5),
        (2, 2, 6),
    ]
]


@number("1.2")
@weight(3)
@tags("misplaced_tiles", "answer")
def test_misplaced(grader):
    """misplaced_tiles is right for random states and several goals"""
    grader.check(MISPLACED, *EIGHTS)


@number("1.3")
@weight(3)
@tags("misplaced_tiles", "soundness")
def test_misplaced_everywhere(grader):
    """misplaced_tiles is admissible and consistent on all 181,440 states"""
    grader.check(SpaceJudge(MISPLACED.function, MISPLACED.solve), EVERY_STATE)


@number("1.4")
@weight(2)
@tags("misplaced_tiles", "edge")
def test_misplaced_sizes(grader):
    """misplaced_tiles handles boards from 2 × 2 to 6 × 6, the goal itself, and a second goal"""
    grader.check(MISPLACED, BOARD_CORNERS, OTHER_SIZES)


@number("2.2")
@weight(5)
@tags("manhattan_distance", "answer")
def test_manhattan(grader):
    """manhattan_distance is right for random states and several goals"""
    grader.check(MANHATTAN, *EIGHTS)


@number("2.3")
@weight(4)
@tags("manhattan_distance", "soundness")
def test_manhattan_everywhere(grader):
    """manhattan_distance is admissible and consistent on all 181,440 states"""
    grader.check(SpaceJudge(MANHATTAN.function, MANHATTAN.solve), EVERY_STATE)


@number("2.4")
@weight(3)
@tags("manhattan_distance", "edge")
def test_manhattan_sizes(grader):
    """manhattan_distance handles boards from 2 × 2 to 6 × 6, the goal itself, and a second goal"""
    grader.check(MANHATTAN, BOARD_CORNERS, OTHER_SIZES)


@number("3.3")
@weight(2.5)
@tags("straight_line_distance", "answer")
def test_straight_line(grader):
    """straight_line_distance is right for random points"""
    grader.check(STRAIGHT, POINTS)


@number("3.4")
@weight(1.5)
@tags("straight_line_distance", "soundness")
def test_straight_line_everywhere(grader):
    """straight_line_distance is admissible and consistent on whole grids"""
    grader.check(SpaceJudge(STRAIGHT.function, STRAIGHT.solve, "grid"), GRIDS)


@number("3.5")
@weight(2.5)
@tags("octile_distance", "answer")
def test_octile(grader):
    """octile_distance is right for random cells"""
    grader.check(OCTILE, CELLS)


@number("3.6")
@weight(2.5)
@tags("octile_distance", "soundness")
def test_octile_everywhere(grader):
    """octile_distance is admissible and consistent on whole grids"""
    grader.check(SpaceJudge(OCTILE.function, OCTILE.solve, "grid"), GRIDS)


@number("3.9")
@weight(1)
@tags("straight_line_distance", "edge")
def test_straight_line_corners(grader):
    """straight_line_distance handles points that coincide or lie far apart, and a second goal"""
    grader.check(STRAIGHT, POINT_CORNERS)


@number("3.10")
@weight(1)
@tags("octile_distance", "edge")
def test_octile_corners(grader):
    """octile_distance handles cells that coincide or lie far apart, and a second goal"""
    grader.check(OCTILE, POINT_CORNERS)


@number("4.5")
@weight(2)
@tags("passengers_left", "answer")
def test_passengers(grader):
    """passengers_left counts any starting bank"""
    grader.check(PASSENGERS, BANKS)


# One answer is right or wrong, so this test sets its own points and takes no part marks.
@number("4.6")
@partial_credit(4.5)
@tags("overestimated_state", "answer")
def test_overestimated_state(grader, set_score=None):
    """overestimated_state shows that counting passengers overestimates"""
    grader.check(RiverStateJudge("overestimated_state", overestimated=True), [example()])


@number("4.7")
@weight(3)
@tags("relaxed_crossings", "answer")
def test_crossings_admissible(grader):
    """relaxed_crossings is admissible on every state of ten puzzles"""
    grader.check(CROSSINGS, RIVERS)


@number("4.8")
@weight(2)
@tags("relaxed_crossings", "soundness")
def test_crossings_consistent(grader):
    """relaxed_crossings is consistent on every crossing"""
    grader.check(CROSSINGS, RIVERS)


@number("4.9")
@weight(2.5)
@tags("relaxed_crossings", "efficiency")
def test_crossings_strength(grader):
    """relaxed_crossings reaches the relaxed cost on every state"""
    grader.check(CROSSINGS, RIVERS)


@number("4.11")
@weight(2)
@tags("relaxed_crossings", "efficiency", "edge")
def test_crossings_corners(grader):
    """relaxed_crossings handles the goal itself, a crowd, a roomy boat, and a second boat"""
    boats = [crossing((1, 9, True), seats, (1, 9)) for seats in (3, 5)]
    cases = [crossing((0, 0, False), 3), in_turn(*boats), in_turn(*boats[::-1])]
    grader.check(CrossingJudge("relaxed_crossings"), cases)
    grader.check(CROSSINGS, [river(1, 50, 4), river(3, 4, 12)])


@number("5.3")
@weight(2)
@tags("strong_heuristic", "answer")
def test_strong_admissible(grader):
    """strong_heuristic is admissible on all 181,440 states"""
    grader.check(STRONG, [tier()])


@number("5.4")
@weight(4)
@tags("strong_heuristic", "efficiency")
def test_tier_1(grader):
    """strong_heuristic reaches tier 1: at most 800 expansions"""
    grader.check(STRONG, [tier(800)])


@number("5.5")
@weight(5)
@tags("strong_heuristic", "efficiency")
def test_tier_2(grader):
    """strong_heuristic reaches tier 2: at most 420 expansions"""
    grader.check(STRONG, [tier(420)])


@number("5.6")
@weight(5)
@tags("strong_heuristic", "efficiency")
def test_tier_3(grader):
    """strong_heuristic reaches tier 3: at most 220 expansions"""
    grader.check(STRONG, [tier(220)])


@number("5.7")
@weight(6)
@tags("strong_heuristic", "efficiency")
def test_tier_4(grader):
    """strong_heuristic reaches tier 4: at most 100 expansions"""
    grader.check(STRONG, [tier(100)])


@leaderboard("A* expansions", "asc")
@tags("strong_heuristic", "efficiency")
def test_leaderboard(grader, set_leaderboard_value=None):
    """The average that the tiers go by. Only a consistent heuristic has one."""
    totals = grader.measure(STRONG, [tier()]).totals
    if "expansions" in totals:
        set_leaderboard_value(round(totals["expansions"], 2))
