"""How the topic's checks name a mistake. A right submission never loads the code that does it."""

from __future__ import annotations

from collections.abc import Iterable
from pkgutil import resolve_name
from typing import TYPE_CHECKING, ClassVar

from searchlab.checking.base import Check
from searchlab.topics.paths.catalogue import CATALOGUE

if TYPE_CHECKING:
    from searchlab.checking.naming import Evidence


class NamedByFacts(Check):
    catalogue = CATALOGUE
    # The function that gives the slugs for some evidence, as 'module:function' in this package.
    namer: ClassVar[str]

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        return list(resolve_name(f"{__package__}.{self.namer}")(evidence))


class NamedSearch(NamedByFacts):
    def confirms(self, evidence: Evidence, slug: str) -> bool:
        """A course's own sample of a mistake in the catalogue yields to what the facts prove."""
        proved = list(self.name(evidence)) if slug in CATALOGUE else []
        return not proved or slug in proved
