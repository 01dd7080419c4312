"""Finished work on disk, under a digest of all that it depends on."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from searchlab.files import write_atomically

FORMAT = 1
FOLDER = ".branchmark"


class Cache:
    """Holds JSON inside an output folder. Whatever it cannot read is simply done again."""

    def __init__(self, out: Path) -> None:
        self._folder = out / FOLDER / "cache"
        self._folder.mkdir(parents=True, exist_ok=True)

    def get(self, key: str) -> Any:
        """What was put under `key`, or None."""
        try:
            stored = json.loads((self._folder / f"{key}.json").read_bytes())
            return stored["value"] if stored["format"] == FORMAT else None
        except (FileNotFoundError, ValueError, LookupError, TypeError):
            return None

    def put(self, key: str, value: Any) -> None:
        stored = json.dumps({"format": FORMAT, "value": value})
        write_atomically(self._folder / f"{key}.json", stored)
