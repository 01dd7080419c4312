"""Gradescope's export: a folder for each submission, and a YAML file written by Ruby."""

from __future__ import annotations

import base64
import json
import math
import re
from collections.abc import Iterator
from typing import Any

import yaml

from branchmark.batch.entries import Entry, Person
from branchmark.batch.listing import File, Folder
from branchmark.errors import UsageError
from branchmark.text_files import decode

METADATA = "submission_metadata.yml"
_NULLS = ("", "~", "null", "Null", "NULL")
# The bulk of the file, and of no use in grading.
_SKIPPED = ("results", "history")
_JSON = re.compile(r"true|false|-?(0|[1-9]\d*)(\.\d+([eE][-+]\d+)?)?")
_TIME = re.compile(r"(\d{4}-\d\d-\d\d)[ T](\d\d:\d\d:\d\d)(?:\.\d+)? ?(Z|UTC|[-+]\d\d:?\d\d)?")
# Ruby writes some characters as they are that YAML does not allow.
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def read_entries(folder: Folder, metadata: File) -> list[Entry]:
    entries = []
    records = read_metadata(metadata.read())
    for name, record in records.items():
        submitters = record.get("submitters") or []
        if not isinstance(submitters, list) or not all(isinstance(s, dict) for s in submitters):
            raise UsageError(f"{METADATA}: the submitters of {name} are not a list of people")
        people = [Person(*(_text(s, key) for key in ("name", "sid", "email"))) for s in submitters]
        entry = Entry(name, people or [Person()], folder.get(name), name)
        entry.submitted = _time(_text(record, "created_at"))
        entry.recorded_score = _number(_text(record, "score"))
        if not people:
            entry.notes.append(f"{METADATA} names no submitter.")
        entries.append(entry)
    return entries + [
        Entry(name, [Person()], content, notes=[f"{METADATA} does not list it."])
        for name, content in folder.items()
        if isinstance(content, dict) and name not in records
    ]


def read_metadata(data: bytes) -> dict[str, dict[str, Any]]:
    """Every value stays text, so that the ID 00123 is not octal and the name No is not False."""
    return _read(data, results_of=None)


def read_recorded_results(metadata: File, submission: str) -> Any:
    """What Gradescope kept of that submission's results.json, or None."""
    return _read(metadata.read(), submission).get(submission, {}).get("results")


def _read(data: bytes, results_of: str | None) -> dict[str, dict[str, Any]]:
    text = _FORBIDDEN.sub(" ", decode(data))
    # Blanked rather than removed, so that line numbers stay true.
    text = re.sub(r"(?m)^(\.\.\.|---)[ \t]*$", "", text)
    try:
        events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        records = _Builder(events, results_of).document()
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise UsageError(f"{METADATA}{line}: {error.problem}") from error
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        raise UsageError(f"{METADATA} cannot be read: {error}") from error
    if not isinstance(records, dict) or not all(isinstance(r, dict) for r in records.values()):
        raise UsageError(f"{METADATA} does not map each submission's folder to its details")
    return records


class _Builder:
    """Builds from the parser's events, so that a class's whole history is never in memory."""

    def __init__(self, events: Iterator[yaml.Event], results_of: str | None) -> None:
        self._events, self._results_of = events, results_of
        self._anchors: dict[str | None, Any] = {}

    def document(self) -> Any:
        nodes = (event for event in self._events if isinstance(event, yaml.NodeEvent))
        documents = [self._build(event, ()) for event in nodes]
        return documents[0] if len(documents) == 1 else None

    def _until_end(self) -> Iterator[yaml.Event]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _build(self, event: Any, keys: tuple[str, ...]) -> Any:
        """`keys` lead to it from the top."""
        if isinstance(event, yaml.AliasEvent):
            return self._anchors.get(event.anchor)
        value: Any
        in_results = "results" in keys[1:]
        if isinstance(event, yaml.ScalarEvent):
            value = _scalar(event)
            is_bare = not event.style and not event.tag
            if self._results_of and in_results and is_bare and _JSON.fullmatch(event.value):
                value = json.loads(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._build(item, (*keys, "")) for item in self._until_end()]
        else:
            value = {}
            for start in self._until_end():
                key = str(self._build(start, ()))
                key = key if in_results else key.removeprefix(":")
                item = self._build(next(self._events), (*keys, key))
                if not keys and value.get(key, item) != item:
                    raise ValueError(f"it lists {key} twice, with different details")
                is_wanted = (*keys, key) == (self._results_of, "results")
                if len(keys) != 1 or key not in _SKIPPED or is_wanted:
                    # A roster's column may be called `name` too; Ruby's own keys come first.
                    value.setdefault(key, item)
        if event.anchor:
            self._anchors[event.anchor] = value
        return value


def _scalar(event: yaml.ScalarEvent) -> str | None:
    if event.tag and event.tag.endswith("binary"):
        return decode(base64.b64decode(event.value))
    return None if not event.style and event.value in _NULLS else event.value


def _text(record: dict[str, Any], key: str) -> str:
    value = record.get(key)
    return value.strip() if isinstance(value, str) else ""


def _number(text: str) -> float | None:
    try:
        return float(text) if math.isfinite(float(text)) else None
    except ValueError:
        return None


def _time(text: str) -> str:
    """ISO 8601, to the second."""
    match = _TIME.fullmatch(text)
    return f"{match[1]}T{match[2]}{(match[3] or '').replace('UTC', 'Z')}" if match else text
