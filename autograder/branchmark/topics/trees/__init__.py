"""Searches of game trees, game graphs and positions."""
