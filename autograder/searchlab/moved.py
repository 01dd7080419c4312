"""Lets a module be imported by the name that it had in an earlier release."""

from __future__ import annotations

import importlib
import os
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType

# Each line is an old name, then where its contents are. Most now lie in a topic.
_TABLE = "topics/moved_modules.txt"


class MovedModules:
    """Finds the old names in one package."""

    def __init__(self, package: str, folder: str) -> None:
        self._prefix, self._table = f"{package}.", os.path.join(folder, _TABLE)

    def homes(self, name: str) -> list[str] | None:
        with open(self._table, encoding="utf-8") as table:
            return next((row[1:] for row in map(str.split, table) if row[:1] == [name]), None)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not name.startswith(self._prefix) or self.homes(name) is None:
            return None
        return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        for home in self.homes(module.__name__) or ():
            names = vars(importlib.import_module(home))
            vars(module).update({name: names[name] for name in names if name[0] != "_"})


def keep_old_names(package: str) -> None:
    """The finder goes last, so that it is asked only when an import is about to fail."""
    sys.meta_path.append(MovedModules(package, sys.modules[package].__path__[0]))
