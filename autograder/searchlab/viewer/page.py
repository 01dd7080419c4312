"""Writes the page. Its data goes in as JSON, and its scripts put that on screen only as text."""

from __future__ import annotations

import html
import inspect
import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol

from searchlab.checking.feedback import Mistake, explain_fault
from searchlab.files import write_atomically
from searchlab.harness.drivers import find
from searchlab.harness.own_files import read_text
from searchlab.text import printable
from searchlab.viewer.scene import Changes, scene_for
from searchlab.viewer.timeline import Timeline

FORMAT = 1
MAX_SOURCE_LINES = 3000

ASSETS = Path(__file__).parent / "assets"


class ShownRepair(Protocol):
    """An edit of one of the student's files, after which the function passes."""

    @property
    def filename(self) -> str: ...

    @property
    def lines(self) -> list[int]:
        """Those that it changes, in the file as it was handed in."""

    def diff(self) -> str: ...


def render(
    title: str,
    subtitle: str,
    runs: Mapping[str, Timeline],
    folder: Path,
    mistake: Mistake | None = None,
    styles: Sequence[Path] = (),
    repair: ShownRepair | None = None,
) -> str:
    """The first of `runs` is the student's, and `folder` holds their files. `styles` come last."""
    own = next(iter(runs.values()))
    described = [_describe(name, timeline) for name, timeline in runs.items()]
    data = {
        "format": FORMAT,
        "title": title,
        "subtitle": subtitle,
        "verdict": _verdict(own, mistake),
        "printed": printable(own.run.printed),
        "sources": sources_of(own, folder, [repair.filename] if repair else []),
        "repair": repair
        and {"file": repair.filename, "lines": repair.lines, "diff": printable(repair.diff())},
        "runs": described,
    }
    files = [
        *(
            ASSETS / name
            for name in ("theme.css", "viewer.css", "scenes.css", "dom.js", "board.js")
        ),
        *dict.fromkeys(path for run in runs.values() for path in files_of(find(run.check.scene))),
        *(ASSETS / name for name in ("panels.js", "player.js", "page.html")),
        *styles,
    ]

    def joined(suffix: str, between: str = "") -> str:
        return between.join(path.read_text("utf-8") for path in files if path.suffix == suffix)

    parts = {
        "title": html.escape(title),
        "style": joined(".css"),
        "script": joined(".js", ";\n"),
        # With no "<" in it, nothing can close the element that holds it.
        "data": json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    }
    return re.sub(r"\{\{(\w+)\}\}", lambda found: parts[found[1]], joined(".html"))


def write_page(
    path: Path,
    title: str,
    subtitle: str,
    runs: Mapping[str, Timeline],
    folder: Path,
    mistake: Mistake | None,
    repair: ShownRepair | None = None,
) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, render(title, subtitle, runs, folder, mistake, repair=repair))


def files_of(scene: type) -> list[Path]:
    return [
        Path(inspect.getfile(kind)).parent / name
        for kind in reversed(scene.__mro__)
        for name in vars(kind).get("files", ())
    ]


def _verdict(timeline: Timeline, mistake: Mistake | None) -> dict[str, Any]:
    finding, fault = timeline.finding, timeline.run.fault
    if finding is None:
        return {"passed": True, "problem": f"`{timeline.check.function}` passes this case."}
    words = {
        "problem": explain_fault(timeline.check.function, fault) if fault else finding.problem,
        "expected": finding.expected,
        "got": finding.got,
        "why": timeline.why,
        "mistake": mistake.title if mistake else "",
        "next_step": mistake.next_step if mistake else "",
    }
    return {"passed": False} | {name: printable(text) for name, text in words.items()}


def _describe(name: str, timeline: Timeline) -> dict[str, Any]:
    scene, trace = scene_for(timeline), timeline.trace
    texts: dict[str, int] = {"": 0}

    def text(words: str) -> int:
        return texts.setdefault(words, len(texts))

    drawing, opening = scene.drawing(), scene.opening()
    shown: Changes = {}
    moments = [["start", 0, text("before the first step"), 0, -1, [], _news(shown, opening)]]
    for moment in timeline.moments:
        event = moment.event if timeline.shows_code else None
        call, variables = (event.call, event.variables) if event else (-1, [])
        moments.append(
            [moment.kind, moment.number or 0, text(moment.text), text(moment.where), call]
            + [list(map(text, variables)), _news(shown, scene.follow(moment))]
        )
    listed = trace.calls if timeline.shows_code else []
    calls = [[text(call.signature), call.caller, text(call.called_at)] for call in listed]
    return {
        "name": name,
        "script": scene.script,
        "drawing": drawing,
        "moments": moments,
        "calls": calls,
        "texts": list(map(printable, texts)),
        "wrong": None if timeline.wrong is None else timeline.wrong + 1,
        "marked": timeline.marked,
        "lines_run": [] if trace.cut_short or not timeline.shows_code else sorted(trace.lines_run),
        "cut_short": trace.cut_short,
    }


def _news(shown: Changes, changes: Changes) -> Changes:
    """The changes that change something, which keeps the page of a long run small."""
    news = {}
    for name, fields in changes.items():
        state = shown.setdefault(name, {})
        if fresh := {key: value for key, value in fields.items() if state.get(key) != value}:
            state.update(fresh)
            news[name] = fresh
    return news


def sources_of(timeline: Timeline, folder: Path, also: Sequence[str] = ()) -> dict[str, list[str]]:
    """The lines of each file that the run names. A name from the worker may not leave `folder`."""
    sources = {}
    named = sorted({moment.where.rpartition(":")[0] for moment in timeline.moments})
    for name in [*also, timeline.marked.rpartition(":")[0], *named[:20]]:
        try:
            path = (folder / name).resolve()
            if path.is_relative_to(folder.resolve()) and path.suffix == ".py":
                lines = printable(read_text(path)).expandtabs(4).split("\n")
                sources[name] = lines[:MAX_SOURCE_LINES]
        except (OSError, ValueError):
            continue
    return sources
