import os
import shutil
import socket
import subprocess
import sys
import threading
import time
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from benchmarks.generated_class import kinds_of, write_class
from benchmarks.local_cluster import LocalCluster, wait_until

import branchmark
import searchlab
from branchmark.cli import main
from branchmark.course import load_course
from branchmark.errors import GraderFault
from branchmark.grading import grade
from branchmark.pool.packing import pack_assignment
from branchmark.pool.running import TRIES
from branchmark.pool.workers import Failed, Workers
from branchmark.results import read_results


@pytest.fixture
def workers(adversarial):
    return Workers(pack_assignment(adversarial), jobs=1, unprotected=True)


def outcomes(workers, function, jobs, **options):
    return [outcome for _, outcome in workers.run(function, jobs, **options)]


def test_a_job_has_the_main_thread_of_another_process(workers):
    job = "import os, signal; signal.signal(14, print); print('noise'); assert os.getpid() != {}"
    assert outcomes(workers, exec, [job.format(os.getpid())]) == [None]


def test_a_lost_job_is_run_again_but_not_for_ever(workers, tmp_path):
    dies = "import os; f = open({!r}, 'a'); f.write('x'); f.flush(); f.tell() > {} or os._exit(9)"
    once, always = tmp_path / "once", tmp_path / "always"
    found = dict(workers.run(exec, [dies.format(str(once), 1), dies.format(str(always), 99)]))
    assert (once.read_text(), always.read_text()) == ("xx", "x" * TRIES)
    survived, failed = found.values()
    assert survived is None and "status 9" in failed.reason


def test_an_error_or_a_hang_fails_only_its_own_job(workers):
    assert "ValueError" in outcomes(workers, int, ["x"])[0].reason
    hung = outcomes(workers, time.sleep, [600], seconds=0.5)
    assert hung == [Failed("the job was stopped after 0.5 seconds")]


def test_jobs_are_read_only_a_little_ahead(workers):
    jobs = iter(range(1000))
    with closing(workers.run(partial(pow, 2), jobs)) as run:
        assert next(run) == (0, 1)
    assert next(jobs) == 2


@pytest.fixture
def cluster(tmp_path):
    pytest.importorskip("distributed")
    with closing(LocalCluster(tmp_path / "cluster")) as started:
        yield started


def verdicts(results):
    return [(test.number, test.score, test.mistake, test.case) for test in results.tests]


@pytest.mark.exhaustive
def test_a_class_scores_as_it_does_singly_even_when_a_worker_is_killed(
    cluster, own_course, adversarial, tmp_path
):
    with (own_course / "assignments/adversarial/assignment.toml").open("a") as settings:
        settings.write("\n[cases]\nscale = 0.02\n")
    (own_course / "course.toml").write_text('format = 1\nseed = "ours"\n')
    assignment, export = load_course(own_course).assignment("adversarial"), tmp_path / "export"
    wanted = ("nested", "damaged zip", "syntax error", "exits", "negamax", "max_assumed_at_root")
    kinds = kinds_of(adversarial)
    ids = write_class(export, {kind: kinds[kind] for kind in wanted}, len(wanted))
    singly = {id: verdicts(grade(assignment, export / id)) for id in ids}
    assert len(set(map(repr, singly.values()))) >= 4

    def arguments(out, *options):
        paths = [export, "--out", tmp_path / out, "--course", own_course]
        return ["batch", "adversarial", *map(str, paths), "--no-similarity", *options]

    assert main(arguments("here", "--jobs", "2")) == 0
    doomed = cluster.add_worker()
    command = [
        sys.executable,
        "-m",
        "branchmark",
        *arguments("dask", "--scheduler", cluster.address),
    ]
    with subprocess.Popen(command) as batch:
        done = partial((tmp_path / "dask").glob, "*/results.json")
        wait_until(lambda: batch.poll() is not None or any(done()))
        doomed.kill()
        assert len(list(done())) < len(ids)
        # From here on, a worker has nothing but what its jobs carry.
        shutil.rmtree(own_course)
        cluster.add_worker()
    assert batch.returncode == 0
    for out in (tmp_path / "here", tmp_path / "dask"):
        assert {id: verdicts(read_results(out / id / "results.json")) for id in ids} == singly


@pytest.mark.slow
def test_a_worker_with_another_branchmark_is_refused(cluster, room, tmp_path):
    other = tmp_path / "other"
    for package in (branchmark, searchlab):
        shutil.copytree(Path(package.__file__).parent, other / package.__name__)
    with (other / "branchmark/grading.py").open("a") as file:
        file.write("# Changed\n")
    room.submit("one.py", room.RIGHT)
    joining = threading.Thread(target=partial(cluster.add_worker, PYTHONPATH=str(other)))
    joining.start()
    # First it joins during the run, and then it is there from the start.
    for _ in range(2):
        said = room.run("--scheduler", cluster.address, status=2)
        assert "the worker tcp://127.0.0.1" in said and "install the same" in said
        joining.join()


def test_a_scheduler_that_does_not_answer_is_named(room, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr("branchmark.pool.cluster.CONNECT_SECONDS", 0.3)
    room.submit("one.py", room.RIGHT)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        assert f"no Dask scheduler answers at {address}" in room.run(
            "--scheduler", address, status=2
        )
        monkeypatch.setitem(sys.modules, "distributed", None)
        assert "needs the extra 'dask'" in room.run("--scheduler", address, status=2)


@pytest.mark.slow
def test_losing_the_scheduler_stops_the_run_with_advice(cluster, workers):
    cluster.add_worker()
    run = replace(workers, scheduler=cluster.address).run(time.sleep, [0.2] * 50)
    assert next(run) == (0.2, None)
    cluster.scheduler.kill()
    with pytest.raises(GraderFault, match="lost the scheduler .* run this again to resume"):
        list(run)
