"""A driver runs beside the student's code: it builds the arguments and makes the call."""

from __future__ import annotations

import importlib
import sys
from collections.abc import Callable
from typing import Any, Protocol, TypeAlias


class Ask(Protocol):
    def __call__(self, kind: str, subject: Any, waits: bool = True, /) -> Any:
        """Puts a question to the case's oracle, which records it as a step.

        A driver that needs no answer need not wait: the step then travels with a later one.
        """


Driver: TypeAlias = Callable[[Any, Any, Ask], Any]


class OutOfNodes(BaseException):
    """Ends a search that has asked too much. `except Exception` does not catch it."""


def call_with_arguments(function: Any, arguments: Any, ask: Ask) -> Any:
    return function(*arguments)


def find(name: str) -> Any:
    """The object that 'module:attribute' names."""
    module, _, attribute = name.partition(":")
    return getattr(sys.modules.get(module) or importlib.import_module(module), attribute)
