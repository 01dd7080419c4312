"""The names in Canvas's bulk download: `<name>[_LATE]_<user>_<file>_<as uploaded>`."""

from __future__ import annotations

import math
import re
import statistics
import unicodedata
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

_UPLOAD = r"(?:(?P<file>\d+)_(?P<upload>.+)|(?P<page>(?:text|link)\.html))"
_ANONYMOUS = re.compile(rf"(?P<late>LATE_)?(?P<name>anon_[A-Za-z0-9]+)(?P<user>)_{_UPLOAD}")
# Ruby's word characters, unlike Python's, include combining marks and joiners.
_WORD = re.compile(r"[\w\x80-\U0010ffff]*")
# Canvas numbers a file whose name the student has used before, and after -7 gives it a UUID.
_UUID = re.compile(r"-[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_REPEAT = re.compile(r"-\d+(?=(?:\.[A-Za-z]\w*)*\.\w+$)")
# A number that ends a group's name, such as a year, is no longer than this.
_GROUP_DIGITS = 4


class CanvasName(NamedTuple):
    """What a file's name says. An anonymous download has no `user`, and a text entry no `file`."""

    name: str
    user: str
    file: int
    late: bool
    own_name: str
    # Other user IDs that the name could hold, where nothing in the download rules them out.
    rivals: tuple[str, ...] = ()


def readings(name: str) -> list[re.Match[str]]:
    """There are several when a group's name ends in a number, or a file's starts with one."""
    if anonymous := _ANONYMOUS.fullmatch(name):
        return [anonymous]
    ends = [n for n, char in enumerate(name) if char == "_" and _WORD.fullmatch(name, 0, n)]
    rest = rf"(?P<late>_LATE|_late)?(?(late)|(?<!_LATE)(?<!_late))_(?P<user>\d+)_{_UPLOAD}"
    found = [match for end in ends if (match := re.fullmatch(rf"(?P<name>.{{{end}}}){rest}", name))]
    return [match for match in found if _is_likely(match)] or found[:1]


def _is_likely(match: re.Match[str]) -> bool:
    """No ID starts with a zero, and no group's number is as long as an ID."""
    padded = match["user"].startswith("0") or (match["file"] or "").startswith("0")
    return not padded and not re.search(rf"_\d{{{_GROUP_DIGITS + 1},}}(_|$)", match["name"])


def read_names(names: Iterable[str]) -> dict[str, CanvasName]:
    """Leaves out those that are not Canvas's.

    IDs are given out in order, so those of one download are alike in size. Of a name's readings,
    the one is taken whose IDs are nearest to those in the names that read only one way.
    """
    choices = {name: found for name in names if (found := readings(name))}
    sure = [found[0] for found in choices.values() if len(found) == 1 and found[0]["user"]]
    usual = {
        part: statistics.median(sizes)
        for part in ("user", "file")
        if (sizes := [_size(match[part]) for match in sure if match[part]])
    }
    # As in team_1 and team_2: a name that goes with several numbers is that of a series of groups.
    series = Counter(name for name, _ in {f[0].group("name", "user") for f in choices.values()})

    def oddness(match: re.Match[str]) -> float:
        sizes = {part: _size(match[part]) for part in ("user", "file") if match[part]}
        # Canvas takes the underscores from around a number inside a name.
        inner = 0.5 * len(re.findall(r"_\d+(?=_)", match["name"]))
        if not usual:
            return inner - min(sizes.values(), default=0)
        gaps = [abs(size - usual[part]) for part, size in sizes.items() if part in usual]
        return inner + statistics.fmean(gaps or [0])

    uploads = {}
    for name, found in choices.items():
        best, *others = sorted(found, key=oddness)
        is_settled = usual or series[found[0]["name"]] > 1
        uploads[name] = _understood(best, () if is_settled else tuple(o["user"] for o in others))
    return uploads


def _size(digits: str) -> float:
    return math.log10(int(digits) + 1)


def _understood(match: re.Match[str], rivals: tuple[str, ...]) -> CanvasName:
    own_name = _REPEAT.sub("", _UUID.sub("", match["upload"] or match["page"]), count=1)
    name, file = unicodedata.normalize("NFC", match["name"]), int(match["file"] or 0)
    late = bool(match["late"])
    return CanvasName(name, match["user"], file, late, own_name.lstrip(".") or "upload", rivals)
