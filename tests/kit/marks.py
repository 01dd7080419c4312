"""Building a kit takes seconds, so only some are built in the quick tests."""

import pytest
from support import ASSIGNMENT_IDS


def every_kit(quick=("adversarial", "uninformed")):
    marks = {id: [] if id in quick else [pytest.mark.exhaustive] for id in ASSIGNMENT_IDS}
    return pytest.mark.parametrize("id", [pytest.param(id, marks=marks[id]) for id in marks])
