"""Runs in the worker, before any of the student's code. It imports only what a worker can.

The grader prepares each layer, so that a worker starts without importing any bindings.
"""

from __future__ import annotations

import contextlib
import os
import signal
import sys
from typing import Any

from searchlab.harness.threads import MOST_THREADS

from . import guards, kernel, locks

MAX_FILE_BYTES = 16 << 20
MAX_OPEN_FILES = 64
# The kernel counts threads and children alike, and some threads that have just ended.
MAX_TASKS = MOST_THREADS + 100


def enter(plan: dict[str, Any]) -> dict[str, Any]:
    """Applies each layer that the host accepts, and reports what is still within reach."""
    layers = []
    _limit("RLIMIT_FSIZE", MAX_FILE_BYTES)
    _limit("RLIMIT_NOFILE", MAX_OPEN_FILES)
    doors: dict[str, str] = {}
    if sys.platform == "linux":
        with contextlib.suppress(OSError), open("/proc/self/oom_score_adj", "w") as score:
            score.write("1000")  # When memory runs out, the worker is ended and not the grader.
        if plan["user"] and _switch_user(plan["user"], doors):
            layers.append("user")
        kernel.give_up_new_privileges()
        if plan["dies_with_grader"]:
            kernel.signal_when_orphaned(signal.SIGKILL)
        if plan["landlock"] is not None and kernel.restrict_files(plan["landlock"]):
            layers.append("landlock")
        if plan["seccomp"] and kernel.filter_calls(bytes.fromhex(plan["seccomp"])):
            layers.append("seccomp")
    if {"landlock", "seccomp"} & set(layers):
        locks.keep_in_process()
    report = {
        "layers": layers,
        "readable": [path for path in plan["probed"] if _can_read(path, doors)],
        "opens_sockets": _can_open_socket(),
        "signals_grader": _can_signal(os.getppid()),
    }
    if plan["guards"] and not {"landlock", "seccomp"} <= set(layers):
        guards.install(plan["private"], plan["needed"])
        layers.append("guards")
    return report


def _limit(name: str, most: int) -> None:
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(getattr(resource, name), (most, most))


def _switch_user(user: int, doors: dict[str, str]) -> bool:
    """The standard library may lie under a closed home folder, so `doors` are left open to it."""
    opened = {path: os.open(path, os.O_PATH) for path in sys.path if os.path.isdir(path)}
    try:
        os.setgroups([])
        os.setresgid(user, user, user)
        os.setresuid(user, user, user)
    except OSError:
        return False
    _limit("RLIMIT_NPROC", MAX_TASKS)
    os.umask(0o077)
    for path, descriptor in opened.items():
        if os.access(path, os.R_OK):
            os.close(descriptor)
        else:
            doors[path] = f"/proc/self/fd/{descriptor}"
    packages = [vars(module).get("__path__") for module in sys.modules.values()]
    for folders in filter(lambda found: isinstance(found, list), [sys.path, *packages]):
        assert folders is not None
        folders[:] = [_through(doors, folder) for folder in folders]
    return True


def _through(doors: dict[str, str], folder: str) -> str:
    for path, door in doors.items():
        if f"{folder}/".startswith(f"{path}/") and not os.access(folder, os.R_OK):
            return door + folder.removeprefix(path)
    return folder


def _can_read(path: str, doors: dict[str, str]) -> bool:
    ways = [f"{door}/{os.path.relpath(path, os.path.realpath(to))}" for to, door in doors.items()]
    for way in (path, *ways):
        with contextlib.suppress(OSError):
            os.close(os.open(way, os.O_RDONLY))
            return True
    return False


def _can_open_socket() -> bool:
    import _socket

    with contextlib.suppress(OSError):
        _socket.socket().close()
        return True
    return False


def _can_signal(pid: int) -> bool:
    if sys.platform == "win32":  # There, os.kill has no signal that only asks.
        return True
    with contextlib.suppress(OSError):
        os.kill(pid, 0)
        return True
    return False
