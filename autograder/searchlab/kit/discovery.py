"""Finds what the course and the topics bring to a kit: games, practice and the lab's parts."""

from __future__ import annotations

from pathlib import Path

from searchlab.harness.own_files import OwnFiles
from searchlab.kit.frozen import Kit


def modules_named(kit: Kit, name: str) -> list[str]:
    """The course's module or package of this name, if it gave one, and then each topic's.

    Between them come those that a homework took from bundled assignments, as `name__id`.
    """
    forms, own = (f"{name}.py", f"{name}/__init__.py"), OwnFiles(kit.folder)
    given = [name] if any(not own[str(kit.folder / form)] for form in forms) else []
    given += sorted(path.stem for path in kit.folder.glob(f"{name}__*.py") if not own[str(path)])
    return given + [
        f"searchlab.topics.{topic.name}.{name}"
        for topic in sorted(Path(__file__).parents[1].glob("topics/*"))
        if any((topic / form).is_file() for form in forms)
    ]
