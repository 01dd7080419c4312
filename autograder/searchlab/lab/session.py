"""The lab itself: all that its page can ask for. server.py carries the requests."""

from __future__ import annotations

import re
import threading
from pathlib import Path
from typing import Any

from searchlab.kit.frozen import Kit
from searchlab.kit.own_code import CodeFailed
from searchlab.kit.showing import draw_case
from searchlab.lab.catalogue import catalogue_of
from searchlab.lab.saves import saves_of
from searchlab.lab.scoreboard import Scoreboard
from searchlab.lab.seats import Seats
from searchlab.viewer import page as viewer

_QUESTION = re.compile(r"(?m)^#+ Question (\d+): (.*?)(?: \([\d.,]+ points?\))?$")
_ASSETS = Path(__file__).parent / "assets"
_FIRST = ("lab.css", "bench.css", "boards.css", "widgets.js", "bench.js", "boards.js")
_LAST = ("positions.js", "duel.js", "tests.js", "handout.js", "app.js")


class Session:
    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        catalogue = catalogue_of(kit)
        self._activities = catalogue.activities
        self._page_files = [
            *(viewer.ASSETS / name for name in ("theme.css", "dom.js")),
            *(_ASSETS / name for name in _FIRST),
            *catalogue.files,
            *(_ASSETS / name for name in _LAST),
        ]
        # All that is ever served from the disk, by address. No request names a path.
        self.files: dict[str, Path] = {}
        self._seats = Seats(kit)
        self._closed = threading.Event()
        self.scoreboard = Scoreboard(kit)
        threading.Thread(target=self._watch, daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        self.scoreboard.close()
        for seat in self._seats:
            seat.close()

    def _watch(self) -> None:
        for sources in saves_of(self.kit.solution, self._closed):
            for seat in self._seats:
                seat.interrupt()
            self.scoreboard.saved(sources)

    def page(self) -> str:
        tags = {
            ".css": '<link rel="stylesheet" href="{}">',
            ".js": '<script defer src="{}"></script>',
        }
        links = "\n".join(tags[path.suffix].format(self._offer(path)) for path in self._page_files)
        return (_ASSETS / "lab.html").read_text("utf-8").replace("{{links}}", links)

    def _offer(self, path: Path) -> str:
        known = {offered: address for address, offered in list(self.files.items())}
        address = known.get(path, f"files/{len(known)}{path.suffix.lower()}")
        self.files[address] = path
        return address

    def handout(self) -> str:
        """The page that came in the kit."""
        pages = [path.name for path in sorted(self.kit.folder.glob("*-handout.html"))]
        # A student may unzip two kits into one folder.
        own = f"{self.kit.solution.stem}-handout.html"
        text = self._text_of(pages[0] if pages and own not in pages else own)
        return text or "The handout is missing. Unzip the kit again to get it back."

    def _text_of(self, name: str) -> str:
        try:
            return (self.kit.folder / name).read_text("utf-8-sig", "replace")
        except OSError:
            return ""

    def assignment(self) -> dict[str, Any]:
        """What does not change with a save."""
        kit = self.kit
        questions = dict(_QUESTION.findall(self._text_of("README.md")))
        return {
            "title": kit.title,
            "file": kit.solution.name,
            "hidden_points": kit.unrevealed_points,
            "questions": questions,
            "tests": [
                {key: getattr(test, key) for key in ("number", "title", "points", "function")}
                | {"cases": len(test.cases())}
                for test in kit.tests
            ],
            "activities": [
                {
                    key: getattr(each, key)
                    for key in ("tab", "title", "about", "script", "functions")
                }
                | {"id": index, "settings": each.settings()}
                for index, each in enumerate(self._activities)
            ],
        }

    def act(self, activity: int, seat: str, request: Any) -> dict[str, Any]:
        with self._seats[seat].taken() as checker:
            try:
                return self._activities[activity].answer(checker.student, request)
            except (ValueError, CodeFailed, ModuleNotFoundError) as error:
                return {"fault": str(error)}

    def view(self, number: str, place: int, seat: str) -> str:
        """The viewer's page for one case of a test. Raises NeverRan if there is no run to draw."""
        test = {test.number: test for test in self.kit.tests}[number]
        with self._seats[seat].taken() as checker:
            timeline, mistake = draw_case(checker, test, place)
        runs, style = {"Your code": timeline}, [_ASSETS / "embedded.css"]
        return viewer.render(test.title, "", runs, self.kit.folder, mistake, style)
