"""Notices what a call has left behind that loading the file again would not undo."""

from __future__ import annotations

import _thread
import builtins
import contextlib
import gc
import os
import sys

import searchlab


class Traces:
    def __init__(self) -> None:
        self._names = [(module, dict(vars(module))) for module in (builtins, searchlab)]
        self._settings = _settings()

    def found(self) -> bool:
        return _settings() != self._settings or any(
            vars(module).get(name) is not value
            for module, names in self._names
            for name, value in names.items()
        )


def _settings() -> list[object]:
    found: list[object] = [_thread._count(), gc.isenabled(), sys.gettrace(), sys.getprofile()]
    found.append(id(sys.stdout))
    with contextlib.suppress(OSError):
        found += [os.getcwd(), os.listdir()]
    return found
