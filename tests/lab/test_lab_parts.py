"""The parts of the lab that need no server."""

from pathlib import Path

import pytest
from support import ROOT

from searchlab.lab.saves import touched

FILE = Path("own.py")
SOURCE = "LIMIT = 1\ndef helper(): return 1\ndef first(): return helper()\ndef second(): return 2\n"


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("return 2", "return 3", {"second"}),
        ("return 1", "return 3", {"first"}),
        ("return 2", "return 2  # why\n\n", set()),
        ("LIMIT = 1", "LIMIT = 2", {"first", "second"}),
        ("def helper", "def renamed", {"first"}),
        ("return 2", "return (", {"first", "second"}),
    ],
)
def test_a_save_touches_what_changed_and_what_uses_it(old, new, expected):
    before, after = ({FILE: text.encode()} for text in (SOURCE, SOURCE.replace(old, new)))
    assert touched(before, after, FILE, ["first", "second"]) == expected


def test_the_kits_picture_is_the_one_in_the_docs():
    copies = ("docs/images/lab.png", "autograder/searchlab/lab/assets/lab.png")
    assert len({(ROOT / name).read_bytes() for name in copies}) == 1
