"""A homework may rename a function, while games and practice know it by its bundled name."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from searchlab.checking.drills import Drill, Round, Trial
from searchlab.harness.runs import Call, Oracle, Run, Runner
from searchlab.kit.frozen import PLACE, Kit


def renamed_in(kit: Kit) -> dict[str, str]:
    """The student's name for each bundled one that differs."""
    path = kit.folder / PLACE
    return dict(json.loads(path.read_bytes()).get("renamed", {})) if path.is_file() else {}


class _Renaming(NamedTuple):
    student: Runner
    names: Mapping[str, str]

    def run(self, call: Call, oracle: Oracle | None = None) -> Run:
        function = self.names.get(call.function, call.function)
        return self.student.run(call._replace(function=function), oracle)


def renamed_drill(drill: Drill, names: Mapping[str, str]) -> Drill:
    function, bundled = names.get(drill.function, drill.function), drill.make

    def make(this: Round) -> Trial:
        assert bundled
        trial = bundled(this._replace(student=_Renaming(this.student, names)))
        if trial.check.function == drill.function != function:
            return trial._replace(check=replace(trial.check, function=function))
        return trial

    needs = names.get(drill.needs, drill.needs)
    return replace(drill, function=function, needs=needs, make=make if bundled else None)
