"""Finds the Python that a course has chosen for its students' code."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from dataclasses import dataclass, replace
from functools import cache

from branchmark.course import Assignment
from branchmark.errors import UsageError

VARIABLE = "BRANCHMARK_PYTHON"
_DESCRIBE = """
import json, sys, sysconfig
print(json.dumps([
    sys.executable, "%d.%d" % sys.version_info[:2], sysconfig.get_path("stdlib"),
    sys.base_prefix + "/lib", sys.base_exec_prefix + "/" + sys.platlibdir,
]))
"""


@dataclass(frozen=True)
class Interpreter:
    executable: str
    version: str
    stdlib: str
    # The folders of the shared libraries that came with it.
    libraries: tuple[str, ...]
    # For staff, if it only stands in for the one that was chosen.
    warning: str = ""


def own_interpreter() -> Interpreter:
    libraries = f"{sys.base_prefix}/lib", f"{sys.base_exec_prefix}/{sys.platlibdir}"
    version = "{}.{}".format(*sys.version_info)
    return Interpreter(sys.executable, version, sysconfig.get_path("stdlib"), libraries)


def find_interpreter(version: str) -> Interpreter | None:
    """This one, the one that the environment names, or `python3.X` on the path."""
    if (own := own_interpreter()).version == version:
        return own
    commands = filter(None, [os.environ.get(VARIABLE), f"python{version}"])
    for executable in filter(None, map(shutil.which, commands)):
        if (found := _describe(executable)) and found.version == version:
            return found
    return None


def interpreter_for(assignment: Assignment) -> Interpreter:
    """A newer one may stand in. An older one may not, since it would fail right code."""
    own, chosen = own_interpreter(), assignment.course.settings.python
    if chosen is None:
        return own
    is_older = int(chosen.partition(".")[2]) < sys.version_info.minor
    problem = f"course.toml chooses Python {chosen}, but python{chosen} was not found"
    advice = f"Put it on the PATH, set {VARIABLE} to its path, or install Branchmark on it"
    if is_older and assignment.settings.requires:
        problem = f"course.toml chooses Python {chosen}, but `requires` is installed for this one"
        advice = f"Install Branchmark on Python {chosen}"
    elif found := find_interpreter(chosen):
        return found
    elif not is_older:
        raise UsageError(f"{problem}, and {own.version} would fail right code. {advice}")
    risk = f"Code ran on Python {own.version}, so it may pass here and fail on Gradescope"
    return replace(own, warning=f"{risk}: {problem}. {advice}.")


@cache
def _describe(executable: str) -> Interpreter | None:
    """None if it does not run, as a version manager's shim may not."""
    try:
        said = subprocess.run([executable, "-I", "-S", "-c", _DESCRIBE], capture_output=True)
        path, version, stdlib, *libraries = json.loads(said.stdout)
    except (OSError, ValueError, TypeError):
        return None
    return Interpreter(path, version, stdlib, tuple(libraries))
