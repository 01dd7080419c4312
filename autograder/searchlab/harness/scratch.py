"""The folder that a worker may write in, and may leave in any state."""

from __future__ import annotations

import contextlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

MAX_BYTES = 64 << 20
# Each entry counts for this much at least, which limits their number as well.
_LEAST_BYTES = 32 << 10


def is_overfull(folder: Path) -> bool:
    room, waiting = MAX_BYTES, [str(folder)]
    while waiting:
        with contextlib.suppress(OSError), os.scandir(waiting.pop()) as entries:
            for entry in entries:
                room -= max(entry.stat(follow_symlinks=False).st_size, _LEAST_BYTES)
                if room < 0:
                    return True
                if entry.is_dir(follow_symlinks=False):
                    waiting.append(entry.path)
    return False


def remove(folder: Path) -> None:
    with contextlib.suppress(RecursionError):
        shutil.rmtree(folder, ignore_errors=True)
    if folder.exists() and not folder.is_symlink() and sys.platform != "win32":
        # It holds folders that are closed, or nested more deeply than Python can follow.
        for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
            with contextlib.suppress(OSError):
                subprocess.run([*command, str(folder)], stderr=subprocess.DEVNULL)
