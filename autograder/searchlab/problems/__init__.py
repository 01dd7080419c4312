"""Problems that follow the `Problem` protocol."""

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
__all__ = list(_MODULES)
__getattr__ = lazy.finder(__name__, _MODULES)
