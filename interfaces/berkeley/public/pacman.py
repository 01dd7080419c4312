"""Stands in for the Pac-Man projects' `pacman`, from which agents import a type."""

from game import Actions, Directions
from tree_states import GameState
