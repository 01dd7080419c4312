"""The othello reference, graded 20 times with every core kept busy. It takes some minutes."""

from __future__ import annotations

import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.measuring import BRANCHMARK, Figure
from branchmark.course import load_course

RUNS = 20


def score_of(reference: Path) -> float:
    with tempfile.TemporaryDirectory() as folder:
        results = Path(folder, "results.json")
        command = [*BRANCHMARK, "grade", "othello", str(reference), "--results", str(results)]
        subprocess.run(command, check=True, capture_output=True)
        return float(json.loads(results.read_bytes())["score"])


def figures() -> Iterator[Figure]:
    reference = load_course().assignment("othello").reference
    # The runs are each other's load.
    at_once = 2 * (os.cpu_count() or 1)
    with ThreadPoolExecutor(at_once) as pool:
        scores = list(pool.map(score_of, [reference] * RUNS))
    yield Figure(
        f"full marks in {RUNS} runs, {at_once} at once", scores.count(100), "", at_least=RUNS
    )
