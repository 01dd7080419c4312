"""Writing a file that someone may be reading."""

from __future__ import annotations

import os
from pathlib import Path


def write_atomically(path: Path, text: str) -> None:
    """A reader, or a crash, finds the old file or the new one, never a part."""
    path = path.resolve()  # A link to the file stays a link.
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_text(text, encoding="utf-8", newline="")
    draft.replace(path)
