"""The search for a repair: single edits first, then a second on top of those that helped."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from branchmark.repair.candidates import candidates, changed_lines
from branchmark.repair.outcome import Outcome, Repair
from branchmark.repair.program import Edit, Program
from branchmark.repair.trials import Hurdle, Trials
from searchlab.text import count

MOST_LINES = 6
# Two usual slips are likelier than one rare one, so edits dearer than this wait for the pairs.
_USUAL, _COMMONEST = 3, 2
_MOST_LEADS, _YARDSTICK = 3, 40

# Takes how many edits have been tried, and how many there are so far.
Progress = Callable[[int, int], None]


class _OutOfTime(Exception):
    pass


@dataclass
class Search:
    trials: Trials
    program: Program
    # Takes the whole changed file.
    confirms: Callable[[str], bool]
    deadline: float
    progress: Progress
    tried: int = 0
    total: int = 0

    def run(self, suspects: list[int]) -> Outcome:
        try:
            found = self._search(list(self.trials.hurdles), suspects)
        except _OutOfTime:
            tried = f"{self.tried:,} of {self.total:,} edits tried"
            return Outcome(None, f"No repair was found in the time: {tried}.", self.tried, True)
        reason = "" if found else f"No repair was found among {count(self.tried, 'small edit')}."
        return Outcome(found, reason, self.tried)

    def _search(self, failing: list[Hurdle], suspects: list[int]) -> Repair | None:
        program = self.program
        usual = candidates(program, suspects, _USUAL)
        yardstick = failing + self.trials.listed_cases(_YARDSTICK)
        helpful: list[Edit] = []
        if found := self._try(program, usual, self._first_to_fail(failing, program), helpful):
            return found
        for lead in self._leads(program, helpful, yardstick):
            changed = Program(lead.applied(program.source), program.function)
            lines = changed_lines(program.source, changed.source)[0]
            seconds = candidates(changed, suspects + lines, _COMMONEST)
            if found := self._try(changed, seconds, None, [], f"{lead.label}; "):
                return found
        rare = [edit for edit in candidates(program, suspects) if edit.cost > _USUAL]
        return self._try(program, rare, None, [])

    def _first_to_fail(self, hurdles: Sequence[Hurdle], program: Program) -> Hurdle | None:
        return next((h for h in hurdles if h.stops(self.trials.student, program.used_part)), None)

    def _try(
        self,
        program: Program,
        edits: list[Edit],
        first: Hurdle | None,
        helpful: list[Edit],
        earlier: str = "",
    ) -> Repair | None:
        """Adds to `helpful` the edits that mend the case `first`, but not everything."""
        self.total += len(edits)
        for edit in edits:
            self._tick()
            self.tried += 1
            variant = edit.applied(program.used_part)
            if first and first.stops(self.trials.student, variant):
                continue
            helpful.append(edit)
            if not self.trials.clears_hurdles(variant):
                continue
            changed = edit.applied(program.source)
            is_small = changed_lines(self.program.source, changed)[1] <= MOST_LINES
            if is_small and self.trials.passes_checks(variant) and self.confirms(changed):
                filename = self.trials.student.path.name
                return Repair(filename, self.program.source, changed, earlier + edit.label)
        return None

    def _leads(self, program: Program, helpful: list[Edit], yardstick: list[Hurdle]) -> list[Edit]:
        """The edits that pass the most cases, and break none. One stands for all that act alike."""
        student = self.trials.student
        failed = [hurdle for hurdle in yardstick if hurdle.stops(student, program.used_part)]
        passed = [hurdle for hurdle in yardstick if hurdle not in failed]
        by_effect: dict[tuple[bool, ...], Edit] = {}
        for edit in helpful:
            self._tick()
            variant = edit.applied(program.used_part)
            if not any(hurdle.stops(student, variant) for hurdle in passed):
                effect = tuple(hurdle.stops(student, variant) for hurdle in failed)
                if not all(effect):
                    by_effect.setdefault(effect, edit)
        return [by_effect[effect] for effect in sorted(by_effect, key=sum)[:_MOST_LEADS]]

    def _tick(self) -> None:
        self.progress(self.tried, self.total)
        if time.monotonic() > self.deadline:
            raise _OutOfTime
