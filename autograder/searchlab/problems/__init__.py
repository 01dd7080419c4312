"""Problems that follow the `Problem` protocol."""

from typing import TYPE_CHECKING

from searchlab import lazy

_MODULES = {
    "Grid": "grid",
    "RoadMap": "road_map",
    "SlidingPuzzle": "sliding_puzzle",
    "WeightedGraph": "graph",
    "follow": "routes",
    "path_cost": "routes",
    "romania": "road_map",
}
__all__ = ["Grid", "RoadMap", "SlidingPuzzle", "WeightedGraph", "follow", "path_cost", "romania"]

# An editor follows these imports. A running program makes each when it is first needed.
if TYPE_CHECKING:
    from searchlab.problems.graph import WeightedGraph
    from searchlab.problems.grid import Grid
    from searchlab.problems.road_map import RoadMap, romania
    from searchlab.problems.routes import follow, path_cost
    from searchlab.problems.sliding_puzzle import SlidingPuzzle
else:
    __getattr__ = lazy.finder(__name__, _MODULES)
