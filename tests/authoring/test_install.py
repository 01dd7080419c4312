"""Branchmark as it is once installed, away from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
from support import ASSIGNMENT_IDS, ROOT

pytestmark = pytest.mark.exhaustive


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def committed_copy(folder):
    """The working tree as a repository of its own, so that uncommitted work is tested too."""
    names = run("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(lambda name: (ROOT / name).is_file(), names.splitlines()):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for step in (["init"], ["add", "."], [*identity, "commit", "--message", "Copy"]):
        run("git", *step, cwd=folder)
    return folder


def install(folder, requirement):
    """Into the environment in `folder`, which is made if need be."""
    if not (folder / "bin").exists():
        run(sys.executable, "-m", "venv", "--without-pip", folder)
    pins = ROOT / "requirements" / "dev.txt"
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python"]
    run(*pip, "install", "--quiet", "--constraint", pins, requirement)


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installed_branchmark_does_everything(origin, tmp_path):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    source, environment, desk = (
        committed_copy(tmp_path / "source"),
        tmp_path / "env",
        tmp_path / "desk",
    )
    if origin == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path, source)
        (wheel,) = tmp_path.glob("*.whl")
        tops = {name.split("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
        assert {top for top in tops if not top.endswith(".dist-info")} == {
            "branchmark",
            "searchlab",
        }
        install(environment, wheel)
    else:
        install(environment, f"git+{source.as_uri()}")
    shutil.rmtree(source)
    desk.mkdir()
    there = {"cwd": desk, "env": {**os.environ, "PATH": f"{environment}/bin:{os.environ['PATH']}"}}

    listed = run("branchmark", "list", **there)
    assert len(ASSIGNMENT_IDS) == 12 and all(id in listed for id in ASSIGNMENT_IDS)
    run("branchmark", "init", "copy", **there)
    for command, extra in (
        (["grade", "evaluation", "copy/reference/evaluation.py"], "chess"),
        (["audit", "adversarial", "--mutants"], "mutants"),
    ):
        refused = subprocess.run(["branchmark", *command], capture_output=True, text=True, **there)
        assert refused.returncode == 2 and f'pip install ".[{extra}]"' in refused.stderr
    install(environment, "chess")

    run("branchmark", "build", "--out", "zips", **there)
    assert len(list(desk.glob("zips/*.zip"))) == 2 * len(ASSIGNMENT_IDS)
    # The wheel grades the references, and the git install the stubs, which is quicker.
    folder, score = ("reference", 100) if origin == "wheel" else ("student_templates", 0)
    for id in ASSIGNMENT_IDS:
        assert f"Score: {score} of 100" in run(
            "branchmark", "grade", id, f"copy/{folder}/{id}.py", **there
        )

    if origin == "wheel":
        guide = (ROOT / "docs" / "authoring.md").read_text(encoding="utf-8")
        steps = re.search(r"```sh\n(.*?)```", guide, re.DOTALL)[1].splitlines()
        outputs = [run(*step.split(), **there) for step in steps]
        assert "0 faults" in outputs[2] and "Score: 10 of 10" in outputs[-1]
        five_commands_make_a_rehearsed_homework(desk / "term", there["env"])


def five_commands_make_a_rehearsed_homework(folder, environment):
    guide = (ROOT / "docs" / "instructor.md").read_text(encoding="utf-8")
    steps = re.search(r"```sh\n(.*?)```", guide, re.DOTALL)[1]
    folder.mkdir()
    assert len(steps.splitlines()) == 5
    assert "Score: 40 of 40" in run("sh", "-ec", steps, cwd=folder, env=environment)
    stub = ["branchmark", "rehearse", "dist/ps2-autograder.zip", "student_templates/ps2.py"]
    assert "Score: 0 of 40" in run(*stub, cwd=folder / "my-course", env=environment)
