"""Reads a TOML file into dataclasses, refusing what does not fit them, and writes one."""

from __future__ import annotations

import dataclasses
import json
import math
import sys
import types
import typing
from pathlib import Path
from typing import Any, Literal, TypeVar

from branchmark.errors import CourseError, suggest
from branchmark.text_files import read_text

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

T = TypeVar("T")
_KINDS = {str: "text in quotes", bool: "true or false", int: "a whole number", float: "a number"}


def read_table(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except OSError as error:
        raise CourseError(f"{path}: {error.strerror}") from error
    except ValueError as error:
        raise CourseError(f"{path}: {error}") from error


def toml_text(table: dict[str, Any]) -> str:
    """A line for each key. Written here because the hosted grader has no package for it."""
    return "".join(f"{pair}\n" for pair in _pairs(table))


def _pairs(table: dict[str, Any]) -> list[str]:
    return [f"{_toml(key)} = {_toml(value)}" for key, value in table.items() if value is not None]


def _toml(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(_pairs(value)) + "}"
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join(map(_toml, value)) + "]"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def read_toml(path: Path, shape: type[T], newest_format: int) -> T:
    """A dataclass may raise ValueError from `__post_init__` for a rule of its own."""
    table = read_table(path)
    try:
        version = table.get("format", 1)
        if type(version) is int and version > newest_format:
            raise ValueError(f"format {version} needs a newer Branchmark")
        return typing.cast(T, _convert(table, shape, ""))
    except ValueError as error:
        raise CourseError(f"{path}: {error}") from error


def _convert(value: Any, shape: Any, name: str) -> Any:
    origin, arguments = typing.get_origin(shape), typing.get_args(shape)
    if origin in (types.UnionType, typing.Union):
        return _convert(value, arguments[0], name)
    if origin is Literal:
        if value not in arguments:
            raise ValueError(f"{name} cannot be {value!r}; {suggest(str(value), arguments)}")
        return value
    if origin is tuple:
        if not isinstance(value, list):
            raise ValueError(f"{name} must be a list, but is {value!r}")
        return tuple(
            _convert(item, arguments[0], f"{name}[{index}]") for index, item in enumerate(value, 1)
        )
    if origin is dict:
        if not isinstance(value, dict):
            raise ValueError(f'{name} must be a table, such as {{ old = "new" }}, but is {value!r}')
        return {key: _convert(item, arguments[1], f"{name}.{key}") for key, item in value.items()}
    if dataclasses.is_dataclass(shape):
        return _convert_table(value, shape, name)
    if type(value) is not shape and not (shape is float and type(value) is int):
        raise ValueError(f"{name} must be {_KINDS[shape]}, but is {value!r}")
    if shape in (int, float) and not 0 <= value < math.inf:
        raise ValueError(f"{name} must be 0 or more, but is {value!r}")
    return value


def _convert_table(table: Any, shape: Any, name: str) -> Any:
    if not isinstance(table, dict):
        raise ValueError(f"{name} must be a table, but is {table!r}")
    prefix = f"{name}." if name else ""
    hints = typing.get_type_hints(shape)
    for key in table:
        if key not in hints:
            raise ValueError(f"unknown setting {prefix + key!r}; {suggest(key, hints)}")
    for field in dataclasses.fields(shape):
        required = field.default is field.default_factory is dataclasses.MISSING
        if required and field.name not in table:
            raise ValueError(f"the setting '{prefix}{field.name}' is missing")
    return shape(**{key: _convert(item, hints[key], prefix + key) for key, item in table.items()})
