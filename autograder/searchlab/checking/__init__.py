"""How a run is compared with its answer key. Gradescope and `check.py` both use this code."""
