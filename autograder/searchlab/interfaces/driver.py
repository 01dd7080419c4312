"""A driver that runs another driver, on the student's function inside its adapter."""

from __future__ import annotations

import sys
from functools import partial
from typing import Any

from searchlab.harness.drivers import Ask, find


def drive(function: Any, payload: dict[str, Any], ask: Ask) -> Any:
    # The tracer finds the student's folder by the assignment's name, which their file may not have.
    if loaded := sys.modules.get(payload["module"]):
        sys.modules.setdefault(payload["assignment"], loaded)
    adapted = partial(find(payload["adapter"]), function)
    return find(payload["driver"])(adapted, payload["payload"], ask)
