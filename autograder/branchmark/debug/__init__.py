"""Replays a failure for a TA: in the terminal, in a page, or under pdb."""
