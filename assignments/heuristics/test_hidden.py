"""The tests that students see when marks are published."""

from itertools import product

from branchmark.suite import (
    Corpus,
    ExampleJudge,
    example,
    leaderboard,
    load_reference,
    number,
    tags,
    weight,
)
from branchmark.suite.heuristics import (
    EIGHT_PUZZLE,
    NEAR_GOAL,
    POINT_PROBES,
    TILE_PROBES,
    PointsJudge,
    RiverStateJudge,
    SpaceJudge,
    StrongHeuristicJudge,
    TilesJudge,
    grid,
    random_points,
    random_tiles,
    river,
    tier,
)

STAFF = load_reference(__file__)
MISPLACED = TilesJudge("misplaced_tiles", STAFF.misplaced_tiles)
MANHATTAN = TilesJudge("manhattan_distance", STAFF.manhattan_distance)
STRAIGHT = PointsJudge("straight_line_distance", STAFF.straight_line_distance)
OCTILE = PointsJudge("octile_distance", STAFF.octile_distance)
PASSENGERS = ExampleJudge("passengers_left", STAFF.passengers_left)
CROSSINGS = SpaceJudge("relaxed_crossings", kind="river")
STRONG = StrongHeuristicJudge("strong_heuristic", tiers=True)

EIGHTS = Corpus("eights", 60, random_tiles(3))
OTHER_SIZES = Corpus("other sizes", 30, random_tiles(2, 4, 5, 6))
EVERY_STATE = [NEAR_GOAL, EIGHT_PUZZLE]

POINTS = Corpus("points", 40, random_points(whole=False))
CELLS = Corpus("cells", 40, random_points(whole=True))
GRIDS = [grid(5, 4, (1, 2)), grid(25, 21, (14, 8))]

BANKS = [example(state) for state in product((0, 1, 3, 10), (0, 2, 3, 7), (True, False))]
# Foxes, chickens and seats. With four of each and two seats, there is no solution.
RIVERS = [
    river(*puzzle)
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
    """misplaced_tiles is right for random states and goals"""
    grader.check(MISPLACED, TILE_PROBES, EIGHTS)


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
    """misplaced_tiles handles boards from 2 × 2 to 6 × 6"""
    grader.check(MISPLACED, TILE_PROBES, OTHER_SIZES)


@number("2.2")
@weight(5)
@tags("manhattan_distance", "answer")
def test_manhattan(grader):
    """manhattan_distance is right for random states and goals"""
    grader.check(MANHATTAN, TILE_PROBES, EIGHTS)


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
    """manhattan_distance handles boards from 2 × 2 to 6 × 6"""
    grader.check(MANHATTAN, TILE_PROBES, OTHER_SIZES)


@number("3.3")
@weight(3)
@tags("straight_line_distance", "answer")
def test_straight_line(grader):
    """straight_line_distance is right for random points"""
    grader.check(STRAIGHT, POINT_PROBES, POINTS)


@number("3.4")
@weight(2)
@tags("straight_line_distance", "soundness")
def test_straight_line_everywhere(grader):
    """straight_line_distance is admissible and consistent on whole grids"""
    grader.check(SpaceJudge(STRAIGHT.function, STRAIGHT.solve, "grid"), GRIDS)


@number("3.5")
@weight(3)
@tags("octile_distance", "answer")
def test_octile(grader):
    """octile_distance is right for random cells"""
    grader.check(OCTILE, POINT_PROBES, CELLS)


@number("3.6")
@weight(3)
@tags("octile_distance", "soundness")
def test_octile_everywhere(grader):
    """octile_distance is admissible and consistent on whole grids"""
    grader.check(SpaceJudge(OCTILE.function, OCTILE.solve, "grid"), GRIDS)


@number("4.5")
@weight(2)
@tags("passengers_left", "answer")
def test_passengers(grader):
    """passengers_left counts any starting bank"""
    grader.check(PASSENGERS, BANKS)


@number("4.6")
@weight(4)
@tags("overestimated_state", "answer")
def test_overestimated_state(grader):
    """overestimated_state shows that counting passengers overestimates"""
    grader.check(RiverStateJudge("overestimated_state", overestimated=True), [example()])


@number("4.7")
@weight(4)
@tags("relaxed_crossings", "answer")
def test_crossings_admissible(grader):
    """relaxed_crossings is admissible on every state of ten puzzles"""
    grader.check(CROSSINGS, RIVERS)


@number("4.8")
@weight(3)
@tags("relaxed_crossings", "soundness")
def test_crossings_consistent(grader):
    """relaxed_crossings is consistent on every crossing"""
    grader.check(CROSSINGS, RIVERS)


@number("4.9")
@weight(3)
@tags("relaxed_crossings", "efficiency")
def test_crossings_strength(grader):
    """relaxed_crossings reaches the relaxed cost on every state"""
    grader.check(CROSSINGS, RIVERS)


@number("5.3")
@weight(4)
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
