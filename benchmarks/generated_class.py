"""A Gradescope export of any size, made from an assignment's samples and from common faults."""

from __future__ import annotations

import random
from pathlib import Path

from branchmark.course import Assignment, samples_of

Files = dict[str, bytes]


def kinds_of(assignment: Assignment) -> dict[str, Files]:
    """Each kind of submission, by name."""
    filename, function = assignment.filename, assignment.functions[0]
    reference = assignment.reference.read_text(encoding="utf-8")

    def replaced(body: str) -> str:
        return f"{reference}\n\ndef {function}(*arguments):\n    {body}\n"

    sources = {
        "reference": reference,
        "stub": assignment.template.read_text(encoding="utf-8"),
        "syntax error": f"{reference}\ndef broken(:\n",
        "raises": replaced("return {}[0]"),
        "exits": replaced("import os; os._exit(1)"),
        "recurses": replaced(f"return {function}(*arguments)"),
        "returns nothing": replaced("print('here')"),
        **{sample.name: sample.source() for sample in samples_of(assignment)},
    }
    return {
        "nested": {f"homework/code/{filename}": reference.encode()},
        "no file": {"notes.txt": b"I ran out of time.\n"},
        "damaged zip": {"homework.zip": b"PK\3\4 cut short"},
        **{kind: {filename: source.encode()} for kind, source in sources.items()},
    }


def write_class(folder: Path, kinds: dict[str, Files], size: int) -> dict[str, str]:
    """Returns each submission's kind. No two have the same bytes, so no cache can skip one."""
    names = list(kinds)
    random.Random(0).shuffle(names)
    drawn, metadata = {}, ["---"]
    for number in range(1, size + 1):
        id, kind = f"submission_{number}", names[number % len(names)]
        drawn[id] = kind
        for name, data in kinds[kind].items():
            path = folder / id / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data + f"\n# Student {number:03}\n".encode())
        metadata += [
            f"{id}:",
            "  :submitters:",
            f"  - :name: Student {number:03}",
            f"    :sid: '{number:06}'",
            f"    :email: student{number:03}@example.edu",
            "  :created_at: 2030-01-02 03:04:05.123456000 Z",
        ]
    (folder / "submission_metadata.yml").write_text("\n".join(metadata) + "\n", encoding="utf-8")
    return drawn
