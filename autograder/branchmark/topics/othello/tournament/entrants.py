"""Who takes part: the submissions in an export, and the staff's opponents."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count

from branchmark.batch.entries import Entry, Unreadable
from branchmark.pool.packing import Upload, digest

# No submission's id holds a colon.
_STAFF = "staff:"
_COLOURS = "Amber Azure Cobalt Copper Coral Crimson Golden Indigo Ivory Jade Lilac Olive Pearl Teal"
_ANIMALS = (
    "Badger Bison Crane Falcon Ferret Gecko Heron Ibis Jackal Koala Lemur Lynx Marten Moth Newt"
    " Otter Owl Panda Puffin Raven Salmon Seal Tapir Walrus Wren Yak"
)


@dataclass(frozen=True)
class Entrant:
    id: str
    name: str = field(compare=False)
    upload: Upload | None = field(default=None, compare=False, repr=False)
    # Why the export gave no upload for a submission.
    problem: str = field(default="", compare=False)

    @property
    def opponent(self) -> str | None:
        """Which of the staff's opponents it is, if it is one."""
        return self.id.removeprefix(_STAFF) if self.id.startswith(_STAFF) else None

    @cached_property
    def digest(self) -> str:
        """Changes whenever its play could."""
        return digest(self.id, self.upload.digest if self.upload else "")


def staff_entrant(opponent: str) -> Entrant:
    return Entrant(_STAFF + opponent, f"Staff: {opponent}")


def entrant_of(entry: Entry) -> Entrant:
    try:
        return Entrant(entry.id, entry.name, entry.upload())
    except Unreadable as error:
        return Entrant(entry.id, entry.name, problem=str(error))


def aliases_of(entrants: Sequence[Entrant], seed: str) -> dict[Entrant, str]:
    """A different alias for each submission. It stays the same when the code changes."""
    names = [f"{colour} {animal}" for colour in _COLOURS.split() for animal in _ANIMALS.split()]
    aliases = {entrant: entrant.name for entrant in entrants if entrant.opponent}
    taken: set[str] = set()
    for entrant in (entrant for entrant in entrants if not entrant.opponent):
        start = int(digest(seed, entrant.id), 16)
        for step in count():
            laps = step // len(names)
            alias = names[(start + step) % len(names)] + (f" {laps + 1}" if laps else "")
            if alias not in taken:
                taken.add(alias)
                aliases[entrant] = alias
                break
    return aliases
