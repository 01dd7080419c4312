"""A course: its assignments, their settings, their references and their samples."""

from branchmark.course.model import Assignment, Course, load_course
from branchmark.course.samples import Sample, samples_of

__all__ = ["Assignment", "Course", "Sample", "load_course", "samples_of"]
