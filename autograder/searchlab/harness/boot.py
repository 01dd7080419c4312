"""Starts the worker. It is run by path under `python -S`, with its settings as JSON.

The worker can import the standard library, the packages named in the settings and the student's
own modules. It cannot import what lies beside those packages.
"""

from __future__ import annotations

import gc
import json
import os
import sys
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location


class NamedPackages:
    """Finds each allowed package in its own folder, ahead of any student's copy."""

    def __init__(self, folders: dict[str, str]) -> None:
        self.folders = folders

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self.folders:
            return None
        return spec_from_file_location(name, os.path.join(self.folders[name], "__init__.py"))


if __name__ == "__main__":
    del sys.path[0]  # This folder, whose modules would hide a student's of the same name.
    settings = json.loads(sys.argv.pop())
    sys.meta_path.insert(0, NamedPackages(settings["packages"]))

    gc.disable()  # Imports leave nothing to collect, and a grading starts several workers.
    from searchlab.harness.worker import serve

    gc.freeze()
    gc.enable()
    serve(settings)
