"""What a suite needs to judge heuristics."""

from branchmark.topics.heuristics.space_judge import (
    EIGHT_PUZZLE,
    NEAR_GOAL,
    SpaceJudge,
    grid,
    river,
    skipping_goal,
)
from branchmark.topics.heuristics.state_judges import (
    CROSSING_PROBES,
    POINT_PROBES,
    TILE_PROBES,
    CrossingJudge,
    PassengersJudge,
    PointsJudge,
    RiverStateJudge,
    TilesJudge,
    crossing,
    random_points,
    random_tiles,
    scrambled_eights,
    tiles,
)
from branchmark.topics.heuristics.strong_judge import StrongHeuristicJudge, averaging, tier
from searchlab.checking.second_calls import in_turn
