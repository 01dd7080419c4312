"""Starts the workers in which submissions run."""

from branchmark.sandbox.confinement import Confinement
from branchmark.sandbox.host import confinement_of, open_student, probe

__all__ = ["Confinement", "confinement_of", "open_student", "probe"]
