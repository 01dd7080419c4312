"""What the mine brings to `check.py --practice`."""

from glimmer.drills import drills

__all__ = ["drills"]
