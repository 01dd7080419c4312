"""Mazes and graphs to draw, and the river to cross by the student's own rules."""

from searchlab.topics.paths.lab.river import River
from searchlab.topics.paths.lab.routes import Graph, Maze

ACTIVITIES = [Maze, Graph, River]
