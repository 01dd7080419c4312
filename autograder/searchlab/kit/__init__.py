"""The local checker that `check.py` runs."""
