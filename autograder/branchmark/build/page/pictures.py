"""The pictures that a handout shows, as addresses that hold them whole."""

from __future__ import annotations

import base64
import logging
import posixpath
from urllib.parse import unquote

from branchmark.build.library_parts import LIBRARY
from branchmark.course import Assignment

_TYPES = {"png": "png", "jpg": "jpeg", "jpeg": "jpeg", "gif": "gif", "webp": "webp"}
_TYPES["svg"] = "svg+xml"


class Pictures:
    """Only what is in the kit, so that a slip in a path cannot publish a file of the staff's."""

    def __init__(self, assignment: Assignment) -> None:
        self._id, public = assignment.id, assignment.public_files()
        self._files = {"searchlab/lab/assets/lab.png": LIBRARY / "lab" / "assets" / "lab.png"}
        # As it is written for the course's folder, and as it is for the kit.
        self._files |= {f"public/{name}": path for name, path in public.items()} | public

    def address(self, target: str) -> str:
        """Empty, after a warning, for a picture that the page cannot hold."""
        if target.startswith("data:"):
            return target
        name = posixpath.normpath(unquote(target).replace("\\", "/"))
        kind = _TYPES.get(name.rpartition(".")[2].lower())
        if not kind or name not in self._files:
            logging.getLogger(__name__).warning(
                "Warning: the handout of %s leaves out the picture %s. It shows those in public/"
                " that are %s.",
                *(self._id, unquote(target), ", ".join(_TYPES)),
            )
            return ""
        return (
            f"data:image/{kind};base64,{base64.b64encode(self._files[name].read_bytes()).decode()}"
        )
