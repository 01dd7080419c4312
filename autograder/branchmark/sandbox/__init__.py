"""Starts the workers in which submissions run."""

from branchmark.sandbox.confinement import Confinement
from branchmark.sandbox.host import confinement_of, open_student, probe
from branchmark.sandbox.interpreters import interpreter_for

__all__ = ["Confinement", "confinement_of", "interpreter_for", "open_student", "probe"]
