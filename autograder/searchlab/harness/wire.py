"""The lines of JSON that the grader and its worker exchange, many thousands in each grading."""

from __future__ import annotations

import json
from typing import Any

_json: Any = json
# `json.dumps` makes this encoder anew for every call, which takes longer than a short message.
_encode = _json.encoder.c_make_encoder(
    None, json.JSONEncoder().default, _json.encoder.encode_basestring_ascii,
    None, ":", ",", False, False, True,
)  # fmt: skip
_scan = _json.JSONDecoder().scan_once


def dump(data: Any) -> str:
    return "".join(_encode(data, 0))


def line_of(message: list[Any]) -> bytes:
    return f"{dump(message)}\n".encode()


def read_line(line: bytes) -> Any:
    try:
        return _scan(line.decode(), 0)[0]
    except StopIteration:
        raise ValueError("the line is not JSON") from None
