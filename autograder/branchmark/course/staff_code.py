"""Loads a course's own code in this process: references, samples, helpers and public modules."""

from __future__ import annotations

import sys
from functools import lru_cache
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType

PUBLIC = "public"
MODULE = "_staff_code"
# The engine's and the kit's own modules. No module of a course can take one of these names.
TAKEN = {"searchlab", "branchmark", "check", "conftest", "pytest", "test_visible", "test_hidden"}


def is_taken(name: str) -> bool:
    return name in TAKEN or name in sys.stdlib_module_names


class _OwnModules:
    """Finds the modules of one assignment, since another may use the same names."""

    def __init__(self) -> None:
        self.folders: list[str] = []
        self.found: set[str] = set()

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        spec = None if path or is_taken(name) else PathFinder.find_spec(name, self.folders)
        # A folder that holds no code is no package.
        if not spec or not (spec.loader or any(Path(self.folders[0], name).rglob("*.py"))):
            return None
        if not spec.loader:
            spec.submodule_search_locations = [str(Path(self.folders[0], name))]
        self.found.add(name)
        return spec


_own = _OwnModules()
_compile = lru_cache(maxsize=128)(compile)


def use_modules_in(folder: Path) -> None:
    """Lets the modules in an assignment's folder, and in its public folder, be imported."""
    if _own not in sys.meta_path:
        sys.meta_path.insert(0, _own)
    _turn_to([str(folder / PUBLIC), str(folder)])


def put_modules_away() -> None:
    """Until they are next used. One may stand in for a library that the engine needs."""
    _turn_to([])


def _turn_to(folders: list[str]) -> None:
    if folders != _own.folders:
        for name in [name for name in sys.modules if name.partition(".")[0] in _own.found]:
            del sys.modules[name]
        _own.folders, _own.found = folders, set()


def load_source(source: str, filename: str) -> ModuleType:
    # Dataclasses look their module up by name while they are being defined.
    module = sys.modules[MODULE] = ModuleType(MODULE)
    module.__file__ = filename
    exec(_compile(source, filename, "exec", dont_inherit=True), vars(module))
    return module
