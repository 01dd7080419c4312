from contextlib import ExitStack
from functools import cache

import pytest
from running_lab import lab_of


@pytest.fixture(scope="session")
def labs(course, tmp_path_factory):
    """Gives an assignment's lab, which tests share. Each saves the code that it needs."""
    with ExitStack() as running:

        @cache
        def lab(id):
            folder = tmp_path_factory.mktemp(id)
            return running.enter_context(lab_of(course.assignment(id), folder))

        yield lab
