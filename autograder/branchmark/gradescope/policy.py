"""Late penalties and limits on attempts. Students see these notes, so they give no total."""

from __future__ import annotations

import math
from datetime import datetime, timedelta

from branchmark.course.settings import Attempts, Late, Settings
from branchmark.gradescope.metadata import Metadata, identity
from branchmark.results import Results
from searchlab.text import count, figure, listing


def seed_for(settings: Settings, seed: str, student: str | None, metadata: Metadata) -> str:
    """Without an identity, a student gets the cases of the class."""
    name = student or identity(metadata.emails)
    return f"{seed}/{name}" if settings.cases.per_student and name else seed


def apply_late_penalty(late: Late, metadata: Metadata, results: Results) -> None:
    if not late.percent_per_day:
        return
    if metadata.created_at is None or metadata.due_date is None:
        results.warnings.append("No late penalty was applied: a date, or its zone, is not known.")
        return
    lateness = metadata.created_at - metadata.due_date
    days = math.ceil((lateness.total_seconds() - 60 * late.grace_minutes) / 86_400)
    if days > 0:
        percent = min(days * late.percent_per_day, late.max_percent)
        results.late_penalty = percent / 100
        results.notes.append(
            f"Submitted {_duration(lateness)} after your due date, which counts as"
            f" {count(days, 'day')} late: {figure(percent)}% is taken off your total."
        )
    elif lateness > timedelta(0):
        results.notes.append("Submitted after your due date, but within the grace period.")


def count_attempt(attempts: Attempts, metadata: Metadata, results: Results) -> str:
    """Sets `results.over_limit`. Returns a note of what is left, once this attempt has counted."""
    now = metadata.created_at
    if not attempts.limit:
        return ""
    if now is None:
        results.warnings.append("Attempts were not limited: the submission's time is not known.")
        return ""
    period, uncounted = timedelta(hours=attempts.hours), metadata.uncounted()
    counted = [each.time for each in metadata.previous if each.time not in uncounted]
    counted = [time for time in counted if not period or now - time < period]
    within = f"in any {count(attempts.hours, 'hour')}" if period else "in all"
    rule = f"You may make {count(attempts.limit, 'submission')} {within}"
    left = attempts.limit - len(counted) - 1
    if left >= 0:
        counted.append(now)
    note = f"{rule}, and have {left if left > 0 else 'none'} left."
    if left <= 0 and period:
        note += f" You can submit again from {_moment(counted[-attempts.limit] + period, now)}."
    results.over_limit = left < 0
    return f"This submission was not graded. {note}" if results.over_limit else note


def _duration(length: timedelta) -> str:
    hours, minutes = divmod(math.ceil(length.total_seconds() / 60), 60)
    parts = zip((*divmod(hours, 24), minutes), ("day", "hour", "minute"))
    return listing([count(number, unit) for number, unit in parts if number])


def _moment(time: datetime, now: datetime) -> str:
    """In the zone of the submission, and rounded up so that it is safe to act on."""
    return f"{(time + timedelta(seconds=59)).astimezone(now.tzinfo):%Y-%m-%d %H:%M %Z}"
