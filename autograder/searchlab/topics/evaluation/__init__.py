"""Evaluation functions for games."""
