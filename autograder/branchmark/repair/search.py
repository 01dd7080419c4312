"""The search for a repair: single edits first, then a second on top of those that helped."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from branchmark.repair.candidates import candidates, changed_lines, shape_of
from branchmark.repair.outcome import Outcome, Repair
from branchmark.repair.program import MOST_LINES, Edit, Program
from branchmark.repair.trials import Hurdle, Trials
from searchlab.text import count

# Two usual slips are likelier than one rare one, so pairs are tried after each round of edits.
_FIRST_ROUND, _SECOND_ROUND = 3000, 8000
_USUAL, _AFTER_A_LEAD = 3, 600
# Seconds for one case.
_SLOW = 0.004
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
        yardstick = failing + self.trials.listed_cases(_YARDSTICK)
        gates = self._gates(failing, yardstick)
        followed: set[tuple[bool, ...]] = set()
        for singles in self._rounds(suspects):
            helpful: list[Edit] = []
            if found := self._try(self.program, singles, gates, helpful):
                return found
            for lead in self._leads(helpful, yardstick, followed):
                if found := self._follow(lead, suspects):
                    return found
        return None

    def _rounds(self, suspects: list[int]) -> Iterator[list[Edit]]:
        """The rarer edits take seconds to make, so they are made only if they are needed."""
        usual = candidates(self.program, suspects, thorough=False)[:_FIRST_ROUND]
        self.total += len(usual)
        yield usual
        tried = {edit.splices for edit in usual}
        rest = [edit for edit in candidates(self.program, suspects) if edit.splices not in tried]
        self.total += len(rest)
        yield rest[:_SECOND_ROUND]
        yield rest[_SECOND_ROUND:]

    def _gates(self, failing: Sequence[Hurdle], others: Sequence[Hurdle]) -> list[Hurdle]:
        """The failed case, and if that is slow, first a quick one that most edits would break."""
        student, source = self.trials.student, self.program.used_part
        first = next((hurdle for hurdle in failing if hurdle.stops(student, source)), None)
        if first is None or first.seconds < _SLOW:
            return [first] if first else []
        passed = [
            hurdle for hurdle in others[: _YARDSTICK // 2] if not hurdle.stops(student, source)
        ]
        quick = [hurdle for hurdle in passed if hurdle.seconds < min(_SLOW, first.seconds / 4)]
        return [*sorted(quick, key=lambda hurdle: hurdle.seconds)[-1:], first]

    def _follow(self, lead: Edit, suspects: list[int]) -> Repair | None:
        """Tries a second edit: one of the commonest, or another of the same shape."""
        source = self.program.source
        changed = Program(lead.applied(source), self.program.function)
        lines = suspects + changed_lines(source, changed.source)[0]
        edits, shape = candidates(changed, lines, thorough=lead.cost > _USUAL), shape_of(lead)
        alike = [edit for edit in edits if edit.cost <= lead.cost and shape_of(edit) == shape]
        seconds = [*dict.fromkeys([*edits[:_AFTER_A_LEAD], *alike[:_AFTER_A_LEAD]])]
        self.total += len(seconds)
        return self._try(changed, seconds, [], [], lead.label)

    def _try(
        self,
        program: Program,
        edits: list[Edit],
        gates: Sequence[Hurdle],
        helpful: list[Edit],
        earlier: str = "",
    ) -> Repair | None:
        """Adds to `helpful` the edits that get past `gates`, but do not mend not everything."""
        for edit in edits:
            self._tick()
            self.tried += 1
            variant = edit.applied(program.used_part)
            if any(gate.stops(self.trials.student, variant) for gate in gates):
                continue
            helpful.append(edit)
            if not self.trials.clears_hurdles(variant):
                continue
            changed = edit.applied(program.source)
            is_small = changed_lines(self.program.source, changed)[1] <= MOST_LINES
            if is_small and self.trials.passes_checks(variant) and self.confirms(changed):
                filename = self.trials.student.path.name
                label = "; ".join(dict.fromkeys(filter(None, [earlier, edit.label])))
                return Repair(filename, self.program.source, changed, label)
        return None

    def _leads(
        self, helpful: list[Edit], yardstick: list[Hurdle], followed: set[tuple[bool, ...]]
    ) -> list[Edit]:
        """The edits that pass the most cases, and break none. One stands for all that act alike."""
        student, program = self.trials.student, self.program
        failed = [hurdle for hurdle in yardstick if hurdle.stops(student, program.used_part)]
        passed = [hurdle for hurdle in yardstick if hurdle not in failed]
        by_effect: dict[tuple[bool, ...], Edit] = {}
        for edit in helpful:
            self._tick()
            variant = edit.applied(program.used_part)
            if not any(hurdle.stops(student, variant) for hurdle in passed):
                effect = tuple(hurdle.stops(student, variant) for hurdle in failed)
                if not all(effect) and effect not in followed:
                    by_effect.setdefault(effect, edit)
        best = sorted(by_effect, key=sum)[:_MOST_LEADS]
        followed.update(best)
        return [by_effect[effect] for effect in best]

    def _tick(self) -> None:
        self.progress(self.tried, self.total)
        if time.monotonic() > self.deadline:
            raise _OutOfTime
