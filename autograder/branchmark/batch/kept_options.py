"""What a batch folder remembers of the options that it was last given."""

from __future__ import annotations

import contextlib
from collections.abc import Collection
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from branchmark.batch.spreadsheets import load_sheet
from branchmark.batch.stored import read_stored, write_stored
from branchmark.errors import UsageError

FORMAT = 1
_FILE = "options.json"
_SHEETS = ("roster", "adjustments")


@dataclass(frozen=True)
class KeptSheet:
    # Where it was read from. It need not be there any longer.
    path: str
    text: str

    @classmethod
    def of(cls, path: Path | None) -> KeptSheet | None:
        return cls(str(path.resolve()), load_sheet(path).text) if path else None

    def is_outdated(self) -> bool:
        with contextlib.suppress(OSError, UsageError):
            return Path(self.path).is_file() and load_sheet(Path(self.path)).text != self.text
        return False


@dataclass(frozen=True)
class KeptOptions:
    """Each is named as its option is."""

    roster: KeptSheet | None = None
    adjustments: KeptSheet | None = None
    due: str | None = None
    canvas_column: str | None = None

    @classmethod
    def read(cls, out: Path) -> KeptOptions:
        def build(stored: dict[str, Any]) -> KeptOptions:
            roster, adjustments = (stored[name] and KeptSheet(**stored[name]) for name in _SHEETS)
            return cls(roster, adjustments, stored["due"], stored["canvas_column"])

        advice = "delete it, and give --roster, --adjustments and --due again"
        return read_stored(out, _FILE, FORMAT, build, advice) or cls()

    def save(self, out: Path) -> None:
        """Only a folder that has a sheet remembers anything."""
        kept = self if self.roster or self.adjustments else KeptOptions()
        if kept != KeptOptions.read(out):
            write_stored(out, _FILE, FORMAT, asdict(kept))

    def updated(self, given: KeptOptions, forget: Collection[str]) -> KeptOptions:
        changes: dict[str, Any] = dict.fromkeys(name.replace("-", "_") for name in forget)
        return replace(self, **changes | {k: v for k, v in vars(given).items() if v is not None})

    def notes(self, given: KeptOptions) -> list[str]:
        """Says what this run takes from an earlier one."""
        kept = {k: v for k, v in vars(self).items() if v and getattr(given, k) is None}
        shown = [
            f"--{name.replace('_', '-')} {Path(value.path).name if name in _SHEETS else value}"
            for name, value in kept.items()
        ]
        return [f"Kept from an earlier run: {', '.join(shown)}."] * bool(shown) + [
            f"{sheet.path} has changed since it was kept. To use it as it is now, give --{name}."
            for name, sheet in kept.items()
            if name in _SHEETS and sheet.is_outdated()
        ]
