"""What a suite needs to judge path searches, and problems that students model."""

from branchmark.topics.paths.corners import both_ways, corner_sets
from branchmark.topics.paths.generators import (
    corner_graphs,
    corridor,
    graph,
    grid,
    large_graphs,
    random_grids,
    road_trip,
    winding_grid,
)
from branchmark.topics.paths.grid_judges import GridJudge, WaypointJudge
from branchmark.topics.paths.judge import GraphJudge
from branchmark.topics.paths.problem_judge import ProblemModelJudge
