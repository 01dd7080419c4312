"""Refuses in Python what the kernel would not. It stops plain attempts, but not determined ones."""

from __future__ import annotations

import os
import sys
from typing import Any

_REFUSED = {
    "socket.__new__": "open a socket",
    **dict.fromkeys(("os.kill", "os.killpg"), "signal a process"),
    **dict.fromkeys(
        ("os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.system", "subprocess.Popen"),
        "start a process",
    ),
}
# How many of each event's first arguments are paths that it changes.
_CHANGES = {
    **dict.fromkeys(("os.chmod", "os.mkdir", "os.remove", "os.rmdir", "os.truncate"), 1),
    **dict.fromkeys(("os.link", "os.rename", "os.symlink"), 2),
    "shutil.rmtree": 1,
}
_WATCHED = {"open", *_REFUSED, *_CHANGES}


def install(private: list[str], needed: list[str]) -> None:
    """`needed` folders stay readable, even inside `private` ones."""
    writable = (os.path.join(os.getcwd(), ""), os.devnull + os.sep)
    closed = tuple(os.path.join(path, "") for path in private)
    readable = tuple(os.path.join(os.path.realpath(path), "") for path in needed)

    def lies_in(folders: tuple[str, ...], path: Any) -> bool:
        return os.path.join(os.path.realpath(os.fsdecode(path)), "").startswith(folders)

    def refusal(event: str, arguments: tuple[Any, ...]) -> str | None:
        if event in _REFUSED:
            return _REFUSED[event]
        paths = [path for path in arguments[: _CHANGES.get(event, 1)] if not isinstance(path, int)]
        if event in _CHANGES or arguments[2] & (os.O_WRONLY | os.O_RDWR | os.O_CREAT):
            is_outside = not all(lies_in(writable, path) for path in paths)
            return "change files outside its working folder" if is_outside else None
        is_closed = any(lies_in(closed, path) and not lies_in(readable, path) for path in paths)
        return "read the grader's files" if is_closed else None

    def hook(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _WATCHED and (refused := refusal(event, arguments)):
            raise PermissionError(f"code that is being graded may not {refused}")

    sys.addaudithook(hook)
