"""A class of 300 on adversarial, on its visible suite alone unless BENCH_FULL=1."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from benchmarks.generated_class import kinds_of, write_class
from benchmarks.local_cluster import LocalCluster, wait_until
from benchmarks.measuring import BRANCHMARK, Cost, Figure, cost_of
from branchmark.course import load_course
from branchmark.pool.packing import pack_assignment
from branchmark.results import read_results

ID = "adversarial"
# The hidden suite makes the run several times as long. Short jobs are the harder test of overhead.
FULL = os.environ.get("BENCH_FULL") == "1"
# BENCH_CLASS=20 makes a quick trial.
LARGE = int(os.environ.get("BENCH_CLASS", 300))
SMALL, MEDIUM = max(LARGE // 10, 2), max(LARGE // 4, 3)


class Trial:
    def __init__(self, folder: Path) -> None:
        self.folder, self.course = folder, folder / "course"
        original = load_course().assignment(ID)
        shutil.copytree(pack_assignment(original).unpack().course.root, self.course)
        if not FULL:
            (self.course / "assignments" / ID / "test_hidden.py").unlink()
        kinds = kinds_of(original)
        sizes = (SMALL, MEDIUM, LARGE)
        self.classes = {n: write_class(folder / f"class-{n}", kinds, n) for n in sizes}
        examples = {kind: id for id, kind in self.classes[LARGE].items()}
        with ThreadPoolExecutor(2) as threads:
            self.singles = dict(zip(examples, threads.map(self._grade_singly, examples.items())))

    def _grade_singly(self, example: tuple[str, str]) -> Cost:
        kind, id = example
        given, results = self.folder / f"class-{LARGE}" / id, self.folder / "single" / kind
        options: list[str | Path] = ["--results", results, "--course", self.course]
        return cost_of([*BRANCHMARK, "grade", ID, given, *options], repeats=1)

    def command(self, size: int, out: str, *options: str) -> list[str | Path]:
        paths: list[str | Path] = ["--out", self.folder / out, "--course", self.course]
        return [*BRANCHMARK, "batch", ID, self.folder / f"class-{size}", *paths, *options]

    def batch(self, size: int, out: str, jobs: int) -> Cost:
        return cost_of(self.command(size, out, "--jobs", str(jobs)), repeats=1)

    def cpu_singly(self, size: int) -> float:
        return sum(self.singles[kind].cpu for kind in self.classes[size].values())

    def differences(self, out: str) -> int:
        """How many submissions differ from a single `grade`, in a score or a named mistake."""

        def verdicts(path: Path) -> list[tuple[str, float, str | None]]:
            return [(test.number, test.score, test.mistake) for test in read_results(path).tests]

        return sum(
            verdicts(self.folder / out / id / "results.json")
            != verdicts(self.folder / "single" / kind)
            for id, kind in self.classes[LARGE].items()
        )

    def run_on_cluster(self, out: str) -> None:
        """Three workers, of which one is killed when a third of the class is done."""
        with closing(LocalCluster(self.folder / "cluster")) as cluster:
            workers = [cluster.add_worker() for _ in range(3)]
            command = self.command(LARGE, out, "--scheduler", cluster.address)
            with subprocess.Popen(command, stdout=subprocess.DEVNULL) as batch:

                def done() -> int:
                    return len(list((self.folder / out).glob("*/results.json")))

                wait_until(lambda: batch.poll() is not None or done() >= LARGE // 3, 3600)
                workers[0].kill()
                if done() == LARGE:
                    sys.exit("the batch finished before a worker could be killed")
            if batch.returncode:
                raise subprocess.CalledProcessError(batch.returncode, command)


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        trial = Trial(Path(folder))
        yield Figure("single grade, CPU", trial.cpu_singly(LARGE) / LARGE, "s")
        one, two = trial.batch(MEDIUM, "one", jobs=1), trial.batch(MEDIUM, "two", jobs=2)
        speed_up = one.wall / two.wall
        yield Figure(f"speed-up on two cores, {MEDIUM} submissions", speed_up, at_least=1.7)
        small, large = trial.batch(SMALL, "small", jobs=2), trial.batch(LARGE, "large", jobs=2)
        yield Figure(f"{LARGE} submissions on two cores, wall", large.wall, "s")
        yield Figure(f"cores kept busy, {LARGE} submissions", large.cpu / large.wall)
        # The two classes hold different samples, so each is weighed by its single grades.
        small_work, large_work = trial.cpu_singly(SMALL), trial.cpu_singly(LARGE)
        for size, cost, work in ((SMALL, small, small_work), (LARGE, large, large_work)):
            yield Figure(f"CPU for each of {size}, to a single grade", cost.cpu / work, at_most=1)
        growth = (large.wall / large_work) / (small.wall / small_work)
        yield Figure(f"time for each, {LARGE} to {SMALL}", growth, at_most=1.1)
        yield Figure(f"memory, {LARGE} submissions", large.megabytes, "MB")
        swelling = large.megabytes / small.megabytes
        yield Figure(f"memory, {LARGE} to {SMALL}", swelling, at_most=1.25)
        yield Figure("the same again, from the cache", trial.batch(LARGE, "large", 2).wall, "s")
        yield Figure("results unlike a single grade's", trial.differences("large"), "", at_most=0)
        trial.run_on_cluster("dask")
        differences = trial.differences("dask")
        yield Figure("the same on Dask, with a worker killed", differences, "", at_most=0)
