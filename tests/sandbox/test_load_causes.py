"""Each failure to load is given its own cause, and each fault its own name."""

import sys

import pytest
from sandbox.rig import call, in_minimax, linux_only, student_with, write_files
from support import grade_changed

from branchmark.intake import open_submission
from branchmark.sandbox import open_student
from searchlab.checking.feedback import explain_fault, explain_load_problems
from searchlab.harness.runs import Call

NAME, GUARD = "adversarial.py", '`if __name__ == "__main__":`'
# The file's first line, the other files, and what the student is told.
CAUSES = {
    "a package": ("import pandas as pd", {}, "The package `pandas` is not there"),
    "part of one": ("import matplotlib.pyplot as plt", {}, "package `matplotlib` is not there"),
    "a helper": ("from helpers import f", {}, "There is no `helpers.py` beside adversarial.py"),
    "a helper's case": ("import helpers", {"Helpers.py": ""}, "`helpers` is not `Helpers`"),
    "a module's case": ("import Queue", {}, "`Queue` is not `queue`"),
    "a name's case": ("from collections import Deque", {}, "`Deque` is not `deque`"),
    "searchlab's case": ("import searchlab.Games", {}, "`Games` is not `games`"),
    "a builtin's case": ("BIG = Float('inf')", {}, "`Float` is not `float`"),
    "a renamed helper": ("import util", {"util (1).py": ""}, "`util (1).py`, but it must be"),
    "a helper elsewhere": ("import util", {"src/util.py": ""}, "There is a `src/util.py`"),
    "a relative import": ("from . import util", {"util.py": ""}, "leave out the dot"),
    "a helper's package": ("import util", {"util.py": "\nimport numpy"}, "package `numpy` is not"),
    "a helper's syntax": ("import util", {"util.py": "\ndef (:"}, "(util.py, line 2)"),
    "a definition": ("def g(n=LATER): pass", {}, "So `g` is not defined"),
    "a trial": ("print(1 / 0)", {}, GUARD),
    "a helper's trial": ("import util", {"util.py": "\ninput()"}, "line 2)\nThat code runs"),
}


@pytest.fixture
def run(quick, tmp_path):
    """Calls `f` in two loads, since a line is skipped from the second on."""

    def with_files(source, others=None):
        folder = write_files(tmp_path / "sent", {NAME: source, **(others or {})})
        with open_submission(folder, NAME) as sent, open_student(quick, sent) as student:
            first = call(student, "f")
            student.close()
            assert call(student, "f") == first
        said = explain_fault("f", first.fault) if first.fault else first.value
        return said, "\n".join(explain_load_problems(NAME, student.load_problems))

    return with_files


@pytest.mark.parametrize("cause", CAUSES)
def test_a_skipped_line_gets_its_own_advice(run, cause):
    line, others, words = CAUSES[cause]
    answer, notes = run(f"{line}\ndef f(): return 1", others)
    assert answer == 1 and "line 1, failed while loading" in notes and words in notes
    assert (GUARD in notes) == ("trial" in cause)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("import numba\n@numba.jit\ndef f(): pass", "package `numba` is not there"),
        ("import numpy as np\ndef f(best=np.inf): pass", "`np` comes from line 1"),
        ("from helpers import f", "There is no `helpers.py`"),
        ("from helpers import *\ndef ff(): pass", "There is no `helpers.py`"),
        ("while True: f = 0", "did not finish"),
    ],
)
def test_a_function_that_was_skipped_is_not_called_missing(run, source, words):
    said, _ = run(source)
    assert said.startswith("`f` is not defined, since line") and words in said
    assert "missing" not in said and "misspelt" not in said


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("import pandas as pd\ndef f(): pd.NA", "`pd` comes from line 1, which failed to load"),
        ("def f(): import numpy", "The package `numpy` is not there"),
        ("def F(): pass", "does not define `f`. Capital and small letters count: `f` is not `F`"),
        ("from numpy import *\ndef ff(): pass", "The nearest name is `ff`"),
    ],
)
def test_a_call_names_what_it_lacks(run, source, words):
    assert words in run(source)[0]


def test_a_missing_package_does_not_take_its_neighbours_with_it(run):
    answer, notes = run("import numpy, heapq, scipy\ndef f(): return heapq.nlargest(1, [1, 2])")
    assert answer == [2] and "`numpy`" in notes


def test_annotations_may_name_what_comes_later_as_in_python_3_14(run):
    node = "class Node:\n    def parent(self) -> Node: return 3\n"
    source = (
        f"import util\n{node}def f(_: Later = 0): return Node().parent() + util.Node().parent()"
    )
    assert run(source, {"util.py": node}) == (6, "")


@pytest.mark.skipif(sys.version_info >= (3, 14), reason="this Python has it")
def test_a_name_from_a_newer_python_is_called_that(run):
    said, notes = run(
        "from heapq import heappush_max, heappop\ndef f(): heappop([1]), heappush_max"
    )
    assert all("`heapq.heappush_max` needs Python 3.14" in text for text in (said, notes))


@linux_only
def test_code_that_ran_out_of_memory_is_never_called_slow(quick, tmp_path):
    with student_with(quick, tmp_path, "def f(): return bytes(999 << 20)") as student:
        faults = [student.run(Call("f", [])).fault for _ in range(5)]
    assert [fault.cause.value for fault in faults] == [*["memory"] * 3, *["given_up"] * 2]
    for said in (explain_fault("f", fault) for fault in faults):
        assert "out of memory" in said and "slow" not in said and "time" not in said


@linux_only
@pytest.mark.slow
def test_no_test_of_a_memory_hog_is_stored_as_out_of_time(adversarial, tmp_path):
    hog = in_minimax("bytes(999 << 20)")
    results = grade_changed(adversarial, tmp_path, hog, functions=["minimax"])
    assert {test.fault for test in results.tests} == {"memory", "given_up"}
