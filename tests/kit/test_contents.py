"""What a kit holds, and what it must not."""

import ast
import json
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from kit.marks import every_kit
from support import ROOT

from branchmark.build.library_parts import is_of_lab, topics_used
from branchmark.course import samples_of
from branchmark.judging.base import Corpus
from searchlab.harness import plain
from searchlab.kit.frozen import PLACE

TOPICS = {"adversarial": "trees", "chance": "trees", "lookahead": "trees"}
TOPICS |= {"informed": "paths", "uninformed": "paths"}


@cache
def shapes_in(source):
    """Each sizeable function, by a shape that survives renaming and new comments."""
    shapes = {}
    for function in ast.walk(ast.parse(source)):
        if isinstance(function, ast.FunctionDef):
            body = function.body[bool(ast.get_docstring(function)) :]
            shape = tuple(type(node) for statement in body for node in ast.walk(statement))
            if len(shape) > 45:
                shapes[shape] = function.name
    return shapes


def copied_from(sources, files):
    secret = {shape for source in sources for shape in shapes_in(source)}
    code = {name: data.decode() for name, data in files.items() if name.endswith(".py")}
    return [
        f"{name}: {function}"
        for name, source in code.items()
        for shape, function in shapes_in(source).items()
        if shape in secret
    ]


@every_kit()
def test_the_top_level_is_tidy_and_there_is_one_topic(kits, course, id):
    paths = [Path(name).parts for name in kits.files(id)]
    top = {parts[0] for parts in paths} - {"requirements.txt"}
    named = {f"{id}.py", f"{id}-handout.html"}
    public = {Path(name).parts[0] for name in course.assignment(id).public_files()}
    assert top - public == {"README.md", "check.py", "test_visible.py", "searchlab", *named}
    topics = {parts[2] for parts in paths if parts[1:2] == ("topics",) and len(parts) > 3}
    assert topics == (set() if public else {TOPICS.get(id, id)})


@every_kit()
def test_it_holds_no_solution_and_no_judge(kits, course, id):
    assignment, files = course.assignment(id), kits.files(id)
    staff = [assignment.reference, *(ROOT / "autograder/branchmark/topics").rglob("*.py")]
    staff += assignment.folder.glob("*.py")
    sources = [path.read_text("utf-8") for path in staff]
    sources += [sample.source() for sample in samples_of(assignment) if not sample.slug]
    library = {name: data for name, data in files.items() if name != assignment.filename}
    assert copied_from(sources, library) == []
    assert files[assignment.filename] == assignment.template.read_bytes()
    assert [name for name in files if name.endswith(".py") and b"branchmark." in files[name]] == []


def test_the_search_for_copies_finds_a_renamed_solution(adversarial):
    source = adversarial.reference.read_text("utf-8")
    renamed = source.replace("minimax", "helper").replace("best", "top").encode()
    assert "leak.py: helper" in copied_from([source], {"leak.py": renamed})


@every_kit()
def test_it_holds_no_hidden_case(kits, course, id):
    def listed(suite):
        sets = [c for plan in kits.plans(id) if plan.spec.suite == suite for _, c in plan.checks]
        seed = f"{course.settings.seed}/{id}"
        sets = [cases.cases(seed, 0.05) if isinstance(cases, Corpus) else cases for cases in sets]
        return {json.dumps(plain.encode(case)) for cases in sets for case in cases}

    groups = json.loads(kits.files(id)[PLACE])["groups"]
    held = {json.dumps(case) for group in groups for case in group["cases"] + group["probes"]}
    visible, hidden = listed("visible"), listed("hidden")
    assert held & visible and hidden - visible
    assert held & (hidden - visible) == set()


@pytest.mark.parametrize(
    ("text", "topics"),
    [
        ("from searchlab.topics.paths.check import path_fault", {"paths"}),
        ("from searchlab.topics import (\n    sudoku,\n    trees,\n)", {"sudoku", "trees"}),
        ("from searchlab.checks.games.trees import TreeCheck", {"trees"}),
        ("from searchlab.match import referee", {"othello"}),
        ("Run `python -m searchlab.match mine.py greedy`.", {"othello"}),
        ("from searchlab.match import Clock\nfrom searchlab.games import Othello", set()),
    ],
)
def test_a_topic_that_a_course_names_is_kept(text, topics):
    assert topics_used([], [text.encode()]) == topics


def test_a_match_in_another_kit_says_where_to_run_it(kits):
    command = [sys.executable, "-S", "-E", "-m", "searchlab.match", "a.py", "greedy"]
    done = subprocess.run(command, cwd=kits.unzipped("adversarial"), capture_output=True, text=True)
    assert done.returncode == 1 and done.stderr.startswith("searchlab.match plays Othello")


def test_only_the_lab_stays_out_of_the_autograder():
    lab = ["lab/server.py", "topics/paths/lab.py", "topics/paths/lab_maze.js", "topics/a/lab/b.css"]
    rest = ["lazy.py", "topics/paths/labels.py", "topics/moved_modules.txt", "kit/main.py"]
    assert [name for name in lab + rest if is_of_lab(Path(name))] == lab
