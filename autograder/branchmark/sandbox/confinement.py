"""What a worker was found able to do on this host."""

from __future__ import annotations

import os
from dataclasses import asdict, dataclass
from typing import Any

from branchmark.errors import UsageError, suggest
from searchlab.text import listing

LAYERS = ("user", "landlock", "seccomp", "guards")
VARIABLE = "BRANCHMARK_LAYERS"


def wanted_layers() -> set[str]:
    """All of them, unless the environment lists fewer."""
    names = set(os.environ.get(VARIABLE, ",".join(LAYERS)).replace(",", " ").split())
    for name in sorted(names - {*LAYERS, "none"}):
        raise UsageError(f"{VARIABLE} names no layer {name!r}; {suggest(name, LAYERS)}")
    return names or set(LAYERS)


@dataclass(frozen=True)
class Confinement:
    """Each flag counts only what the kernel enforces."""

    layers: tuple[str, ...]
    protects_files: bool
    blocks_sockets: bool
    contains_processes: bool
    # What it could open, of the things that it should not.
    readable: tuple[str, ...] = ()

    @classmethod
    def from_report(cls, report: dict[str, Any]) -> Confinement:
        layers = tuple(report["layers"])
        return cls(
            layers,
            protects_files=bool({"user", "landlock"} & set(layers)) and not report["readable"],
            blocks_sockets=not report["opens_sockets"],
            contains_processes=bool({"user", "seccomp"} & set(layers))
            and not report["signals_grader"],
            readable=tuple(report["readable"]),
        )

    def to_json(self) -> dict[str, Any]:
        stored = {**asdict(self), "layers": list(self.layers)}
        del stored["readable"]
        return stored

    def warning(self) -> str:
        """Words for staff, or '' when there is nothing to warn of."""
        if self.protects_files:
            risks, advice = [], ""
        elif "landlock" in self.layers:
            risks = [f"read {listing(self.readable[:3])}"]
            advice = " A worker may read what lies with Python's libraries: move that elsewhere."
        elif "user" in self.layers:
            risks = ["read the reference solution or the results"]
            advice = " Close their folders to other users, with `chmod o-rwx`."
            advice += f" It could open {listing(self.readable[:3])}." * bool(self.readable)
        else:
            risks = ["read or change your files, the reference solution among them"]
            advice = " Grade code that you do not trust on Linux 5.13 or newer, or in a container."
        risks += ["use the network"] * (not self.blocks_sockets)
        risks += ["start or signal processes"] * (not self.contains_processes)
        if not risks:
            return ""
        return f"On this host, a submission that tries hard enough can {listing(risks)}.{advice}"
