"""A worker has no keyboard, so it passes over a breakpoint, and says where that was."""

from __future__ import annotations

import sys
from collections.abc import Callable
from importlib import import_module
from types import FrameType, ModuleType
from typing import Any

from searchlab.harness.own_files import OwnFiles

MOST_NOTED = 5


def pass_over_breakpoints(names: OwnFiles, note: Callable[[str], None]) -> None:
    """For `breakpoint()` and `pdb.set_trace()`. `note` is given each 'file.py:line' once."""
    met: set[str] = set()

    def pass_over(*_: Any, **__: Any) -> None:
        frame: FrameType | None = sys._getframe(1)
        while frame and not names[frame.f_code.co_filename]:
            frame = frame.f_back
        where = f"{names[frame.f_code.co_filename]}:{frame.f_lineno}" if frame else ""
        if where and where not in met and len(met) < MOST_NOTED:
            met.add(where)
            note(where)

    def from_real_pdb(name: str) -> Any:
        """pdb is slow to import, so that waits until more than `set_trace` is wanted."""
        if name.startswith("__"):
            raise AttributeError(name)
        if sys.modules.get("pdb") is stand_in:
            del sys.modules["pdb"]
        real = import_module("pdb")
        vars(real)["set_trace"] = pass_over
        return getattr(real, name)

    stand_in = sys.modules["pdb"] = ModuleType("pdb")
    vars(stand_in).update(set_trace=pass_over, __getattr__=from_real_pdb)
    sys.breakpointhook = pass_over
