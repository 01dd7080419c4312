"""The tests that `python check.py` runs, for those who prefer pytest."""

import warnings
from collections.abc import Iterator
from pathlib import Path

import pytest

from searchlab.harness.newer_syntax import warnings_for
from searchlab.kit.checker import Checker
from searchlab.kit.frozen import VisibleTest, load_kit

KIT = load_kit(Path(__file__).resolve().parent)


@pytest.fixture(scope="module")
def checker() -> Iterator[Checker]:
    with Checker(KIT) as opened:
        for warning in warnings_for(KIT.solution, KIT.python):
            warnings.warn(warning, stacklevel=1)
        yield opened


@pytest.mark.parametrize("test", KIT.tests, ids=lambda test: f"{test.number}-{test.function}")
def test_visible(checker: Checker, test: VisibleTest) -> None:
    if not test.groups:
        pytest.skip("this test runs on Gradescope only")
    passed, output = checker.run(test)
    if not passed:
        pytest.fail(f"{test.title}\n\n{output}", pytrace=False)
