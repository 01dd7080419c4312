"""What a release wrote still opens, and what was written against it still runs.

Each archive here was made by pin.py.
"""

import csv
import importlib
import json
import shutil
import sys
import tarfile
from enum import EnumMeta
from functools import reduce
from pathlib import Path

import pytest
from release.pin import parameters_of

from branchmark.cli import app, main
from branchmark.course import load_course
from branchmark.debug.replaying import Replayer, stored_subject
from branchmark.grading import grade
from branchmark.intake import open_submission
from branchmark.results import read_results
from branchmark.sandbox import open_student
from branchmark.suite.dry_run import survey

ARCHIVE = Path(__file__).with_name("86265f1.tar.xz")
with tarfile.open(ARCHIVE) as opened:
    IDS = sorted({name.split("/")[1] for name in opened.getnames() if name.startswith("results/")})


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    root = tmp_path_factory.mktemp("release")
    with tarfile.open(ARCHIVE) as archive:
        for member in filter(tarfile.TarInfo.isfile, archive):
            (root / member.name).parent.mkdir(parents=True, exist_ok=True)
            (root / member.name).write_bytes(archive.extractfile(member).read())
    return root


@pytest.fixture(scope="module")
def interface(released):
    return json.loads((released / "interface.json").read_bytes())


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def test_every_name_imports_and_takes_the_same_arguments(interface):
    broken = []
    for module, names in interface["modules"].items():
        imported = importlib.import_module(module)
        for name, parameters in names.items():
            try:
                value = reduce(getattr, name.split("."), imported)
            except AttributeError:
                broken.append(f"{module}.{name} is gone")
                continue
            # An enum's parameters are Python's own, and change with its version.
            now = parameters if isinstance(value, EnumMeta) else parameters_of(value)
            if parameters and (now or [])[: len(parameters)] != parameters:
                broken.append(f"{module}.{name} took {parameters}, and takes {now}")
    assert not broken, "\n".join(broken)


def test_a_name_that_never_existed_is_still_an_error():
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("searchlab.checks.nothing")


def test_every_command_takes_the_same_options(interface):
    for name, options in interface["commands"].items():
        parameters = app.get_command(None, name).params
        assert set(options) <= {option for each in parameters for option in each.opts}


@pytest.mark.parametrize("id", IDS)
def test_stored_cases_replay(released, id):
    assignment = load_course(released / "course").assignment(id)
    plans, replayed = survey(assignment), set()
    for folder in sorted((released / "results" / id).iterdir()):
        with (
            open_submission(folder, assignment.filename) as submission,
            open_student(assignment, submission) as student,
        ):
            for test in read_results(folder / "results.json").tests:
                if test.judge and (kind := test.judge.partition(":")[0]) not in replayed:
                    replayed.add(kind)
                    replay = Replayer(assignment, student).replay(stored_subject(plans, test))
                    assert replay.finding, f"{folder.name} passes its stored case of {test.number}"
    assert replayed == {judge.id for plan in plans for judge, _ in plan.checks}


@pytest.mark.parametrize(
    "id", [pytest.param(id, marks=[pytest.mark.exhaustive] * (id != "counting")) for id in IDS]
)
def test_the_course_gives_the_same_marks_and_names(released, id):
    assignment = load_course(released / "course").assignment(id)
    for folder in (released / "results" / id).iterdir():
        before = read_results(folder / "results.json").tests
        after = grade(assignment, folder, functions={test.function for test in before}).tests
        assert [test.score for test in after] == [test.score for test in before]
        # On a real board, likeness to a sample is not enough for a name. The trees give it.
        for now, then in zip(after, before):
            is_unsure = now.mistake is None and "position" in (now.case or {})
            assert now.mistake == then.mistake or is_unsure, now.number
        assert {test.mistake for test in before} <= {test.mistake for test in after}


def test_the_course_builds(released, tmp_path):
    course = ["--course", str(released / "course")]
    assert main(["build", "counting", "adversarial", "--out", str(tmp_path), *course]) == 0
    assert len(list(tmp_path.glob("*.zip"))) == 4


def test_a_batch_folder_resumes(released, tmp_path, capsys):
    out = shutil.copytree(released / "batch", tmp_path / "out")
    arguments = ["adversarial", released / "class", "--out", out, "--course", released / "course"]
    assert main(["batch", *map(str, arguments), "--jobs=1", "--no-similarity"]) == 0
    assert "No score has moved since the last run." in capsys.readouterr().out
    for sheet in ("grades.csv", "canvas.csv"):
        assert rows_of(out / sheet) == rows_of(released / "batch" / sheet)


def test_a_tournament_folder_resumes_with_no_game_played_again(released, tmp_path, capsys):
    out = shutil.copytree(released / "tournament", tmp_path / "out")
    arguments = [released / "agents", "--out", out, "--course", released / "course"]
    assert main(["tournament", *map(str, arguments), "--openings=1"]) == 0
    # Another Python plays at another speed, so it has games of its own.
    reused = 8 if sys.version_info[:2] == (3, 11) else 0
    assert f"Played {8 - reused} games and reused {reused}" in capsys.readouterr().out
    for name in ("standings.csv", "games.txt"):
        assert (out / name).read_bytes() == (released / "tournament" / name).read_bytes()
