"""Runs a built autograder zip as Gradescope would, in a folder of Gradescope's shape."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from branchmark.errors import GraderFault, UsageError
from branchmark.results import Results, read_results
from branchmark.sandbox.interpreters import find_interpreter


def install(archive: Path, root: Path, python: str = sys.executable) -> None:
    """Unpacks the zip into `root/source`, and runs its setup.sh.

    If the course chooses another version than `python`'s, that is used, or fetched into `root`.
    """
    if not zipfile.is_zipfile(archive):
        raise UsageError(
            f"{archive} is not a zip" if archive.exists() else f"{archive} does not exist"
        )
    with zipfile.ZipFile(archive) as opened:
        if "run_autograder" not in opened.namelist():
            raise UsageError(f"{archive} is not an autograder zip: it has no run_autograder")
        opened.extractall(root / "source")
    shutil.copyfile(root / "source" / "run_autograder", root / "run_autograder")
    (root / "run_autograder").chmod(0o755)
    chosen = root / "source" / "python.txt"
    if chosen.is_file() and (found := find_interpreter(chosen.read_text("utf-8").strip())):
        python = found.executable
    done = _run(["bash", "source/setup.sh"], root, PYTHON=python)
    if done.returncode:
        raise GraderFault(f"setup.sh failed: {done.stderr.strip()[-2000:]}")


def submit(root: Path, submission: Path, metadata: Mapping[str, Any] | None = None) -> Results:
    """Grades a file, folder or zip with the autograder that `install` left in `root`."""
    if not submission.exists():
        raise UsageError(f"{submission} does not exist")
    for name in ("submission", "results"):
        shutil.rmtree(root / name, ignore_errors=True)
        (root / name).mkdir()
    (root / "submission_metadata.json").unlink(missing_ok=True)
    if metadata is not None:
        (root / "submission_metadata.json").write_text(json.dumps(metadata), encoding="utf-8")
    if submission.is_dir():
        shutil.copytree(submission, root / "submission", symlinks=True, dirs_exist_ok=True)
    else:
        shutil.copy(submission, root / "submission")
    done = _run(["./run_autograder"], root)
    if not (root / "results" / "results.json").is_file():
        raise GraderFault(f"run_autograder wrote no results: {done.stderr.strip()[-2000:]}")
    return read_results(root / "results" / "results.json")


def _run(command: list[str], root: Path, **variables: str) -> subprocess.CompletedProcess[str]:
    environment = {**os.environ, "AUTOGRADER_ROOT": str(root), **variables}
    return subprocess.run(
        command, cwd=root, env=environment, capture_output=True, text=True, errors="replace"
    )
