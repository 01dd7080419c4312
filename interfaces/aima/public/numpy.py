"""Stands in for NumPy, which the tests do not have: infinity, and what picks from a list."""

import builtins
from math import inf, isinf, nan, sqrt
from statistics import fmean as mean

infty = Inf = inf
maximum, minimum = builtins.max, builtins.min
__all__ = ["inf", "isinf", "nan", "sqrt", "mean", "argmax", "argmin", "maximum", "minimum"]


def max(values):
    return builtins.max(values)


def min(values):
    return builtins.min(values)


def argmax(values):
    return list(values).index(max(values))


def argmin(values):
    return list(values).index(min(values))


def __getattr__(name):
    raise AttributeError(
        f"NumPy is not there when your code is tested: np.inf and np.argmax work, np.{name} not"
    )
