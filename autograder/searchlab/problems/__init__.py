"""Problems that follow the `Problem` protocol. Each is imported when first used."""

from importlib import import_module
from typing import Any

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


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"searchlab.problems has no {name!r}; it has {', '.join(_MODULES)}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
