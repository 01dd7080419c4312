"""Stores what a release writes and offers, for test_release.py.

Run it with the release's own Python: `OLD/.venv/bin/python tests/release/pin.py COMMIT`.
"""

import ast
import importlib
import inspect
import json
import pkgutil
import shutil
import sys
import tarfile
import tempfile
from pathlib import Path

from branchmark.suite.survey import survey

import branchmark
import searchlab
from branchmark.audit import run_trial, trials_of
from branchmark.cli import app, main
from branchmark.course import load_course, samples_of

AGENTS = {"first": "game.actions(state)[0]", "last": "game.actions(state)[-1]", "none": "None"}
# Every sample fails on a graph before it meets a grid.
LOST_ON_GRIDS = """
def lost(search):
    return lambda problem, *rest: [] if hasattr(problem, "rows") else search(problem, *rest)

globals().update({{name: lost(globals()[name]) for name in {} if name.endswith("search")}})
"""


def parameters_of(value):
    try:
        return list(inspect.signature(value).parameters)
    except (TypeError, ValueError):
        return None


def names_of(module):
    """What the module defines or lists in `__all__`, with the parameters of each."""
    names = set(getattr(module, "__all__", ()))
    for node in ast.parse(inspect.getsource(module)).body:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
            names.add(node.name)
        elif isinstance(node, (ast.Assign, ast.AnnAssign)):
            stored = (n for n in ast.walk(node) if isinstance(getattr(n, "ctx", 0), ast.Store))
            names.update(getattr(name, "id", "_") for name in stored)
    found = {}
    for name in sorted(name for name in names if name[0] != "_" and hasattr(module, name)):
        value = getattr(module, name)
        is_code = inspect.isfunction(value) or inspect.isclass(value)
        found[name] = parameters_of(value) if is_code else None
        for member, method in vars(value).items() if inspect.isclass(value) else ():
            if member[0] != "_" and (inspect.isfunction(method) or isinstance(method, property)):
                found[f"{name}.{member}"] = parameters_of(method)
    return found


def interface():
    modules = [branchmark, searchlab]
    for package in modules[:]:
        for found in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            if not found.name.endswith("__main__"):
                modules.append(importlib.import_module(found.name))
    commands = {name: app.get_command(None, name) for name in app.list_commands(None)}
    return {
        "modules": {module.__name__: names_of(module) for module in modules},
        "commands": {
            name: [option for parameter in command.params for option in parameter.opts]
            for name, command in commands.items()
        },
    }


def store_failures(assignment, folder):
    """A submission and its results for each kind of judge."""
    checks = [judge for plan in survey(assignment) for judge, _ in plan.checks]
    wanted = {judge.name.partition(":")[0] for judge in checks}
    reference, stub, *samples = trials_of(assignment)
    source = reference.source + LOST_ON_GRIDS.format(assignment.functions)
    lost = reference._replace(name="lost_on_grids", source=source)
    for trial in [*(sample for sample in samples if sample.kind == "mistake"), stub, lost]:
        functions = {judge.function for judge in checks if judge.name.partition(":")[0] in wanted}
        if functions & set(trial.functions or assignment.functions):
            results = run_trial(trial).results
            kinds = {test.judge.partition(":")[0] for test in results.tests if test.judge}
            if kinds & wanted:
                wanted -= kinds
                place = folder / assignment.id / trial.name
                place.mkdir(parents=True)
                (place / assignment.filename).write_text(trial.source, encoding="utf-8")
                results.write(place / "results.json")


def store_class(root, course):
    adversarial = course.assignment("adversarial")
    for sample in samples_of(adversarial):
        if sample.name in ("negamax", "no_deep_cutoffs"):
            (root / "class" / sample.name).mkdir(parents=True)
            sample.write(root / "class" / sample.name)
    shutil.copy(adversarial.template, root / "class" / "stub.py")
    (root / "agents").mkdir()
    for name, move in AGENTS.items():
        code = f"def choose_move(game, state, clock):\n    return {move}\n"
        (root / "agents" / f"{name}.py").write_text(code)
    for arguments in (
        ["batch", "adversarial", root / "class", "--out", root / "batch"],
        ["tournament", root / "agents", "--out", root / "tournament", "--openings", 1],
    ):
        assert main([*map(str, arguments), "--course", str(course.root)]) == 0


def anonymous(member):
    member.uid = member.gid = member.mtime = 0
    member.uname = member.gname = ""
    return None if "__pycache__" in member.name else member


def pin(commit):
    with tempfile.TemporaryDirectory() as temporary:
        root = Path(temporary)
        assert main(["init", str(root / "course")]) == 0
        assert main(["new", "counting", "--course", str(root / "course")]) == 0
        course = load_course(root / "course")
        (root / "interface.json").write_text(json.dumps(interface()))
        store_class(root, course)
        for assignment in course.assignments():
            store_failures(assignment, root / "results")
        with tarfile.open(Path(__file__).with_name(f"{commit}.tar.xz"), "w:xz") as archive:
            for path in sorted(root.iterdir()):
                archive.add(path, path.name, filter=anonymous)


if __name__ == "__main__":
    pin(sys.argv[1])
