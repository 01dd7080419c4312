"""Scoring, eliminating and guessing in Mastermind."""
