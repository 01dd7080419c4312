"""Othello agents on a clock."""
