"""Finds what the topics, and a course's own files, offer for paper."""

from __future__ import annotations

import importlib
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar

from branchmark.course.staff_code import load_source, use_modules_in
from branchmark.errors import CourseError
from branchmark.text_files import read_text

Offer = TypeVar("Offer")

_PACKAGE = Path(__file__).parents[1]


def discover(prefix: str, listed_in: str, base: type[Offer], own: Iterable[Path]) -> list[Offer]:
    """What the modules named `prefix*` list: the topics' first, then those in the `own` folders."""
    found: list[Offer] = []
    for path, names in _modules(prefix, own):
        offers = names.get(listed_in, [])
        if not isinstance(offers, (list, tuple)) or not all(isinstance(o, base) for o in offers):
            raise CourseError(f"{path}: {listed_in} must be a list of {base.__name__} objects")
        found += offers
    return found


def _modules(prefix: str, own: Iterable[Path]) -> Iterator[tuple[Path, Mapping[str, Any]]]:
    for path in sorted(_PACKAGE.glob(f"topics/*/{prefix}*")):
        if path.suffix == ".py" or (path / "__init__.py").is_file():
            parts = path.with_suffix("").relative_to(_PACKAGE.parent).parts
            yield path, vars(importlib.import_module(".".join(parts)))
    for folder in own:
        for path in sorted(folder.glob(f"{prefix}*.py")):
            use_modules_in(folder)
            try:
                module = load_source(read_text(path), str(path))
            except Exception as error:
                cause = f"{type(error).__name__}: {error}"
                raise CourseError(f"{path} failed to load: {cause}") from error
            yield path, vars(module)
