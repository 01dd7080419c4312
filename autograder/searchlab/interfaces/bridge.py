"""Which of the student's names stands for each graded function, and how to call it."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from searchlab.checking.snippets import split

# It lies beside the student's file, in the kit and in a worker.
FILENAME = "searchlab_interface.json"
# Pasted lines import a graded function from here, and so call the student's code as a test does.
MODULE = "searchlab.adapted"


class Entry(NamedTuple):
    # The part of the interface that it belongs to, and the file that students start that in.
    part: str
    file: str
    # The first of these that the file defines is graded.
    names: list[str]
    # 'module:function'. It is given the student's function, and then our arguments.
    adapter: str


@dataclass(frozen=True)
class Bridge:
    assignment: str
    # By the name of our function.
    entries: dict[str, Entry]
    # Pairs of a phrase in the feedback, and what to say in its place.
    wording: list[list[str]]

    @property
    def files(self) -> list[str]:
        return list(dict.fromkeys(entry.file for entry in self.entries.values()))

    def reword(self, output: str, used: dict[str, str] | None = None) -> str:
        """Feedback in the interface's words. `used` has the names that were found in a file."""
        source = split(output)[1]
        names = {ours: entry.names[0] for ours, entry in self.entries.items()} | (used or {})
        text = output.removesuffix(source)
        ours = "|".join(map(re.escape, names))
        text = re.sub(
            rf"(?m)(?<=`)({ours})(?=`)|(?:^|(?<=call: ))({ours})(?=\(.*, from )",
            lambda found: names[found[0]],
            text,
        )
        for phrase, replacement in self.wording:
            pattern = r"\s+".join(map(re.escape, phrase.split()))
            text = re.sub(pattern, replacement.replace("\\", r"\\"), text)
        return text + source.replace(f"from {self.assignment} import", f"from {MODULE} import", 1)


def read_bridge(folder: Path) -> Bridge | None:
    """None for an assignment that is written to our own interface."""
    if not (folder / FILENAME).is_file():
        return None
    data = json.loads((folder / FILENAME).read_bytes())
    entries = {function: Entry(*entry) for function, entry in data["entries"].items()}
    return Bridge(data["assignment"], entries, data["wording"])
