"""What is printed for one student, and whether it fits their page."""

from __future__ import annotations

from dataclasses import dataclass, field

from branchmark.oral.listing import Row, height_of
from branchmark.oral.subject import Question
from branchmark.worksheets import Figure
from searchlab.checking.base import Case

_ENOUGH_QUESTIONS = 3
# In pixels, as templates/oral.css sets them: what the heading and the questions leave of a sheet,
# the least that the case takes of that, and a line of code in each of its two sizes.
_ROOM, _LEAST_CASE = 680, 190
_LINE, _TIGHT_LINE = 12.4, 9.6


@dataclass
class Talk:
    """Without questions, `notes` say why."""

    function: str = ""
    case: Case = None
    rows: list[Row] = field(default_factory=list)
    setting: str = ""
    figure: Figure | None = None
    questions: list[Question] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # For the key alone.
    marked_figure: Figure | None = None
    remarks: list[str] = field(default_factory=list)
    # Why the function gave no answer, if it gave none.
    trouble: str = ""

    def _fits_at(self, line: float) -> bool:
        case = max(self.figure.height if self.figure else 0, _LEAST_CASE)
        return case + line * height_of(self.rows) <= _ROOM

    @property
    def fits(self) -> bool:
        return self._fits_at(_TIGHT_LINE)

    @property
    def is_tight(self) -> bool:
        return self.fits and not self._fits_at(_LINE)

    @property
    def merit(self) -> tuple[int, bool]:
        return min(len(self.questions), _ENOUGH_QUESTIONS), self.fits

    @property
    def is_whole(self) -> bool:
        return self.merit == (_ENOUGH_QUESTIONS, True)
