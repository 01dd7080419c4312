"""Refereed games of Othello. `python -m searchlab.match --help` shows how to play a match."""

from searchlab.match.clock import Clock

__all__ = ["Clock"]
