import pytest

from branchmark.course.staff_code import use_modules_in


@pytest.fixture
def montecarlo(course):
    """The assignment, with its own modules ready to import."""
    assignment = course.assignment("montecarlo")
    use_modules_in(assignment.folder)
    return assignment
