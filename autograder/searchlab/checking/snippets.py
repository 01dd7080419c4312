"""The few lines of Python, under a failure, that rebuild its case and call the student's function.

A check may write them itself, in a method `snippet(failure, key)`. In a package, the `SNIPPETS` of
a module `snippets` beside the check may do so. Any other check gets lines that run its case.
"""

from __future__ import annotations

import dataclasses
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, TypeAlias

from searchlab.checking.base import Case, Check, Finding
from searchlab.checking.examples import ExampleCheck, same
from searchlab.checking.game_rules import GameModelCheck
from searchlab.checking.second_calls import BEFORE, SecondCallCheck
from searchlab.checking.spelling import Code, call, folded, literal
from searchlab.checking.tally import Failure
from searchlab.harness.own_files import GIVEN
from searchlab.harness.runs import BEFORE_ANY_CASE, Call, Oracle, Run
from searchlab.text import printable

HEADING = "To run this case yourself, save these lines beside your file as try_it.py, and run that:"
# Gradescope shortens a test's output at 20,000 characters.
MOST_CHARACTERS = 12_000


class Snippet(NamedTuple):
    """`lines` may use the check's function, and the student's `helpers`, without importing them."""

    lines: list[str]
    imports: tuple[str, ...] = ()
    helpers: tuple[str, ...] = ()
    # False where the student's own helpers take the place of the correct ones that the test has.
    is_exact: bool = True

    def source(self, module: str, function: str) -> str:
        own = f"from {module} import {', '.join(sorted({function, *self.helpers}))}"
        return "\n".join([own, *sorted(self.imports), "", *map(folded, self.lines)])


# Is given the check, the failure and the case's key. None leaves it to the general lines.
Writer: TypeAlias = Callable[[Any, Failure, Any], Snippet | None]


def with_snippet(text: str, module: str, check: Check, failure: Failure, key: Any) -> str:
    """The text of a failure, and then its lines. `module` is the student's."""
    snippet = snippet_for(check, failure, key)
    source = snippet.source(module, check.function) if snippet else ""
    if not source or len(source) > MOST_CHARACTERS:
        return text
    return f"{text}\n\n{HEADING}\n\n{printable(source)}"


def split(output: str) -> tuple[str, str]:
    """The text and the Python that `with_snippet` joined."""
    text, heading, source = output.rpartition(f"\n\n{HEADING}\n\n")
    return (text, source) if heading else (output, "")


def snippet_for(check: Check, failure: Failure, key: Any) -> Snippet | None:
    if failure.run.fault and failure.run.fault.cause in BEFORE_ANY_CASE:
        return None
    for write in _writers(type(check)):
        with suppress(Exception):  # A slip in these lines must not stop the grading.
            if snippet := write(check, failure, key):
                return (
                    snippet if write is general else _after_earlier(write, check, failure, snippet)
                )
    return None


def _after_earlier(write: Writer, check: Check, failure: Failure, last: Snippet) -> Snippet:
    """Puts first the calls that the case makes before the one that is judged."""
    if not isinstance(check, SecondCallCheck) or BEFORE not in failure.case:
        return last
    earlier = [write(check, Failure(one, Run(), Finding("")), None) for one in failure.case[BEFORE]]
    lines, imports = list[str](), set(last.imports)
    for snippet in filter(None, earlier):
        lines += [line for line in snippet.lines if not line.startswith("#")]
        imports.update(snippet.imports)
    lines += ["", "# The call that is judged:", *last.lines]
    return last._replace(lines=lines, imports=tuple(imports))


def _writers(kind: type) -> Iterator[Writer]:
    for base in kind.__mro__:
        if write := vars(base).get("snippet") or _listed_beside(base).get(base):
            yield write
            break
        if {"run", "run_once"} & vars(base).keys():  # A parent's lines would make another call.
            break
    yield general


def _listed_beside(kind: type) -> dict[type, Writer]:
    package = kind.__module__.rpartition(".")[0]
    if not package or not find_spec(f"{package}.snippets"):
        return {}
    return getattr(import_module(f"{package}.snippets"), "SNIPPETS", {})


def general(check: Check, failure: Failure, key: Any) -> Snippet | None:
    """Runs the check, if students have it, or else its driver, if that asks no question."""
    kind, function = type(check), Code(check.function)
    made, oracle = first_call(check, failure.case)
    if made.driver == Call._field_defaults["driver"] and BEFORE not in failure.case:
        return Snippet([f"print({call(function, *made.payload)})"])
    if _is_public(kind):
        fields = {field.name: getattr(check, field.name) for field in dataclasses.fields(check)}
        ran = call("run_case", call(kind.__name__, **fields), function, failure.case)
        imports = ("from searchlab.checking.in_process import run_case",)
        return Snippet(
            [f"print({ran})"], (*imports, f"from {kind.__module__} import {kind.__name__}")
        )
    module, _, driver = made.driver.partition(":")
    driven = call(driver, function, made.payload, None)
    return None if oracle else Snippet([f"print({driven})"], (f"from {module} import {driver}",))


class _Called(BaseException):
    pass


class _Listener:
    def run(self, call: Call, oracle: Oracle | None = None) -> NoReturn:
        raise _Called(call, oracle)


def first_call(check: Check, case: Case) -> tuple[Call, Oracle | None]:
    try:
        check.run(_Listener(), case)
    except _Called as called:
        return called.args[0], called.args[1]
    raise LookupError("the check makes no call")


def _is_public(kind: type) -> bool:
    """Whether it comes from the library, from a course's public folder, or from that in a kit."""
    top = sys.modules[kind.__module__.partition(".")[0]]
    folder = Path(top.__file__ or "").parents[hasattr(top, "__path__")]
    return top.__name__ == "searchlab" or folder.name == "public" or (folder / GIVEN).is_file()


def example(check: Check, failure: Failure, key: Any) -> Snippet:
    return Snippet([f"print({call(check.function, *failure.case['arguments'])})"])


def game_rules(check: Check, failure: Failure, key: Any) -> Snippet | None:
    """Plays to the first fact that is wrong. After a fault, nothing says where that is."""
    found = failure.run.value if isinstance(failure.run.value, list) else []
    facts = (fact for fact, got in zip(key.facts(), found) if not same(got[2], fact[2]))
    moves, question, _ = next(facts, (None, "", None))
    if moves is None:
        return None
    lines = [f"game = {call(check.function, *failure.case['arguments'])}"]
    if "beside" in failure.case:
        lines += [f"other = {call(check.function, *failure.case['beside'])}", "other.start()"]
    lines.append("state = game.start()")
    if moves:
        lines += [f"for move in {literal(moves)}:", "    state = game.succ(state, move)"]
    if question.startswith("state"):
        lines += ["print('Before:', state)", "for move in game.actions(state):"]
        return Snippet([*lines, "    game.succ(state, move)", "print('After:', state)"])
    return Snippet([*lines, f"print(game.{question})"])


SNIPPETS: dict[type, Writer] = {ExampleCheck: example, GameModelCheck: game_rules}
