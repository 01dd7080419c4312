"""Reads submission_metadata.json. Whatever is absent or odd is left out, and never an error."""

from __future__ import annotations

import contextlib
import json
import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timezone
from pathlib import Path
from typing import Any

from branchmark.errors import BranchmarkError
from branchmark.results import Results

_TIME = re.compile(
    r"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d)?(?:[.,]\d+)? ?(?:(Z|UTC)|([+-]\d\d):?(\d\d)?)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Attempt:
    """An earlier submission. Gradescope promises `results` only for the latest."""

    time: datetime
    score: float | None = None
    # Gradescope or this grader failed on it.
    was_lost: bool = False
    results: Results | None = None


@dataclass(frozen=True)
class Metadata:
    created_at: datetime | None = None
    # With extensions. For a group, the latest of its members' dates.
    due_date: datetime | None = None
    emails: tuple[str, ...] = ()
    # Oldest first.
    previous: tuple[Attempt, ...] = field(default=(), repr=False)

    def uncounted(self) -> set[datetime]:
        """When the attempts were made that were lost, or were over the limit."""
        noted = [time for each in self.previous if each.results for time in each.results.uncounted]
        lost = {attempt.time for attempt in self.previous if attempt.was_lost}
        return lost | set(filter(None, map(parse_time, noted)))

    def standing(self) -> Attempt | None:
        """The latest attempt whose score is a mark: its own, or one that it kept."""
        uncounted = self.uncounted()
        for attempt in reversed(self.previous):
            has_kept = attempt.results and attempt.results.kept_score is not None
            if attempt.score is not None and (has_kept or attempt.time not in uncounted):
                return attempt
        return None


def identity(emails: Iterable[str]) -> str:
    """The same for a student or group in every submission, and in an export."""
    return ",".join(sorted({email.strip().casefold() for email in emails} - {""}))


def parse_time(value: Any) -> datetime | None:
    """None for a time without a zone, which could be out by a day."""
    found = _TIME.fullmatch(value.strip()) if isinstance(value, str) else None
    if found:
        day, minute, second, _, hours, minutes = found.groups()
        text = f"{day}T{minute}{second or ':00'}{hours or '+00'}:{minutes or '00'}"
        with contextlib.suppress(ValueError, OverflowError):
            time = datetime.fromisoformat(text)
            # Far-off dates are placeholders, on which arithmetic could overflow.
            return time if 1990 < time.astimezone(timezone.utc).year < 3000 else None
    return None


def read_metadata(path: Path) -> Metadata:
    try:
        data = _table(json.loads(path.read_bytes()))
    except (OSError, ValueError, RecursionError):
        return Metadata()
    created_at, for_class = parse_time(data.get("created_at")), _due_date(data)
    users = _tables(data.get("users"))
    dates = [_due_date(user) or for_class for user in users] or [for_class]
    attempts = filter(None, map(_attempt, _tables(data.get("previous_submissions"))))
    # When a submission is graded again, later ones may be listed too.
    earlier = [each for each in attempts if created_at is None or each.time < created_at]
    return Metadata(
        created_at,
        max(filter(None, dates), default=None),
        tuple(str(name) for user in users if (name := user.get("email") or user.get("id"))),
        tuple(sorted(earlier, key=lambda attempt: attempt.time)),
    )


def _table(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _tables(value: Any) -> list[dict[str, Any]]:
    return [_table(item) for item in value] if isinstance(value, list) else []


def _due_date(owner: dict[str, Any]) -> datetime | None:
    return parse_time(_table(owner.get("assignment")).get("due_date"))


def _attempt(data: dict[str, Any]) -> Attempt | None:
    time, stored = parse_time(data.get("submission_time")), _table(data.get("results"))
    extra = _table(stored.get("extra_data"))
    scores = [_number(data.get("score")), _number(stored.get("score"))]
    was_lost = (
        str(data.get("autograder_error")).lower() == "true"
        or bool(extra.get("grader_fault"))
        or extra.get("finished") is False
    )
    score = next((score for score in scores if score is not None), None)
    return Attempt(time, score, was_lost, _results(stored)) if time else None


def _number(value: Any) -> float | None:
    with contextlib.suppress(TypeError, ValueError, OverflowError):
        if not isinstance(value, bool) and math.isfinite(float(value)):
            return float(value)
    return None


def _results(stored: dict[str, Any]) -> Results | None:
    """Only results that could be written out again."""
    with contextlib.suppress(
        AttributeError, BranchmarkError, LookupError, OverflowError, TypeError, ValueError
    ):
        results = Results.from_json(stored)
        json.dumps(results.to_json(), allow_nan=False)
        return results
    return None
