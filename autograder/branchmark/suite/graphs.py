"""What a suite needs to judge path searches, and problems that students model."""

from branchmark.topics.paths.generators import (
    corner_graphs,
    corridor,
    graph,
    grid,
    large_graphs,
    random_grids,
    road_trip,
)
from branchmark.topics.paths.grid_judges import GridJudge, WaypointJudge
from branchmark.topics.paths.judge import GraphJudge
from branchmark.topics.paths.problem_judge import ProblemModelJudge
