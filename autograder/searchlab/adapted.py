"""In a kit for another interface: your functions, under the names and signatures of the tests.

`from searchlab.adapted import NAME` loads your file, and wraps your function in its adapter.
"""

from __future__ import annotations

from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

from searchlab.harness.drivers import find
from searchlab.interfaces.bridge import read_bridge


def __getattr__(function: str) -> Any:
    bridge = read_bridge(Path(__file__).resolve().parents[1])
    if bridge is None or function not in bridge.entries:
        raise AttributeError(f"this kit's tests call no {function!r} through an adapter")
    _, file, names, adapter = bridge.entries[function]
    defined = vars(import_module(file.removesuffix(".py")))
    for name in filter(defined.__contains__, names):
        return partial(find(adapter), defined[name])
    raise ImportError(f"{file} does not define {names[0]}")
