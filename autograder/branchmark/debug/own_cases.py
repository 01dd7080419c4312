"""Turns a TA's own tree, graph or board into a case for one of the assignment's judges."""

from __future__ import annotations

from collections.abc import Iterator

from branchmark.debug.notation import read_board, read_graph, read_tree
from branchmark.debug.replaying import Subject
from branchmark.errors import UsageError, suggest
from branchmark.judges.base import Cases, Corpus, Judge
from branchmark.suite.survey import Plan
from searchlab.checks.base import ASPECTS, Case
from searchlab.text import listing

# For each form: its reader, and the fields that show that a case is of that form.
_FORMS = {
    "tree": (read_tree, {"tree", "graph"}),
    "graph": (read_graph, {"edges"}),
    "board": (read_board, {"position", "puzzle", "rows"}),
}
# These say how the search is called. Any other field belongs to the test's own case alone.
_INHERITED = {"game", "seconds", "depth", "quiescence", "random_opponent", "arguments", "move"}


def _models(plans: list[Plan], form: str) -> Iterator[tuple[Judge, Cases, Case]]:
    """The first case of each set that has this form, and of each game within a list."""
    for plan in plans:
        for judge, cases in plan.checks:
            listed = [next(cases.cases("model"))] if isinstance(cases, Corpus) else cases
            for model in {case.get("game"): case for case in reversed(listed)}.values():
                if _FORMS[form][1] & model.keys():
                    yield judge, cases, model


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
    complaints: dict[str, str] = {}
    for judge, cases, model in models:
        if judge.function == (function or functions[0]):
            try:
                fields = _FORMS[form][0](text, model)
            except ValueError as error:
                game = f"for {model['game']}, " if "game" in model else ""
                complaints.setdefault(game, game + str(error).partition("\n")[0])
                continue
            case = {name: model[name] for name in _INHERITED & model.keys()} | fields
            return Subject(f"{judge.function} on your {form}", judge, case, ASPECTS, [cases])
    raise UsageError(f"--{form}: {'; '.join(complaints.values())}")
