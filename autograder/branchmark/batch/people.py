"""Says which of a list of people is meant, and never guesses."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from branchmark.batch.entries import Person
from branchmark.batch.spreadsheets import squashed

_Key = tuple[str, str]


class Match(NamedTuple):
    """Places in the directory. It is a match only if there is exactly one."""

    places: list[int]
    by_name: bool = False


def id_key(id: str) -> str:
    """A spreadsheet drops the zeros from the front of a number."""
    return (id.lstrip("0") or "0") if id.isdecimal() else id.casefold()


def words_of(name: str) -> list[str]:
    return list(filter(None, map(squashed, re.split(r"[\s,_.]+", name))))


def _identifiers(person: Person) -> Iterator[_Key]:
    if person.canvas_id:
        yield "canvas", id_key(person.canvas_id)
    if person.sid:
        yield "sid", id_key(person.sid)
    for address in (person.email, person.login):
        if "@" in address:
            yield "email", address.casefold()


def _spellings(name: str) -> set[str]:
    """Jane Q. Doe is also "Doe, Jane Q.", and doejaneq in a Canvas download."""
    words = words_of(name)
    return {"".join(words[n:] + words[:n]) for n in range(len(words))}


def _clashes(one: Person, other: Person) -> set[str]:
    """The kinds of identifier that both have, and that differ."""
    own, theirs = set(_identifiers(one)), set(_identifiers(other))
    kinds = {kind for kind, _ in own} & {kind for kind, _ in theirs}
    return kinds - {kind for kind, _ in own & theirs}


def _is_somebody_else(one: Person, other: Person) -> bool:
    """They share an identifier, but a student may have mistyped theirs as another's."""
    own, theirs = set(words_of(one.name)), set(words_of(other.name))
    clashes = _clashes(one, other)
    return "canvas" in clashes or bool("email" in clashes and own and theirs and not own & theirs)


def merged(first: Person, second: Person) -> Person:
    """One person's details. Where both have one it is the first's, unless it lost its zeros."""
    details = {name: value or getattr(second, name) for name, value in vars(first).items()}
    if id_key(first.sid) == id_key(second.sid):
        details["sid"] = max(first.sid, second.sid, key=len)
    return replace(first, **details)


class Directory:
    def __init__(self, people: Iterable[Person] = ()) -> None:
        self.people: list[Person] = []
        self._places: dict[_Key, set[int]] = defaultdict(set)
        for person in people:
            self.add(person)

    def add(self, person: Person, place: int | None = None) -> int:
        """Returns their place. Give it, for someone who is listed already."""
        if place is None:
            place = len(self.people)
            self.people.append(person)
        self.people[place] = merged(self.people[place], person)
        logins = {address.partition("@")[0].casefold() for address in (person.login, person.email)}
        keys = [*_identifiers(person), *(("name", each) for each in _spellings(person.name))]
        for key in [*keys, *(("login", login) for login in logins if login)]:
            self._places[key].add(place)
        return place

    def _having(self, kind: str, value: str) -> set[int]:
        return self._places.get((kind, value), set())

    def _with_sid(self, sid: str) -> set[int]:
        """0123 has kept its zeros, so it is not 00123. But 123 could be either."""
        places = self._having("sid", id_key(sid))
        exact = {place for place in places if self.people[place].sid == sid}
        return exact if exact and sid.startswith("0") else places

    def find(self, person: Person) -> Match:
        """By ID and email. A name or a login counts only where there is neither to compare."""
        keys = list(_identifiers(person))
        if not keys:
            return self.look_up(person.name)
        each = [self._with_sid(person.sid) if k == "sid" else self._having(k, v) for k, v in keys]
        if hits := list(filter(None, each)):
            places = set.intersection(*hits) or set.union(*hits)
            if len(places) == 1 and _is_somebody_else(person, self.people[min(places)]):
                return Match([])
            return Match(sorted(places))
        login = person.email.partition("@")[0].casefold()
        named = sorted(self._having("name", squashed(person.name)) | self._having("login", login))
        return Match([p for p in named if not _clashes(person, self.people[p])], by_name=True)

    def look_up(self, text: str) -> Match:
        """By whatever someone typed, or named a file: an ID, an email, a login or a full name."""
        places = self._with_sid(text) | self._having("email", text.casefold())
        if places := places or self._having("canvas", id_key(text)):
            return Match(sorted(places))
        places = self._having("login", text.casefold()) | self._having("name", squashed(text))
        return Match(sorted(places), by_name=True)
