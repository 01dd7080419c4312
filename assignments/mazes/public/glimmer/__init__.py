"""Glimmerdeep, the mine. A solution needs only what is here: the other modules check and draw."""

from glimmer.examples import EXAMPLES
from glimmer.maze import DIRECTIONS, Maze, Square

__all__ = ["DIRECTIONS", "EXAMPLES", "Maze", "Square"]
