import shutil

import pytest
from hypothesis import HealthCheck, settings

from branchmark.course import load_course

settings.register_profile(
    "seeded",
    max_examples=60,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def course():
    return load_course()


@pytest.fixture(scope="session")
def adversarial(course):
    return course.assignment("adversarial")


@pytest.fixture
def own_course(tmp_path, adversarial):
    """The folder of a course that holds a copy of `adversarial`, to edit."""
    root = tmp_path / "course"
    shutil.copytree(adversarial.folder, root / "assignments" / "adversarial")
    for path in (adversarial.reference, adversarial.template):
        (root / path.parent.name).mkdir()
        shutil.copy(path, root / path.parent.name)
    return root
