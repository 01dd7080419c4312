"""What a suite needs to judge heuristics."""

from branchmark.judges.puzzles.heuristic_examples import (
    CROSSING_PROBES,
    POINT_PROBES,
    TILE_PROBES,
    CrossingJudge,
    PointsJudge,
    RiverStateJudge,
    TilesJudge,
    random_points,
    random_tiles,
    tiles,
)
from branchmark.judges.puzzles.heuristic_spaces import (
    EIGHT_PUZZLE,
    NEAR_GOAL,
    SpaceJudge,
    grid,
    river,
)
from branchmark.judges.puzzles.strong_heuristic import StrongHeuristicJudge, tier

__all__ = [
    "CROSSING_PROBES",
    "EIGHT_PUZZLE",
    "NEAR_GOAL",
    "POINT_PROBES",
    "TILE_PROBES",
    "CrossingJudge",
    "PointsJudge",
    "RiverStateJudge",
    "SpaceJudge",
    "StrongHeuristicJudge",
    "TilesJudge",
    "grid",
    "random_points",
    "random_tiles",
    "river",
    "tier",
    "tiles",
]
