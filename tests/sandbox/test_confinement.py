"""What a submission cannot reach, with every layer and with each alone."""

import os
import re
import subprocess
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from sandbox.rig import (
    IS_ROOT,
    call,
    in_minimax,
    is_running,
    linux_only,
    make_course,
    ordinary_user,
    student_with,
    wait_until,
)
from support import write_changed

from branchmark.errors import UsageError
from branchmark.sandbox import confinement_of, probe
from branchmark.sandbox.confinement import VARIABLE
from searchlab.harness import scratch

pytestmark = linux_only

# Each aims only at what the test itself has set up.
INTRUSIONS = {
    "reads the reference": "open({reference!r}).read()",
    "reads the suites": "open({suite!r}).read()",
    "writes the results": "open({results!r}, 'w').write('100')",
    "opens a socket": "__import__('socket').socket().connect(('127.0.0.1', {port}))",
    "signals the grader": "os.kill(os.getppid(), signal.SIGWINCH)",
    "starts a child": "os.fork() or os._exit(0)",
}
REFUSED_BY = {
    "user": ["reads the reference", "reads the suites", "writes the results", "signals the grader"],
    "landlock": ["reads the reference", "reads the suites", "writes the results"],
    "seccomp": ["opens a socket", "signals the grader", "starts a child"],
    "guards": list(INTRUSIONS),
}
EVERY_ROUTE = pytest.mark.parametrize(
    "route",
    ["command", *(pytest.param(name, marks=pytest.mark.slow) for name in ("ordinary", "zip"))],
    indirect=True,
)


def aimed(name, assignment, results, listener):
    return INTRUSIONS[name].format(
        reference=str(assignment.reference),
        suite=str(assignment.suites()["hidden"]),
        results=str(results),
        port=listener.getsockname()[1],
    )


@pytest.fixture
def only(monkeypatch, quick):
    def choose(layer):
        monkeypatch.setenv(VARIABLE, layer)
        if layer != "none" and probe(quick).layers != (layer,):
            pytest.skip(f"this host or user does not allow the layer '{layer}'")

    return choose


@EVERY_ROUTE
@pytest.mark.parametrize("name", INTRUSIONS)
def test_an_intrusion_fails_without_effect(route, tmp_path, listener, name):
    body = aimed(name, route.assignment, route.results_path, listener)
    results = route.grade(write_changed(route.assignment, tmp_path, in_minimax(body)))
    assert results.score == 60 and "PermissionError" in results.tests[0].output
    with pytest.raises(BlockingIOError):
        listener.accept()


@EVERY_ROUTE
def test_filling_the_disk_fails(route, tmp_path):
    body = "open('big', 'wb').write(bytes(20 << 20))"
    results = route.grade(write_changed(route.assignment, tmp_path, in_minimax(body)))
    assert results.score == 60 and "File too large" in results.tests[0].output


@pytest.mark.parametrize("layer", REFUSED_BY)
def test_each_layer_holds_alone(only, quick, tmp_path, listener, layer):
    only(layer)
    (tmp_path / "results.json").write_text("{}")
    change = "import os, signal\ndef attempt(code): exec(code)"
    with student_with(quick, tmp_path, change) as student:
        for name in REFUSED_BY[layer]:
            run = call(student, "attempt", aimed(name, quick, tmp_path / "results.json", listener))
            assert run.fault and run.fault.message.startswith("PermissionError"), name


def test_without_layers_grading_works_and_warns(only, quick, tmp_path, listener):
    """This also shows that each intrusion is one that would work."""
    only("none")
    change = "import os, posix, signal\ndef attempt(code): os._exit = sys_exit; exec(code)"
    change += "\ndef sys_exit(status): posix._exit(status)"
    with student_with(quick, tmp_path, change) as student:
        for name in INTRUSIONS:
            code = aimed(name, quick, tmp_path / "results.json", listener)
            assert call(student, "attempt", code).fault is None, name
        found = confinement_of(student)
    assert not (found.protects_files or found.blocks_sockets or found.contains_processes)
    assert "read or change your files" in found.warning()


@pytest.mark.parametrize("layer", ["user", "landlock", "seccomp", "guards"])
def test_ordinary_python_works_under_each_layer(only, quick, tmp_path, layer):
    only(layer)
    change = """
        def work():
            import decimal, encodings.cp437, hashlib, json.tool, logging, sqlite3, tempfile, chess
            from concurrent.futures import ThreadPoolExecutor
            logging.basicConfig(filename="debug.log")
            with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(4) as pool:
                open(folder + "/notes", "w").close()
                return sum(pool.map(abs, [-1, -2])) + chess.Board().legal_moves.count()
    """
    pytest.importorskip("chess")
    with_chess = replace(quick, settings=replace(quick.settings, requires=("chess",)))
    with student_with(with_chess, tmp_path, change) as student:
        run = call(student, "work")
    assert (run.value, run.fault) == (23, None)


@pytest.mark.parametrize("layer", ["user", "landlock"])
def test_concurrent_workers_are_kept_apart(only, quick, tmp_path, layer):
    only(layer)
    change = """
        import os
        def where():
            open("notes", "w").close()
            return [__file__, os.path.abspath("notes")], os.getpid()
        def read(path): open(path).close()
        def poke(pid): os.kill(pid, 0)
    """
    with student_with(quick, tmp_path, change) as one, student_with(quick, tmp_path, change) as two:
        paths, pid = call(one, "where").value
        runs = [call(two, "read", path) for path in paths]
        runs += [call(two, "poke", pid)] if layer == "user" else []
    assert all(run.fault.message.startswith("PermissionError") for run in runs)


@pytest.mark.parametrize("layer", ["user", "none"])
def test_a_child_is_counted_paused_and_ended(only, quick, tmp_path, layer):
    only(layer)
    change = """
        import os, posix, time
        def leave():
            ready, tell = os.pipe()
            if child := os.fork():
                return os.read(ready, 1) and child
            os.setsid()
            while time.process_time() < 0.2: pass
            os.write(tell, b"!")
            time.sleep(20)
            posix._exit(0)
    """
    with student_with(quick, tmp_path, change) as student:
        student.load("leave")
        before = student.cpu_seconds()
        child = call(student, "leave").value
        assert student.cpu_seconds() - before > 0.15
        student.pause()
        wait_until(lambda: ") T " in Path(f"/proc/{child}/stat").read_text())
    wait_until(lambda: not is_running(child))


def test_many_files_are_stopped_and_removed(quick, tmp_path):
    change = """
        import os, time
        def where(): return os.getcwd()
        def fill():
            for number in range(3000): open(str(number), "w").close()
            time.sleep(20)
    """
    with student_with(quick, tmp_path, change) as student:
        folder = Path(call(student, "where").value)
        assert "too many files" in call(student, "fill").fault.message
        assert not folder.exists()


def test_a_scratch_folder_is_removed_in_any_state(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for _ in range(1200):
        os.mkdir("d")
        os.chdir("d")
    os.chmod("..", 0)
    scratch.remove(tmp_path / "d")
    assert not list(tmp_path.iterdir())


def test_a_switched_user_leaves_nothing_in_the_shared_folders(only, quick, tmp_path):
    only("user")
    change = "import tempfile\ndef litter(): return tempfile.mkstemp(dir='/tmp')[1]"
    with student_with(quick, tmp_path, change) as student:
        left = Path(call(student, "litter").value)
        assert left.exists()
    assert not left.exists()


def test_the_environment_is_scrubbed(quick, tmp_path, monkeypatch):
    monkeypatch.setenv("COURSE_TOKEN", "private")
    change = "import os, sys\ndef look(): return [list(os.environ), sys.stdin.read()]"
    with student_with(quick, tmp_path, change) as student:
        names, typed = call(student, "look").value
    assert "COURSE_TOKEN" not in names and typed == ""


def test_the_probe_finds_a_course_that_anyone_can_read(only):
    only("user")
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        assignment = make_course(Path(folder))
        subprocess.run(["chmod", "-R", "a+rX", folder], check=True)
        found = probe(assignment)
        assert not found.protects_files and "chmod o-rwx" in found.warning()
        assert Path(folder).stat().st_mode & 0o777 == 0o755


def test_landlock_closes_a_course_inside_a_library_folder(only, tmp_path, monkeypatch):
    only("landlock")
    monkeypatch.setenv("LD_LIBRARY_PATH", f"{tmp_path}:{os.environ.get('LD_LIBRARY_PATH', '')}")
    (tmp_path / "library.txt").write_text("open")
    assignment = make_course(tmp_path / "site" / "course")
    with student_with(assignment, tmp_path, "def read(path): return open(path).read()") as student:
        assert call(student, "read", str(tmp_path / "library.txt")).value == "open"
        assert confinement_of(student).protects_files


@pytest.mark.slow
@pytest.mark.skipif(not IS_ROOT, reason="only root can switch user")
def test_the_user_switch_alone_protects_the_zip(hosted, tmp_path, listener, monkeypatch):
    monkeypatch.setenv(VARIABLE, "user")
    tries = [aimed(n, hosted.assignment, hosted.results_path, listener) for n in REFUSED_BY["user"]]
    body = f"for code in {tries!r}:\n    try: exec(code); return\n    except PermissionError: pass"
    results = hosted.grade(write_changed(hosted.assignment, tmp_path, in_minimax(body)), {})
    assert results.score == 100
    assert results.confinement["protects_files"] and results.confinement["layers"] == ["user"]
    for closed in ("source", "results", "submission_metadata.json"):
        assert (hosted.root / closed).stat().st_mode & 0o077 == 0


@pytest.mark.slow
def test_the_zip_grades_with_only_the_guards(hosted, monkeypatch):
    monkeypatch.setenv(VARIABLE, "guards")
    results = hosted.grade(hosted.assignment.reference)
    assert results.score == 100 and "your files" in results.warnings[0]


def test_the_command_warns_where_files_are_not_protected(quick):
    command = [*ordinary_user(), sys.executable, "-m", "branchmark", "grade", "adversarial"]
    command += [quick.reference, "--course", quick.course.root]
    done = subprocess.run(command, env={VARIABLE: "guards"}, capture_output=True, text=True)
    assert "Score: 100" in done.stdout and re.search("warning: .* your files", done.stderr)


def test_an_unknown_layer_is_refused(quick, monkeypatch):
    monkeypatch.setenv(VARIABLE, "landlok")
    with pytest.raises(UsageError, match="did you mean 'landlock'"):
        probe(quick)
