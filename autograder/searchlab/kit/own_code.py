"""What every game shares: the student's file, and a prompt that forgives mistyping."""

from __future__ import annotations

import traceback
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from searchlab.harness import loading
from searchlab.harness.own_files import OwnFiles
from searchlab.text import listing, printable

Answer = TypeVar("Answer")

QUIT = ("q", "quit", "exit")


class Quit(Exception):
    """The player has left."""


class CodeFailed(Exception):
    """The student's code cannot go on. The message says why."""


class OwnCode:
    """The student's file, run in this process, so that `print` and `breakpoint` work as usual."""

    # What a homework calls the functions that games ask for.
    renamed: Mapping[str, str] = {}

    def __init__(self, path: Path, skipped: Collection[int] = ()) -> None:
        """`skipped` are the lines of statements that are known to fail."""
        self.path = path
        loading.find_helpers_in(path.parent)
        try:
            statements = loading.compile_statements(path)
        except SyntaxError as error:
            raise CodeFailed(f"{path.name}, line {error.lineno}: {error.msg}") from error
        except ValueError as error:
            raise CodeFailed(str(error)) from error
        module = loading.new_module(path)
        for line, problem in loading.execute(module, statements, skipped, lambda _: None):
            print(printable(f"{path.name}, line {line}, failed and was skipped: {problem!r}"))
        self._names = vars(module)

    def find(self, *names: str) -> Any:
        """The first of these that is written."""
        names = tuple(self.renamed.get(name, name) for name in names)
        for name in names:
            if callable(self._names.get(name)) and not _is_stub(self._names[name]):
                return self._names[name]
        raise CodeFailed(f"Write {listing([f'`{name}`' for name in names], 'or')} first.")

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Turns an exception that passed through the student's code into a message."""
        try:
            yield
        except (Quit, CodeFailed):
            raise
        except Exception as error:
            names = OwnFiles(self.path.parent)
            own = [at for at in traceback.extract_tb(error.__traceback__) if names[at.filename]]
            own = [at for at in own if names[at.filename] != "check.py"]
            message = f"Your code failed. {type(error).__name__}: {error}"
            if own:
                message += f"\nAt {names[own[-1].filename]}, line {own[-1].lineno}:  {own[-1].line}"
            raise CodeFailed(message) from error


def _is_stub(function: Any) -> bool:
    body = vars(function).get("__init__") if isinstance(function, type) else function
    code = getattr(body, "__code__", None)
    return code is not None and code.co_names == ("NotImplementedError",)


def prompt(question: str, read: Callable[[str], Answer]) -> Answer:
    """Asks until `read` raises no ValueError. What is typed is never evaluated."""
    while True:
        try:
            typed = input(f"{question}: ").strip()
        except EOFError:
            print()
            raise Quit from None
        except UnicodeDecodeError:
            typed = "?"
        if typed.lower() in QUIT:
            raise Quit
        try:
            return read(typed)
        except ValueError as error:
            print(printable(f"  {error}. Try again, or type q to quit."))
