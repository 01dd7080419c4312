"""Tells a Sudoku search by what happens to its board, whatever helpers it calls on the way."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from searchlab.problems.sudoku import DIGITS
from searchlab.text import count
from searchlab.topics.sudoku.boards import BoardCheck, tell_square
from searchlab.topics.sudoku.solve_check import SolveCheck, clash_in, flaw_in
from searchlab.viewer.story import Decision, Story
from searchlab.viewer.timeline import Moment
from searchlab.viewer.tracer import CALL, RAISE, RETURN

CHANGE, DEAD_END = "change", "dead end"


def digits_of(board: str) -> list[str]:
    """Each square's digit, or '' if it is open."""
    return [cell if cell in DIGITS else "" for cell in board.split()[1:]]


class SudokuStory(Story):
    @cached_property
    def _recursive(self) -> set[str]:
        calls = self.timeline.trace.calls
        return {
            self._name(index)
            for index, call in enumerate(calls)
            if call.caller >= 0 and self._name(call.caller) == self._name(index)
        }

    def _name(self, call: int) -> str:
        return self.timeline.trace.calls[call].signature.partition("(")[0]

    def retell(self, moments: list[Moment]) -> list[Moment]:
        if self.timeline.run.steps or not isinstance(self.timeline.check, SolveCheck):
            return moments
        told: list[Moment] = []
        digits = [clue if clue in DIGITS else "" for clue in self.timeline.case["puzzle"]]
        entered: dict[int, list[str]] = {}
        for moment in _with_clues(moments, digits):
            event = moment.event
            assert event
            now = digits_of(event.board)
            if len(now) == len(digits) and now != digits:
                told.append(moment._replace(kind=CHANGE, text=_tell_change(digits, now)))
                digits = now
            if moment.kind == CALL:
                entered[event.call] = digits
            gives_up = moment.kind == RETURN and event.detail in ("None", "False")
            if gives_up and self._name(event.call) in self._recursive:
                before = entered.get(event.call, digits)
                left = sum(bool(new and not old) for old, new in zip(before, digits))
                kept = f", with {count(left, 'digit')} not taken back"
                text = "dead end: go back" + kept * (left > 0 and self.timeline.shows_code)
                told.append(moment._replace(kind=DEAD_END, text=text))
            elif moment.kind == RAISE:
                told.append(moment)
        if not any(moment.kind == CHANGE for moment in told):
            return moments  # The board is kept in some form that cannot be drawn.
        return [moment._replace(number=number) for number, moment in enumerate(told, 1)]

    def decision(self) -> Decision | None:
        """Of two digits that clash in the answer, the putting in of the later."""
        timeline = self.timeline
        if not isinstance(timeline.check, SolveCheck) or timeline.run.fault:
            return None
        flaw = flaw_in(timeline.case["puzzle"], timeline.run.value)
        if not flaw or flaw.kind != "clash" or clash_in(timeline.case["puzzle"]):
            return None
        digit, found = timeline.run.value[flaw.squares[0]], None
        before = [timeline.case["puzzle"][square] == digit for square in flaw.squares]
        for moment in self.retell(timeline.as_traced):
            digits = digits_of(moment.event.board) if moment.event and moment.number else []
            now = [digits[square] == digit for square in flaw.squares] if digits else before
            if all(now) and sum(before) == 1:
                new, old = flaw.squares[:: -1 if before[0] else 1]
                words = (
                    f"putting {digit} at {tell_square(new)}. There is one at {tell_square(old)}."
                )
                found = Decision(words, number=moment.number)
            before = now
        return found

    def answer(self) -> str:
        check, run = self.timeline.check, self.timeline.run
        assert isinstance(check, BoardCheck)
        if run.value is None:
            return "None"
        if isinstance(check, SolveCheck) and not isinstance(run.value, dict):
            return super().answer()
        return "as drawn"


def _with_clues(moments: list[Moment], clues: list[str]) -> Iterator[Moment]:
    """A search may begin with an empty board. Until it has copied a clue in, that is drawn too."""
    given, awaited = {square for square, clue in enumerate(clues) if clue}, set[int]()
    for moment in moments:
        if moment.event is None:
            continue
        cells = moment.event.board.split()[1:]
        if len(cells) == len(clues):
            absent = {square for square in given if cells[square] not in DIGITS}
            awaited = given if absent == given else awaited & absent
            cells = [clues[s] if s in awaited else cell for s, cell in enumerate(cells)]
            yield moment._replace(event=moment.event._replace(board="sudoku\n" + " ".join(cells)))
        else:
            yield moment


def _tell_change(old: list[str], new: list[str]) -> str:
    put = [square for square, digit in enumerate(new) if digit and digit != old[square]]
    taken = [square for square, digit in enumerate(new) if old[square] and not digit]
    parts = []
    if len(taken) == 1:
        parts.append(f"take back the {old[taken[0]]} at {tell_square(taken[0])}")
    elif taken:
        parts.append(f"take back {len(taken)} digits")
    if len(put) == 1:
        parts.append(f"put {new[put[0]]} at {tell_square(put[0])}")
    elif put:
        parts.append(f"fill in {len(put)} squares")
    return ", and ".join(parts)
