"""The records that a batch folder keeps for itself, each with the version of its format."""

from __future__ import annotations

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from branchmark.errors import UsageError
from branchmark.pool import cache
from searchlab.files import write_atomically

Record = TypeVar("Record")


def read_stored(
    out: Path, name: str, format: int, build: Callable[[dict[str, Any]], Record], advice: str
) -> Record | None:
    """None if there is no such record. `advice` says what to do about a damaged one."""
    path = out / cache.FOLDER / name
    if not path.exists():
        return None
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] > format:
            raise UsageError(f"{out} was written by a newer Branchmark; upgrade, or use another")
        return build(stored)
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise UsageError(f"{path} is damaged; {advice}") from error


def write_stored(out: Path, name: str, format: int, record: dict[str, Any]) -> None:
    write_atomically(out / cache.FOLDER / name, json.dumps({"format": format, **record}))
