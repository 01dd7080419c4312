"""Lets a package offer names from its modules, each imported when first used, to start quickly."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any


def finder(package: str, modules: Mapping[str, str]) -> Callable[[str], Any]:
    """The package's `__getattr__`. `modules` gives the module that holds each name."""

    def find(name: str) -> Any:
        if name not in modules:
            raise AttributeError(f"{package} has no {name!r}; it has {', '.join(modules)}")
        return getattr(import_module(f"{package}.{modules[name]}"), name)

    return find
