"""The wheels in an autograder zip. The quick tests use a folder as their package index."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from unittest import mock

import pytest
from sandbox.rig import find_python, make_course, write_zip

from branchmark.build import wheels
from branchmark.build.rehearsal import install, submit
from branchmark.build.wheels import wheels_for
from branchmark.build.zips import autograder_files

PURE, OLD = "pure-1-py3-none-any.whl", "old-1-py3-none-any.whl"
STABLE = "stable-1-cp310-abi3-manylinux_2_28_x86_64.whl"
EACH = [f"each-1-cp{v}-cp{v}-manylinux2014_x86_64.whl" for v in (310, 311)]
UNFIT = ["pure-2-py3-none-any.whl", "stable-1-cp310-abi3-macosx_11_0_arm64.whl"]
PINS = "pure==1\nstable==1\nold==1 ; python_full_version < '3.11'\nw==1 ; sys_platform == 'win32'"

on_gradescopes_platform = pytest.mark.skipif(
    sys.platform != "linux" or os.uname().machine != "x86_64", reason="needs Linux on x86-64"
)


def write_wheels(folder, names):
    folder.mkdir(exist_ok=True)
    for name in names:
        package, version = name.split("-")[:2]
        with zipfile.ZipFile(folder / name, "w") as wheel:
            about = f"Metadata-Version: 2.1\nName: {package}\nVersion: {version}\n"
            wheel.writestr(f"{package}-{version}.dist-info/METADATA", about)
            wheel.writestr(f"{package}-{version}.dist-info/WHEEL", "Wheel-Version: 1.0\n")


def switch_index_off(monkeypatch, links):
    links.mkdir(exist_ok=True)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", links.as_uri())


@pytest.fixture
def offline(tmp_path, monkeypatch):
    monkeypatch.setenv(wheels.VARIABLE, str(tmp_path / "kept"))
    switch_index_off(monkeypatch, tmp_path / "index")


def names(pins, *pythons):
    return [path.name for path in wheels_for(pins, pythons)]


def test_kept_wheels_are_chosen_for_the_host_and_not_for_this_machine(offline, tmp_path):
    write_wheels(tmp_path / "kept", [PURE, OLD, STABLE, *EACH, *UNFIT])
    (tmp_path / "kept" / "notes.whl").write_text("not a wheel")
    assert names(PINS, "3.14") == [PURE, STABLE]
    assert names(f"{PINS}\neach==1", "3.10", "3.11") == [PURE, STABLE, OLD, *EACH]


@pytest.mark.exhaustive
def test_wheels_are_fetched_once_and_a_damaged_one_again(offline, tmp_path):
    write_wheels(tmp_path / "index", [PURE, OLD, STABLE, *EACH, *UNFIT])
    (tmp_path / "kept").mkdir()
    (tmp_path / "kept" / PURE).write_text("cut short")
    expected = [PURE, STABLE, OLD, *EACH]
    assert names(f"{PINS}\neach==1", "3.10", "3.11") == expected
    for path in (tmp_path / "index").iterdir():
        path.unlink()
    assert names(f"{PINS}\neach==1", "3.10", "3.11") == expected


@pytest.mark.exhaustive
def test_offline_there_is_one_warning_and_a_way_on(offline, tmp_path, caplog):
    assert names("pure==1", "3.10") == names("pure==1", "3.11") == []
    [warning] = caplog.messages
    assert "pure==1" in warning and "needs the package index" in warning
    assert wheels.VARIABLE in warning
    write_wheels(tmp_path / "kept", [PURE])
    assert names("pure==1", "3.10") == [PURE]


@on_gradescopes_platform
@pytest.mark.exhaustive
@pytest.mark.parametrize("version", ["3.10", "3.11", "3.12", "3.13", "3.14"])
def test_the_chess_zip_sets_up_with_no_index(course, tmp_path, monkeypatch, version):
    python = find_python(version)
    archive = write_zip(tmp_path / "a.zip", autograder_files(course.assignment("evaluation")))
    switch_index_off(monkeypatch, tmp_path / "index")
    install(archive, tmp_path / "root", python)
    imports = "import chess, hypothesis.strategies, branchmark.hosted"
    subprocess.run([tmp_path / "root/venv/bin/python", "-Ic", imports], check=True)


@pytest.mark.exhaustive
@pytest.mark.parametrize("lost", ["wheels/", "wheels/pluggy"])
def test_without_wheels_that_fit_a_zip_uses_the_index(tmp_path, lost):
    assignment = make_course(tmp_path / "course")
    files = {n: data for n, data in autograder_files(assignment).items() if not n.startswith(lost)}
    install(write_zip(tmp_path / "a.zip", files), tmp_path / "root")
    assert submit(tmp_path / "root", assignment.reference).score == 100


@pytest.mark.exhaustive
def test_wheels_are_fetched_where_branchmark_was_installed_without_pip(offline, tmp_path):
    write_wheels(tmp_path / "index", [PURE])
    with mock.patch.object(wheels, "find_spec", return_value=None):
        assert names("pure==1", "3.10") == [PURE]
    assert [path.name for path in (tmp_path / "kept").iterdir()] == [PURE]


@on_gradescopes_platform
@pytest.mark.exhaustive
def test_a_python_with_no_ensurepip_is_enough(tmp_path, monkeypatch):
    """As on Ubuntu without python3-venv."""
    asked = [find_python("3.10"), "-c", "import sys; print(sys.base_prefix)"]
    prefix, bare = Path(subprocess.check_output(asked, text=True).strip()), tmp_path / "bare"
    left_out = shutil.ignore_patterns("ensurepip", "site-packages", "test", "config-*", "*.pyc")
    shutil.copytree(prefix / "lib/python3.10", bare / "lib/python3.10", ignore=left_out)
    (bare / "bin").mkdir()
    python = shutil.copy(prefix / "bin/python3.10", bare / "bin")
    for shared in prefix.glob("lib/libpython3.10*.so*"):
        (bare / "lib" / shared.name).symlink_to(shared)
    assert subprocess.run([python, "-c", "import ensurepip"], capture_output=True).returncode
    assignment = make_course(tmp_path / "course")
    archive = write_zip(tmp_path / "a.zip", autograder_files(assignment))
    switch_index_off(monkeypatch, tmp_path / "index")
    install(archive, tmp_path / "root", python)
    assert str(bare) in (tmp_path / "root/venv/pyvenv.cfg").read_text()
    assert submit(tmp_path / "root", assignment.reference).score == 100
