import json
import platform
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from support import run_check, sample, unpack_kit, write_changed

from branchmark.build.rehearsal import install, submit
from branchmark.build.zips import build

TOP_LEVEL = {"score", "execution_time", "output", "output_format", "test_output_format"}
TOP_LEVEL |= {"test_name_format", "visibility", "stdout_visibility", "extra_data"}
PER_TEST = {"score", "max_score", "status", "name", "name_format", "number", "output"}
PER_TEST |= {"output_format", "tags", "visibility", "extra_data"}


def find_python(version):
    managed = sorted(Path.home().glob(f".pyenv/versions/{version}.*/bin/python"))
    for candidate in filter(None, [*managed, shutil.which(f"python{version}")]):
        if subprocess.run([candidate, "-V"], capture_output=True).returncode == 0:
            return str(candidate)
    pytest.skip(f"Python {version} is not installed")


@pytest.fixture(scope="module")
def kit(adversarial, tmp_path_factory):
    return unpack_kit(adversarial, tmp_path_factory.mktemp("kit"))


@pytest.mark.slow
def test_the_same_sources_give_the_same_bytes(kit, tmp_path):
    command = [sys.executable, "-m", "branchmark", "build", "adversarial", "--out", tmp_path]
    subprocess.run(command, check=True, capture_output=True)
    for name in ("adversarial-autograder.zip", "adversarial-student.zip"):
        assert (tmp_path / name).read_bytes() == (kit.parent / "zips" / name).read_bytes()
    page = "adversarial-handout.html"
    assert (tmp_path / page).read_bytes() == (kit / page).read_bytes()


def test_scripts_are_executable_and_dependencies_pinned(kit):
    archive = zipfile.ZipFile(kit.parent / "zips" / "adversarial-autograder.zip")
    for name in ("setup.sh", "run_autograder"):
        assert archive.getinfo(name).external_attr >> 16 & 0o777 == 0o755
        assert archive.read(name).startswith(b"#!") and b"\r" not in archive.read(name)
    pins = archive.read("requirements.txt").decode().splitlines()
    assert pins and all("==" in pin and "://" not in pin for pin in pins)


@pytest.mark.parametrize(
    "version",
    [
        pytest.param("3.10", marks=pytest.mark.slow),
        pytest.param("3.13", marks=pytest.mark.exhaustive),
    ],
)
def test_the_zip_grades_in_gradescopes_layout(adversarial, tmp_path, monkeypatch, version):
    archive, root = build(adversarial, tmp_path)[0], tmp_path / "autograder"
    if (sys.platform, platform.machine()) == ("linux", "x86_64"):
        monkeypatch.setenv("PIP_NO_INDEX", "1")
    install(archive, root, find_python(version))
    origin = [root / "venv/bin/python", "-Ic", "import branchmark; print(branchmark.__file__)"]
    assert subprocess.check_output(origin, text=True).startswith(str(root))

    assert submit(root, adversarial.reference).score == 100
    assert submit(root, sample(adversarial, "no_deep_cutoffs").write(tmp_path)).score == 94.5
    stored = json.loads((root / "results" / "results.json").read_text())
    assert set(stored) <= TOP_LEVEL | {"tests", "leaderboard"}
    assert stored["score"] == round(sum(test["score"] for test in stored["tests"]), 2)
    assert {test["visibility"] for test in stored["tests"]} == {"visible", "after_published"}
    for test in stored["tests"]:
        assert set(test) <= PER_TEST and isinstance(test["number"], str)
        assert test["status"] == ("passed" if test["score"] == test["max_score"] else "failed")
        assert len(test["tags"]) in (2, 3) and test["extra_data"]["cases"] > 0


def test_check_runs_one_question(kit, adversarial):
    sample(adversarial, "never_cuts").write(kit)
    assert [run_check(kit, which).returncode for which in ("1", "2", "alphabeta", "2.1")] == [
        0,
        1,
        1,
        0,
    ]
    wrong_call = run_check(kit, "9")
    assert wrong_call.returncode == 2 and "1 (minimax)" in wrong_call.stderr


@pytest.mark.exhaustive
def test_check_survives_a_hang_and_a_stray_module(kit, adversarial):
    write_changed(adversarial, kit, "class BabyNim:\n def __init__(self, n):\n  while True: pass")
    (kit / "random.py").write_text("raise SystemExit")
    done = run_check(kit, "1", "3.1")
    (kit / "random.py").unlink()
    assert done.returncode == 1 and "pass  1.1" in done.stdout
    assert "Too slow" in done.stdout and "while True: pass" in done.stdout


def test_pytest_in_the_kit_runs_the_same_tests(kit, adversarial):
    sample(adversarial, "never_cuts").write(kit)
    command = [sys.executable, "-m", "pytest"]
    done = subprocess.run(command, cwd=kit, capture_output=True, text=True)
    assert "2 failed, 10 passed" in done.stdout and "never cuts off" in done.stdout
