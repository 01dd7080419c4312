"""What a suite needs to judge path searches, and problems that students model."""

from branchmark.judges.paths.cases import corner_graphs, corridor, graph, large_graphs, road_trip
from branchmark.judges.paths.graphs import GraphJudge
from branchmark.judges.paths.grids import GridJudge, WaypointJudge, grid, random_grids
from branchmark.judges.paths.problem_models import ProblemModelJudge

__all__ = [
    "GraphJudge",
    "GridJudge",
    "ProblemModelJudge",
    "WaypointJudge",
    "corner_graphs",
    "corridor",
    "graph",
    "grid",
    "large_graphs",
    "random_grids",
    "road_trip",
]
