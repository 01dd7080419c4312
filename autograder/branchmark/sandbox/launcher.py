"""Starts the workers of one submission, under every layer that the host allows."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import IO, Any

from branchmark.errors import GraderFault
from branchmark.sandbox import inside, users
from branchmark.sandbox.confinement import Confinement, wanted_layers
from branchmark.sandbox.interpreters import Interpreter, own_interpreter
from branchmark.sandbox.landlock import landlock_ruleset
from branchmark.sandbox.seccomp import seccomp_filter
from searchlab.harness import scratch, usage
from searchlab.harness.process import Launcher

# The name under which a worker imports `inside`, which no student's module will have.
_INSIDE = "_branchmark_inside"


class ConfinedLauncher(Launcher):
    """`held` releases what it needs. `private` is what no worker should be able to read."""

    def __init__(
        self,
        packages: Iterable[str],
        private: Sequence[Path],
        held: ExitStack,
        python: Interpreter | None = None,
    ) -> None:
        super().__init__(packages)
        python = python or own_interpreter()
        if python.executable != sys.executable:
            self.python = python.executable
        self.confinement: Confinement | None = None
        wanted = wanted_layers()
        on_linux = wanted if sys.platform == "linux" else set()
        places = [Path(tempfile.gettempdir()), *users.SHARED_FOLDERS]
        self._user = None
        if "user" in wanted and users.can_switch(python.stdlib):
            places = [place for place in places if place.is_dir() and users.is_open_to_all(place)]
            self._user = held.enter_context(users.lease_user()) if places else None
        self._home = Path(tempfile.mkdtemp("-worker", dir=places[0] if places else None)).resolve()
        held.callback(self._clean_up)
        self._scratches = self._home / "scratch"
        self._scratches.mkdir()
        if self._user:
            self._let_user_in(self._user)
        needed = [str(self._home), *self.packages.values()]
        ruleset = None
        if "landlock" in on_linux:
            ruleset = landlock_ruleset(needed, self._scratches, private, python)
        if ruleset is not None:
            held.callback(os.close, ruleset)
        self.packages[_INSIDE] = str(Path(inside.__file__).parent)
        self._plan = {
            "entry": f"{_INSIDE}:enter",
            "user": self._user,
            "landlock": ruleset,
            "seccomp": seccomp_filter().hex() if "seccomp" in on_linux else "",
            "guards": "guards" in wanted,
            "needed": needed,
            "private": [str(path.resolve()) for path in private],
            "probed": [str(_telling(path.resolve(), Path(python.stdlib))) for path in private],
        }
        self._descriptors = [] if ruleset is None else [ruleset]

    def admit(self, folder: Path, name: str) -> Path:
        """A copy of the folder that this submission's workers can read, and no others."""
        copy = self._home / name
        shutil.copytree(folder, copy)
        for parent, _, files in os.walk(copy):
            os.chmod(parent, 0o755)
            for file in files:
                os.chmod(os.path.join(parent, file), 0o644)
        return copy

    def new_scratch(self) -> Path:
        folder = Path(tempfile.mkdtemp(dir=self._scratches))
        if self._user:
            os.chown(folder, self._user, self._user)
        return folder

    def start(
        self,
        settings: dict[str, Any],
        folder: Path,
        log: IO[bytes],
        descriptors: Iterable[int] = (),
    ) -> subprocess.Popen[bytes]:
        # The kernel ties a child to the thread that started it, and other threads may end early.
        is_main = threading.current_thread() is threading.main_thread()
        settings = {**settings, "confinement": {**self._plan, "dies_with_grader": is_main}}
        return super().start(settings, folder, log, [*descriptors, *self._descriptors])

    def welcome(self, report: Any) -> None:
        found = Confinement.from_report(report)
        if self.confinement and found.layers != self.confinement.layers:
            raise GraderFault("a worker could not be confined as the ones before it were")
        self.confinement = self.confinement or found

    def strays(self, worker: int, folder: Path) -> list[int]:
        if self._has("seccomp"):
            return []
        return [
            pid
            for pid, session, user in usage.living()
            if pid != worker
            and (session == worker or user == self._user or usage.works_in(pid, folder))
        ]

    def _has(self, layer: str) -> bool:
        return self.confinement is not None and layer in self.confinement.layers

    def _let_user_in(self, user: int) -> None:
        try:
            os.chown(self._home, -1, user)
        except OSError:  # Root in name only, as in some containers.
            self._user = None
            return
        self._home.chmod(0o750)
        self._scratches.chmod(0o755)
        for name, folder in self.packages.items():
            if not users.is_open_to_all(Path(folder)):
                self.packages[name] = str(self.admit(Path(folder), f"packages/{name}"))
                (self._home / "packages").chmod(0o755)

    def _clean_up(self) -> None:
        scratch.remove(self._home)
        if self._user and not self._has("landlock"):
            users.remove_leavings(self._user)


def _telling(private: Path, stdlib: Path) -> Path:
    """What to try to open, to learn whether `private` can be read.

    Outside a virtual environment, Branchmark lies under the standard library's folder, where a
    worker can list any folder. So there it is a file inside that tells.
    """
    if private.is_dir() and private.is_relative_to(stdlib.resolve()):
        return next((path for path in private.rglob("*") if path.is_file()), private / "nothing")
    return private
