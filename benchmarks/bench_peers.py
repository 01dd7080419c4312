"""How many times faster than the peers, on the same work."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measuring import BRANCHMARK, Figure, costs_in_turn

ROOT = Path(__file__).resolve().parents[1]
PEERS = ROOT / ".venv-bench" / "bin"
TARGETS = {"OpenSpiel": 2, "easyAI": 10, "simpleai": 30}

_OTTER_TEST = """\
from otter.test_files import test_case

OK_FORMAT = False
name = "q1"


@test_case(points=1)
def test_double(double):
    assert double(2) == 4
"""


def figures() -> Iterator[Figure]:
    if not PEERS.is_dir():
        sys.exit("the peers are not installed; run `make bench`")
    paths = os.pathsep.join(str(ROOT / name) for name in ("autograder", "reference"))
    command = [PEERS / "python", ROOT / "benchmarks" / "races.py"]
    printed = subprocess.check_output(command, env={**os.environ, "PYTHONPATH": paths}, text=True)
    for title, peer, ratio in json.loads(printed.splitlines()[-1]):
        yield Figure(f"{title}, beside {peer}", ratio, at_least=TARGETS[peer])
    yield from _beside_otter()


def _beside_otter() -> Iterator[Figure]:
    """Otter grades one trivial function, without a container; we grade all of `adversarial`."""
    with tempfile.TemporaryDirectory() as temporary:
        folder, otter = Path(temporary), PEERS / "otter"
        (folder / "tests").mkdir()
        (folder / "tests" / "q1.py").write_text(_OTTER_TEST)
        (folder / "work.py").write_text("def double(x):\n    return 2 * x\n")
        subprocess.run([otter, "generate"], cwd=folder, check=True, capture_output=True)
        theirs, ours = costs_in_turn(
            [otter, "run", "--no-logo", "--autograder", "autograder.zip", "work.py"],
            [*BRANCHMARK, "grade", "adversarial", ROOT / "reference" / "adversarial.py"],
            cwd=folder,
        )
        tests = json.loads((folder / "results.json").read_text())["tests"]
        if sum(test.get("score", 0) for test in tests) != 1:
            sys.exit("otter did not grade its assignment")
    yield Figure("grading, beside otter-grader, CPU", theirs.cpu / ours.cpu, at_least=1)
    yield Figure("grading, beside otter-grader, wall", theirs.wall / ours.wall, at_least=1)
