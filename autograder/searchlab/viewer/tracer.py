"""A driver that runs another driver, and notes what the student's code does line by line."""

from __future__ import annotations

import inspect
import marshal
import random
import sys
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from types import FrameType
from typing import Any

from searchlab.harness.drivers import Ask, find
from searchlab.harness.own_files import OwnFiles, read_text
from searchlab.viewer.changes import Changes
from searchlab.viewer.values import board_of, brief, is_machinery

ASK, CALL, LINE, RETURN, RAISE = "ask", "call", "line", "return", "raise"
# A call of `successors` on a problem that lives beside the code, and so makes no step.
EXPANSION = "expansion"
# A line that changed a board in place.
BOARD = "board"

# A run of few lines is followed line by line. A longer one is followed call by call.
MAX_LINES = 400
MAX_EVENTS = 30_000
MAX_VARIABLES = 24
# What each line changed is noted for this many, where a story reads that.
MAX_CHANGES = 2500
# A scene's own kind of board is watched for changes during this many lines.
MAX_BOARD_TICKS = 40_000
MAX_SOURCE = 200_000
MAX_TEXT = 1_500_000


class Enough(BaseException):
    """Ends a run that is too long to follow."""


@dataclass
class _Active:
    """One of the student's calls that has not returned."""

    call: list[Any]
    looks_before: int
    tick: int
    # Its place in `Tracer.calls`, once an event needs it.
    index: int | None = None
    raising: str = ""
    # The line that it is on, as a text's number.
    line: int = 0
    # Its lists as they were before that line, and the board among them.
    lists: bytes = b""
    board: list[str] | None = None


def files_beside(module: str) -> OwnFiles:
    return OwnFiles(Path(sys.modules[module].__file__ or "").parent)


class Tracer:
    """A tick is one line of the student's code. An event has that of the line that made it."""

    def __init__(
        self,
        names: OwnFiles,
        ask: Ask,
        asks: bool,
        max_ticks: int,
        boards: str = "",
        lines: bool = False,
    ) -> None:
        self.names, self._ask, self.follows_asks, self.max_ticks = names, ask, asks, max_ticks
        self._board_of = partial(board_of, reader=find(boards) if boards else None)
        self.events: list[list[Any]] = []
        self.calls: list[list[Any]] = []
        self.texts: dict[str, int] = {"": 0}
        self.lines_run: set[tuple[str, int]] = set()
        self.ticks = self.asks = self.expansions = self.text_size = 0
        self.cut_short = False
        self._stack: dict[FrameType, _Active] = {}
        self._last_error: BaseException | None = None
        self._changes = Changes() if lines and asks else None
        self.changes: list[list[Any]] = []
        self.arguments: list[list[Any]] = []
        self._watches_boards = bool(boards) and not asks

    def text(self, text: str) -> int:
        if text not in self.texts:
            self.texts[text] = len(self.texts)
            self.text_size += len(text)
        return self.texts[text]

    def where(self, frame: FrameType) -> int:
        return self.text(f"{self.names[frame.f_code.co_filename]}:{frame.f_lineno}")

    @property
    def is_full(self) -> bool:
        return len(self.events) >= MAX_EVENTS

    def brief(self, value: Any) -> str:
        return brief(value) if self.text_size < 2 * MAX_TEXT else "…"

    @property
    def follows_calls(self) -> bool:
        """Where a search takes steps, they tell its story better than its calls do."""
        return not (self.follows_asks or self.expansions)

    def ask(self, kind: str, subject: Any, waits: bool = True) -> Any:
        if self._stack:
            self.note(ASK, next(reversed(self._stack)))
        self.asks += 1
        return self._ask(kind, subject)

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        if not self.names[code.co_filename]:
            if code.co_name == "successors" and self._stack and not self.follows_asks:
                self._note_expansion(frame.f_locals.get("state"))
            return None
        if not is_followed(code.co_name):
            return None
        arguments = [
            f"{name}={self._argument(name, frame.f_locals[name])}"
            for name in (() if self.is_full else code.co_varnames[: code.co_argcount])
            if name in frame.f_locals and not is_machinery(frame.f_locals[name])
        ]
        caller = next(reversed(self._stack), None)
        call = [f"{code.co_name}({', '.join(arguments)})", caller, caller and self.where(caller)]
        self._stack[frame] = _Active(call, self.asks + self.expansions, self.ticks + 1)
        if self.follows_calls:
            self.note(CALL, frame)
        self._note_arguments(frame)
        return self.on_event

    def _argument(self, name: str, value: Any) -> str:
        return f"<{type(value).__name__}>" if name == "self" else self.brief(value)

    def _note_arguments(self, frame: FrameType) -> None:
        code = frame.f_code
        if self._changes and not code.co_flags & inspect.CO_GENERATOR:
            held, _ = self._changes.since_last_line(frame)
            given = [name for name in code.co_varnames[: code.co_argcount] if name in held]
            self.arguments.append([self._index(frame), given, held, self.asks])

    def _note_changes(self, frame: FrameType, returned: str | None) -> None:
        """Called when a line has ended, and with it any calls that it made."""
        active = self._stack[frame]
        if self._changes and active.line:
            place = [active.line, self._index(frame), active.tick, self.asks, len(self.events)]
            self.changes.append([*place, *self._changes.since_last_line(frame), returned])
            if returned is not None:
                self._changes.forget(frame)
            if len(self.changes) >= MAX_CHANGES:
                self._changes = None

    def _note_board(self, frame: FrameType) -> None:
        active = self._stack[frame]
        lists = [item for item in frame.f_locals.values() if type(item) is list]
        try:
            # Far quicker than reading a board, which most lines leave alone.
            now = marshal.dumps(lists, 2)
        except ValueError:
            return
        if now != active.lists:
            before, active.lists = active.board, now
            active.board = next(filter(None, map(self._board_of, lists)), None)
            if before and active.board != before:
                self.note(BOARD, frame, where=active.line)

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        active = self._stack[frame]
        if self._changes and event != "exception":
            self._note_changes(
                frame, brief(argument) if event == "return" and not active.raising else None
            )
            active.line = self.where(frame)
        elif self._watches_boards and self.ticks < MAX_BOARD_TICKS:
            self._note_board(frame)
            active.line = self.where(frame)
        if event == "line":
            self.ticks += 1
            active.tick, active.raising = self.ticks, ""
            self.lines_run.add((frame.f_code.co_filename, frame.f_lineno))
            if self.ticks > self.max_ticks:
                self.cut_short = True
                self.note(LINE, frame, always=True)
                raise Enough
            if self.follows_calls and self.ticks <= MAX_LINES:
                self.note(LINE, frame)
        elif event == "exception" and not issubclass(argument[0], (StopIteration, GeneratorExit)):
            active.raising = argument[0].__name__
            if argument[1] is not self._last_error:
                self._last_error = argument[1]
                self.note(RAISE, frame, active.raising, always=len(self.events) < 2 * MAX_EVENTS)
        elif event == "return":
            outermost = len(self._stack) == 1
            matters = (
                outermost or self.follows_calls or self.asks + self.expansions > active.looks_before
            )
            if matters and not active.raising:
                self._note_return(frame, argument, outermost)
            del self._stack[frame]
        return self.on_event

    def _note_expansion(self, state: Any) -> None:
        if not self.expansions:
            self.events.clear()
        self.expansions += 1
        self.note(EXPANSION, next(reversed(self._stack)), brief(state), state)

    def _note_return(self, frame: FrameType, value: Any, outermost: bool) -> None:
        if not self.is_full:
            self.note(RETURN, frame, brief(value) if outermost else self.brief(value), value)
        elif outermost and len(self.events) <= MAX_EVENTS + 10:
            self.note(RETURN, frame, brief(value), value, always=True)

    def note(
        self,
        kind: str,
        frame: FrameType,
        detail: str = "",
        value: Any = None,
        always: bool = False,
        where: int = 0,
    ) -> None:
        if self.is_full and not always:
            self.cut_short = True
            return
        held = [item for item in list(frame.f_locals.items()) if not is_machinery(item[1])]
        held = held[: MAX_VARIABLES if always or self.text_size < MAX_TEXT else 0]
        variables = [self.text(f"{name} = {brief(item)}") for name, item in held]
        # A list is worked on in place, where an argument beside it stays as it was given.
        boards = sorted((item for _, item in held), key=lambda item: type(item) is not list)
        board = next(filter(None, map(self._board_of, [value, *boards])), ["", ""])
        self.events.append(
            [kind, self.asks, self._stack[frame].tick, self._index(frame)]
            + [where or self.where(frame)]
            + [self.text(detail), self.text("\n".join(board).strip()), variables]
        )

    def _index(self, frame: FrameType) -> int:
        """Lists this call, and the calls that led to it, if they are not listed yet."""
        unlisted, waiting = [], frame
        while waiting and self._stack[waiting].index is None:
            unlisted.append(self._stack[waiting])
            waiting = self._stack[waiting].call[1]
        for active in reversed(unlisted):
            signature, caller, where = active.call
            active.index = len(self.calls)
            parent = self._stack[caller].index if caller else -1
            self.calls.append([self.text(signature), parent, where or 0])
        return self._stack[frame].index or 0

    def report(self) -> dict[str, Any]:
        events = self.events
        if self.ticks > MAX_LINES:
            events = [e for e in events[:-1] if e[0] != LINE] + events[-1:]
        return {
            "events": events,
            "calls": self.calls,
            "texts": list(self.texts),
            "lines": [f"{self.names[file]}:{line}" for file, line in self.lines_run],
            "cut_short": self.cut_short,
            "changes": self.changes,
            "arguments": self.arguments,
            "sources": self._sources() if self.changes else {},
        }

    def _sources(self) -> dict[str, str]:
        sources = {}
        for file in {file for file, _ in self.lines_run}:
            with suppress(OSError, ValueError):
                sources[self.names[file]] = read_text(Path(file))[:MAX_SOURCE]
        return sources


def is_followed(function_name: str) -> bool:
    """Comprehensions, lambdas and the methods that `repr` and sorting call are only noise."""
    return function_name in ("__init__", "__call__") or not function_name.startswith(("<", "__"))


def drive(function: Any, payload: dict[str, Any], ask: Ask) -> dict[str, Any]:
    """The trace, with the `value` that the real driver gave if it gave one."""
    tracer = Tracer(
        files_beside(payload["module"]),
        ask,
        payload["asks"],
        payload["max_ticks"],
        payload["boards"],
        payload.get("lines", False),
    )
    driver, outcome = find(payload["driver"]), {}
    random.seed(payload["seed"])
    previous = sys.gettrace()
    sys.settrace(tracer.on_call)
    try:
        outcome["value"] = driver(function, payload["payload"], tracer.ask)
    except KeyboardInterrupt:
        raise
    except BaseException:
        pass  # The run that is not traced reports the fault.
    finally:
        sys.settrace(previous)
    return tracer.report() | outcome
