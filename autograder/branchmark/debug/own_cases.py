"""Turns a TA's own tree, graph or board into a case for one of the assignment's judges."""

from __future__ import annotations

from collections.abc import Iterator

from branchmark.debug.replaying import Subject
from branchmark.errors import UsageError, suggest
from branchmark.judging.base import Cases, Corpus, Judge
from branchmark.suite.dry_run import Plan
from searchlab.checking.base import ASPECTS, Case
from searchlab.text import listing


def _models(plans: list[Plan], form: str) -> Iterator[tuple[Judge, Cases, Case]]:
    """The tests' own cases, for the judges that read this form."""
    for judge, cases in (check for plan in plans for check in plan.checks):
        if judge.form == form:
            listed = [next(cases.cases("model"))] if isinstance(cases, Corpus) else cases
            yield from ((judge, cases, model) for model in listed)


def own_subject(plans: list[Plan], function: str | None, form: str, text: str) -> Subject:
    models = list(_models(plans, form))
    functions = list(dict.fromkeys(judge.function for judge, _, _ in models))
    if not functions:
        raise UsageError(
            f"--{form} suits no function of {'that test' if len(plans) == 1 else 'this assignment'}"
        )
    if function is None and len(functions) > 1:
        raise UsageError(f"--{form} needs --function, with {listing(functions, 'or')}")
    if function is not None and function not in functions:
        raise UsageError(f"--{form} cannot be run on {function!r}; {suggest(function, functions)}")
    complaints: dict[str, None] = {}
    for judge, cases, model in models:
        if judge.function == (function or functions[0]):
            try:
                case = judge.read_case(text, model)
            except ValueError as error:
                complaints[str(error).partition("\n")[0]] = None
                continue
            return Subject(f"{judge.function} on your {form}", judge, case, ASPECTS, [cases])
    raise UsageError(f"--{form}: {'; '.join(complaints)}")
