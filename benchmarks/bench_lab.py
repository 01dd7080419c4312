"""From a save to its result in the lab, beside plain `python check.py`, by the wall clock."""

from __future__ import annotations

import ast
import json
import statistics
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from benchmarks.measuring import Figure, cost_of
from branchmark.build.zips import build
from branchmark.course import Assignment, load_course


def figures() -> Iterator[Figure]:
    for assignment in load_course().assignments():
        with tempfile.TemporaryDirectory() as temporary:
            kit = Path(temporary, "kit")
            with zipfile.ZipFile(build(assignment, Path(temporary))[1]) as archive:
                archive.extractall(kit)
            (kit / assignment.filename).write_bytes(assignment.reference.read_bytes())
            plain = cost_of([sys.executable, kit / "check.py"]).wall
            times = list(_times_to_result(assignment, kit))
        yield Figure(f"{assignment.id}: plain check.py", plain, "s")
        yield Figure("  save to result, median", statistics.median(times), "s")
        yield Figure("  save to result, slowest function", max(times), "s", at_most=2)
        yield Figure("  that median over plain check.py", statistics.median(times) / plain)


def _edited(source: str, function: str, serial: int) -> str:
    """The same program, with a statement that does nothing added to one function."""
    tree = ast.parse(source)
    for node in tree.body:
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)) and node.name == function:
            node.body.append(ast.Expr(ast.Constant(serial)))
    return ast.unparse(tree)


def _times_to_result(assignment: Assignment, kit: Path) -> Iterator[float]:
    """One save for each function. The time ends when all that it touched has a result."""
    source = assignment.reference.read_text("utf-8")
    command = [sys.executable, "check.py", "--lab", "--no-browser"]
    with subprocess.Popen(command, cwd=kit, stdout=subprocess.PIPE, text=True) as lab:
        try:
            assert lab.stdout
            address = lab.stdout.readline().split()[-1]
            for serial, function in enumerate(assignment.functions):
                save = _wait(address, lambda state: not state["checking"])["save"]
                source = _edited(source, function, serial)
                time.sleep(serial / 50)  # Saves fall anywhere between two looks at the file.
                started = time.perf_counter()
                (kit / assignment.filename).write_text(source, "utf-8")
                _wait(address, lambda state: not state["stale"], save + 1)
                yield time.perf_counter() - started
        finally:
            lab.terminate()


def _wait(address: str, is_ready: Callable[[Any], bool], save: int = 1) -> Any:
    """Asks for news as the page does."""
    parts, state = urlsplit(address), {"revision": 0, "save": 0}
    while state["save"] < save or not is_ready(state):
        connection = HTTPConnection(parts.netloc)
        connection.request("GET", f"{parts.path}results?after={state['revision']}")
        state = json.load(connection.getresponse())
        connection.close()
    return state
