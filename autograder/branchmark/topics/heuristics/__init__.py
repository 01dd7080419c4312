"""Estimates of the cost to a goal."""
