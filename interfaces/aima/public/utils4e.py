"""Stands in for the `utils4e` of the AIMA code."""

from utils import *
from utils import __getattr__
