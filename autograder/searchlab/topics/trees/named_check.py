"""How every check of a game search names mistakes."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, ClassVar

from searchlab.checking.base import Check
from searchlab.topics.trees.catalogue import CATALOGUE

if TYPE_CHECKING:
    from searchlab.checking.naming import Evidence

# A move alone cannot be compared across games. But these models are right on every ordinary probe,
# so code that is like one goes wrong only by the case's oddity.
_SHOWN_BY = {"moves_capped": "decoys", "depth_capped": "delay", "bound_cached_as_exact": "graph"}


class NamedCheck(Check):
    catalogue = CATALOGUE
    # Whether its runs show what the search read. Many faults give the same answers on a few games,
    # so without that a likeness to a model proves nothing.
    is_traced: ClassVar[bool] = False
    # False where the search gives back a move alone.
    gives_value: ClassVar[bool] = True

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        return _proved(evidence) or [evidence.lookalike()]

    def confirms(self, evidence: Evidence, slug: str) -> bool:
        if self.is_traced:
            return True
        if slug == "assumes_turns_alternate" and self.gives_value:
            from searchlab.topics.trees.facts.corners import takes_turns_for_granted

            return takes_turns_for_granted(evidence)
        is_likely = (
            slug not in CATALOGUE if self.gives_value else _SHOWN_BY.get(slug) in evidence.case
        )
        return is_likely or slug in _proved(evidence)


def _proved(evidence: Evidence) -> list[str]:
    from searchlab.topics.trees.facts import fact_of  # Right code never needs it.

    return [slug for slug in (fact_of(evidence), *evidence.modelled()) if slug]
