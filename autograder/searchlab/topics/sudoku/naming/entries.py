"""Names the first statement that an entry gets wrong, by what it did to which entry."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from searchlab.checking.naming import Evidence
from searchlab.harness.runs import Cause, Run

_FACT = re.compile(r"(\w+)\.(values|is_fixed)\(\) \w+ (.*)")
_EVERY_DIGIT = frozenset(range(1, 10))


class _Entry(NamedTuple):
    values: frozenset[int]
    is_fixed: bool


def _entries(facts: Any) -> dict[str, _Entry]:
    matches = [_FACT.fullmatch(str(fact)) for fact in facts] if type(facts) is list else []
    said = {(match[1], match[2]): match[3] for match in matches if match}
    return {
        name: _Entry(
            frozenset(map(int, re.findall(r"-?\d{1,9}", text))),
            said.get((name, "is_fixed")) == "True",
        )
        for (name, asked), text in said.items()
        if asked == "values"
    }


def _last_facts(run: Run) -> list[Any]:
    last = run.value[-1] if type(run.value) is list and run.value else []
    return last if type(last) is list else []


def _is_refused(run: Run) -> bool:
    return "ValueError is raised" in _last_facts(run)


def _run(evidence: Evidence, *statements: list[Any]) -> Run:
    return evidence.run_on({"statements": list(statements)})


def name_entry(evidence: Evidence) -> str | None:
    statements, right = evidence.case["statements"], evidence.key.facts()
    if evidence.run.fault and evidence.run.fault.cause is not Cause.EXCEPTION:
        return None
    for count in range(1, len(statements) + 1):
        run = _run(evidence, *statements[:count])
        if run.fault or _last_facts(run) != right[count - 1]:
            before = _entries(right[count - 2]) if count > 1 else {}
            return _name(evidence, statements[:count], run, before, _entries(right[count - 1]))
    return None


def _name(
    evidence: Evidence,
    statements: list[list[Any]],
    run: Run,
    before: dict[str, _Entry],
    right: dict[str, _Entry],
) -> str | None:
    name, method, argument = statements[-1]
    if run.fault:
        is_raised = run.fault.cause is Cause.EXCEPTION and method in ("fix", "eliminate")
        return _name_error(evidence, method, argument, before[name]) if is_raised else None
    after = _entries(_last_facts(run))
    if after.keys() != right.keys():
        return None
    if others := [other for other in right if other != name and after[other] != right[other]]:
        is_copy = _origin(statements, others[0]) == _origin(statements, name)
        return "copy_shares_values" if is_copy and not _all_share(evidence) else _SHARED
    got, due = after[name], right[name]
    if method != "fix" and got.is_fixed and not due.is_fixed and got.values == due.values:
        return "one_value_counts_as_fixed" if len(got.values) == 1 else "fixed_too_soon"
    if method == "new":
        return _name_new(evidence, statements[-1], got, due)
    if method == "copy":
        if got.values != due.values:
            return "copy_forgets_values"
        return "copy_forgets_fixed" if got != due else None
    if method == "fix":
        return _name_fix(evidence, argument, before[name], got, _is_refused(run))
    return _name_elimination(evidence, argument, before[name], got)


_SHARED = "entries_share_values"


def _origin(statements: list[list[Any]], name: str) -> str:
    """The entry that was made anew, of which this one is a copy at some remove."""
    source = next((of for own, method, of in statements if (own, method) == (name, "copy")), None)
    return _origin(statements, source) if source else name


def _all_share(evidence: Evidence) -> bool:
    first = _entries(_last_facts(_run(evidence, ["a", "new", [1, 2]], ["b", "new", [3, 4]])))
    return "a" in first and 3 in first["a"].values


def _name_new(evidence: Evidence, statement: list[Any], got: _Entry, due: _Entry) -> str | None:
    name, _, values = statement
    if got.values == due.values:
        return None
    if _entries(_last_facts(_run(evidence, statement))).get(name) == due:
        return _SHARED
    if values is None:
        return "wrong_default_values"
    listed = _entries(_last_facts(_run(evidence, ["a", "new", [4, 7]]))).get("a")
    if not values and got.values == _EVERY_DIGIT and listed and listed.values == {4, 7}:
        return "no_values_taken_for_all"
    return "given_values_not_kept"


def _name_fix(
    evidence: Evidence, digit: int, before: _Entry, got: _Entry, is_refused: bool
) -> str | None:
    if digit in before.values:
        if is_refused:
            return "fix_refuses_a_value"
        if not got.is_fixed:
            return "fix_leaves_open"
        return "fix_keeps_other_values" if got.values > {digit} else None
    if is_refused:
        return "refused_fix_changes_entry"
    if got == before:
        return "fix_refuses_without_error"
    if not _is_refused(_run(evidence, ["a", "new", [4, 7]], ["a", "fix", 5])):
        return "fix_accepts_any_digit"
    if digit not in _EVERY_DIGIT:
        return "fix_accepts_non_digits"
    return "fixed_entry_fixed_again" if before.is_fixed else "fix_accepts_any_digit"


def _name_elimination(evidence: Evidence, digit: int, before: _Entry, got: _Entry) -> str | None:
    if before.is_fixed:
        is_lost = digit in before.values - got.values
        return "fixed_entry_loses_its_digit" if is_lost else "eliminate_disturbs_fixed"
    if before.values - got.values - {digit}:
        return "eliminate_strikes_another"
    if digit not in got.values:
        return None
    if digit not in before.values:
        return "eliminate_restores_the_digit"
    usual = _entries(_last_facts(_run(evidence, ["a", "new", [1, 4, 7]], ["a", "eliminate", 4])))
    is_last = len(got.values) == 1 and "a" in usual and usual["a"].values == {1, 7}
    return "eliminate_spares_last_value" if is_last else "eliminate_keeps_the_digit"


def _name_error(evidence: Evidence, method: str, digit: int, before: _Entry) -> str | None:
    """An error is put down to the entry's state only if the ordinary call raises none."""
    if _run(evidence, ["a", "new", [1, 4, 7]], ["a", method, 4]).fault:
        return None
    if method == "fix":
        return None if digit in before.values else "fix_refuses_without_error"
    is_needed = _run(evidence, ["a", "new", [4, 7]], ["a", method, 5]).fault
    if digit not in before.values and is_needed:
        return "eliminate_needs_the_digit"
    return "eliminate_disturbs_fixed" if before.is_fixed else None
