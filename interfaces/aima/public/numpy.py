"""Stands in for NumPy, which the tests do not have. The AIMA searches take infinity from it."""

from math import inf, isinf, nan, sqrt


def __getattr__(name):
    raise AttributeError(
        f"NumPy is not there when your code is tested: np.inf works, np.{name} not"
    )
