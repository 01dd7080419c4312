"""Due times, as people type them and as spreadsheets write them again."""

from __future__ import annotations

import contextlib
import re
import unicodedata
from collections.abc import Iterable
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from branchmark.gradescope.metadata import parse_time

_EXAMPLE = "2030-01-31 23:59"
_PLACE = re.compile(r"[ \[]([A-Za-z]+(?:/[A-Za-z_-]+)+)\]?$")
_CLOCK = re.compile(
    r"(?:^|[ ,]+|(?<=\d)T)(?:at )?"
    r"(?P<hour>\d\d?)(?::(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?|(?= ?[ap]\.?m))"
    r" ?(?:(?P<half>[ap])\.?m\.?)?"
    r" ?(?P<zone>(?:Z|UTC|GMT)?(?:(?P<sign>[+-])(?P<hours>\d\d?):?(?P<minutes>\d\d)?)?)$",
    re.IGNORECASE,
)
_WEEKDAY = re.compile(r"^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? ", re.IGNORECASE)
_NAMED_MONTHS = [
    form.replace("%b", month)
    for form in ("%d %b %Y", "%b %d %Y", "%Y %b %d", "%d %b %y", "%b %d %y")
    for month in ("%b", "%B")
]
_DAY_FIRST, _MONTH_FIRST = ("%d %m %Y", "%d %m %y"), ("%m %d %Y", "%m %d %y")
_END_OF_DAY = time(23, 59, 59)
# Excel stores a date as the days since this one.
_EXCEL_EPOCH = datetime(1899, 12, 30)
_FURTHEST = timedelta(days=366)


def class_due_time(text: str) -> datetime | None:
    """As `--due` takes it: with an offset, or with a place such as America/New_York."""
    with contextlib.suppress(ValueError):
        if (place := _PLACE.search(text)) and (due := parse_time(f"{text[: place.start()]}Z")):
            return due.replace(tzinfo=_zone_of(place[1]))
    return parse_time(text)


def describe(moment: datetime) -> str:
    return f"{moment:%Y-%m-%d %H:%M %Z}"


class DueTimes:
    """Reads one column. The class's due time gives the zone and the year where a cell has none."""

    def __init__(self, column: Iterable[str], for_class: datetime | None) -> None:
        self._for_class = for_class
        # Whether a cell was read at a fixed offset that it did not state.
        self.assumed_offset = False
        # 31/01/2030 shows how 02/03/2030 is meant.
        days = (_CLOCK.sub("", _PLACE.sub("", _plain(text))) for text in column)
        shown = {next(iter(both)) for day in days if len(both := _by_order(day)) == 1}
        self._order = shown.pop() if len(shown) == 1 else None

    def read(self, text: str) -> datetime:
        """A day without a time lasts to its end. Raises ValueError, with the cause."""
        rest, zone = _plain(text), None
        if place := _PLACE.search(rest):
            rest, zone = rest[: place.start()], _zone_of(place[1])
        if re.fullmatch(r"\d{5}([.,]\d+)?", rest):
            moment = _from_serial(float(rest.replace(",", ".")))
        elif clock := _CLOCK.search(rest):
            moment = datetime.combine(self._day(rest[: clock.start()], text), _time(clock, text))
        else:
            moment = datetime.combine(self._day(rest, text), _END_OF_DAY)
        if moment.tzinfo is None:
            if zone is None:
                zone = self._for_class.tzinfo if self._for_class else timezone.utc
                self.assumed_offset |= isinstance(zone, timezone)
            moment = moment.replace(tzinfo=zone)
        if self._for_class and abs(moment - self._for_class) > _FURTHEST:
            raise ValueError(
                f"{text!r} reads as {describe(moment)}, over a year from the class's due time"
            )
        return moment

    def _day(self, day: str, text: str) -> date:
        readings = _by_order(day)
        if len(set(readings.values())) > 1:
            if self._order:
                return readings[self._order]
            one, other = (f"{each.day} {each:%B}" for each in readings.values())
            raise ValueError(f"{text!r} could be {one} or {other}; write it as {_EXAMPLE}")
        found = next(iter(readings.values()), None) or _parse(day, ["%Y %m %d", *_NAMED_MONTHS])
        if not found and re.fullmatch(r"\d\d?\.\d\d?\. ?\d+|\d\d?\. \d\d?\. \d+", day):
            found = _parse(day, _DAY_FIRST)
        if not found and self._for_class:
            found = _nearest(day, self._for_class.date())
        if found:
            return found
        if re.search(r"[\dmM] [A-Z]{1,3}[SDE]T$", text):
            raise ValueError(f"{text!r} has a zone that we cannot place; write it as -05:00")
        raise ValueError(f"{text!r} is not a date that we can read; write it as {_EXAMPLE}")


def _plain(text: str) -> str:
    return _WEEKDAY.sub("", unicodedata.normalize("NFKC", text).replace("\u2212", "-"))


def _parse(day: str, forms: Iterable[str]) -> date | None:
    words = re.sub(r"(?i)(?<=\d)(st|nd|rd|th)\b|(?<=sep)t\b", "", day)
    for form in forms:
        with contextlib.suppress(ValueError):
            return datetime.strptime(" ".join(re.findall(r"\w+", words)), form).date()
    return None


def _by_order(day: str) -> dict[tuple[str, ...], date]:
    """The days that 02/03/2030 could be. With dots, the day is always first."""
    if not re.fullmatch(r"\d\d?[/-]\d\d?[/-]\d+", day):
        return {}
    return {order: found for order in (_DAY_FIRST, _MONTH_FIRST) if (found := _parse(day, order))}


def _nearest(day: str, due: date) -> date | None:
    """For a day without its year, such as Excel's 3-Feb."""
    years = range(due.year - 1, due.year + 2)
    days = filter(None, (_parse(f"{day} {year}", _NAMED_MONTHS) for year in years))
    return min(days, key=lambda found: abs(found - due), default=None)


def _from_serial(days: float) -> datetime:
    moment = _EXCEL_EPOCH + timedelta(minutes=round(days * 24 * 60))
    return datetime.combine(moment, _END_OF_DAY) if days.is_integer() else moment


def _time(clock: re.Match[str], text: str) -> time:
    hour, minute, second, hours, minutes = (
        int(clock[part] or 0) for part in ("hour", "minute", "second", "hours", "minutes")
    )
    if (hour, minute, second) == (24, 0, 0):
        hour, minute, second = 23, 59, 59
    if clock["half"] and hour <= 12:
        hour = hour % 12 + 12 * (clock["half"] in "pP")
    offset = timedelta(hours=hours, minutes=minutes) * (-1 if clock["sign"] == "-" else 1)
    try:
        return time(hour, minute, second, tzinfo=timezone(offset) if clock["zone"] else None)
    except ValueError as error:
        raise ValueError(f"{text!r} has no such time of day") from error


def _zone_of(place: str) -> tzinfo:
    try:
        return ZoneInfo(place)
    except (ZoneInfoNotFoundError, OSError) as error:
        raise ValueError(f"this machine knows no zone {place}; write it as -05:00") from error
