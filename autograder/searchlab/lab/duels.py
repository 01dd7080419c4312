"""A duel of `check.py --play`, played with the mouse. The student's code stays in a worker."""

from __future__ import annotations

import random
import re
from typing import Any

from searchlab.harness.drivers import find
from searchlab.harness.runs import Call, Run, Runner
from searchlab.kit.frozen import Kit
from searchlab.kit.renaming import renamed_in
from searchlab.lab import referee
from searchlab.lab.activities import Game, mishaps
from searchlab.text import printable

# A search that does not prune needs some seconds for the first move of a small game.
MOVE_SECONDS = 12
_TITLES = {"connect-four": "Connect Four"}


class DuelGame(Game):
    """`offers` and `boards` are as 'module:NAME'. The duel is `offers[index]`."""

    script = "duel"

    def __init__(self, kit: Kit, offers: str, index: int, boards: str) -> None:
        super().__init__(kit)
        name, function, _ = find(offers)[index]
        self._renamed = renamed_in(kit)
        function = self._renamed.get(function, function)
        self.title, self.functions = _TITLES.get(name, name[:1].upper() + name[1:]), [function]
        self._duel = {"offers": offers, "index": index, "boards": boards, "name": name}

    def answer(self, student: Runner, request: Any) -> dict[str, Any]:
        asked = {"module": self.kit.assignment, "task": request["task"], "moves": request["moves"]}
        run = student.run(
            Call(
                self.functions[0],
                self._duel | asked | {"renamed": self._renamed},
                f"{referee.__name__}:drive",
                time_factor=max(1, MOVE_SECONDS / self.kit.limits.call_seconds),
                seed=random.getrandbits(32),
            )
        )
        return reply_of(run)


def reply_of(run: Run) -> dict[str, Any]:
    """What a driver returned as a dict, with the run's `fault` and what it `printed`."""
    reply = mishaps("", run) | (run.value or {})
    # A game calls several of the student's functions, and the fault's line says which failed.
    fault = re.sub(r"^(Too slow: )?``", r"\1A function of yours", reply["fault"])
    return reply | {"fault": printable(fault)}
