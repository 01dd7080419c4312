"""Checks `SudokuEntry`, by running a few statements and looking at every entry after each."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Protocol

from searchlab.checking.base import ANSWER, Check, Finding, Findings
from searchlab.checking.naming import Evidence
from searchlab.harness.drivers import Ask
from searchlab.harness.runs import Call, Cause, Run, Runner
from searchlab.text import show
from searchlab.topics.sudoku.cases import EntryCase
from searchlab.topics.sudoku.catalogue import CATALOGUE


class EntryKey(Protocol):
    def facts(self) -> list[list[str]]:
        """What `perform` finds with a correct class."""


def perform(entry_class: Any, case: EntryCase, ask: Ask | None = None) -> list[list[str]]:
    """For each statement, what is true once it has run."""
    entries: dict[str, Any] = {}
    # Entries with the same values are made from one list, which neither may keep for itself.
    lists: dict[str, list[int]] = {}
    found = []
    for name, method, argument in case["statements"]:
        facts = []
        if method == "new" and argument is None:
            entries[name] = entry_class()
        elif method == "new":
            entries[name] = entry_class(lists.setdefault(_list_name(argument), list(argument)))
        elif method == "copy":
            entries[name] = entries[argument].copy()
        elif method == "fix":
            facts.append(_try_to_fix(entries[name], argument))
        else:
            entries[name].eliminate(argument)
        for label, entry in entries.items():
            facts.append(f"{label}.values() holds {show(sorted(entry.values()))}")
            facts.append(f"{label}.is_fixed() is {bool(entry.is_fixed())}")
        found.append(facts)
    return found


def _try_to_fix(entry: Any, digit: int) -> str:
    try:
        entry.fix(digit)
    except ValueError:
        return "ValueError is raised"
    return "no ValueError is raised"


def _list_name(values: list[int]) -> str:
    return "digits_" + "".join(map(str, values))


class EntryCheck(Check):

    catalogue = CATALOGUE

    def run(self, student: Runner, case: EntryCase) -> Run:
        # Entries that wrongly share their values would carry them from one case to the next.
        return student.run(Call(self.function, case, f"{__name__}:perform", fresh=True))

    def compare(self, case: EntryCase, run: Run, key: EntryKey) -> Findings:
        wrong = _first_wrong(run.value, key.facts())
        if wrong is None:
            return {}
        problem = f"`{self.function}` is wrong after the last of these statements."
        return {ANSWER: Finding(problem, *wrong[1:])}

    def credit(self, case: EntryCase, run: Run, key: EntryKey, aspect: str) -> float:
        """The share of the calls that came out right before the first that did not."""
        wrong = _first_wrong(run.value, key.facts())
        are_calls = [method != "new" for _, method, _ in case["statements"]]
        return sum(are_calls[: wrong[0] if wrong else None]) / max(1, sum(are_calls))

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        from searchlab.topics.sudoku.naming.entries import name_entry

        return [name_entry(evidence)]

    def draw(self, case: EntryCase, run: Run, key: EntryKey) -> str:
        wrong = None if run.fault else _first_wrong(run.value, key.facts())
        statements = case["statements"][: wrong[0] + 1 if wrong else None]
        given = [values for _, method, values in statements if method == "new"]
        lines = {f"{_list_name(v)} = {v}": None for v in given if v and given.count(v) > 1}
        texts = list(lines)
        for name, method, argument in statements:
            if method == "new":
                shared = argument and given.count(argument) > 1
                values = _list_name(argument) if shared else "" if argument is None else argument
                texts.append(f"{name} = {self.function}({values})")
            elif method == "copy":
                texts.append(f"{name} = {argument}.copy()")
            else:
                texts.append(f"{name}.{method}({argument})")
        return "\n".join(f"  {text}" for text in texts)

    def signature(self, case: EntryCase, run: Run) -> str:
        """A list raises ValueError for the same slip that makes a set raise KeyError."""
        raised = run.fault and run.fault.cause is Cause.EXCEPTION
        return super().signature(case, run).replace("KeyError", "ValueError" if raised else "")


def _first_wrong(found: Any, expected: list[list[str]]) -> tuple[int, str, str] | None:
    for index, facts in enumerate(expected):
        for place, fact in enumerate(facts):
            try:
                got = found[index][place]
            except (LookupError, TypeError):
                got = "nothing"
            if got != fact:
                return index, fact, str(got)[:200]
    return None
