"""The wheels that an autograder zip carries, so that it sets up with no package index."""

from __future__ import annotations

import logging
import os
import subprocess
import sys
import tempfile
import venv
import zipfile
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from packaging import tags
from packaging.requirements import Requirement
from packaging.utils import InvalidWheelFilename, canonicalize_name, parse_wheel_filename
from platformdirs import user_cache_path

VARIABLE = "BRANCHMARK_WHEELS"

# Ubuntu 22.04 on x86-64, whose glibc is 2.35.
_PLATFORMS = [f"manylinux_2_{minor}_x86_64" for minor in range(35, 4, -1)]
_PLATFORMS += [f"manylinux{name}_x86_64" for name in ("2014", "2010", "1")]
_MARKERS = {
    "implementation_name": "cpython",
    "os_name": "posix",
    "platform_machine": "x86_64",
    "platform_python_implementation": "CPython",
    "platform_system": "Linux",
    "sys_platform": "linux",
}
# The first moment that a zip can record, so that a wheel which is built here has no date.
_YEAR_1980 = "315532800"


class _NotFetched(Exception):
    pass


def wheel_folder() -> Path:
    return Path(os.environ.get(VARIABLE) or user_cache_path("branchmark") / "wheels").expanduser()


def wheels_for(pins: str, pythons: Sequence[str]) -> list[Path]:
    """Wheels that install `pins` on each of `pythons`. None, after a warning, if any is lacking."""
    folder = wheel_folder()
    chosen: list[Path] = []
    for python in pythons:
        lacking = _lacking(_pins_on(pins, python), python, chosen)
        if not _obtain(tuple(map(str, lacking)), python, folder):
            return []
        chosen += [_fitting(pin, python, folder.glob("*.whl"))[0] for pin in lacking]
    return chosen


def _pins_on(pins: str, python: str) -> list[Requirement]:
    host = _MARKERS | {"python_version": python, "python_full_version": f"{python}.0"}
    every = map(Requirement, pins.splitlines())
    wanted = (pin for pin in every if not pin.marker or pin.marker.evaluate(host))
    return [Requirement(f"{pin.name}{pin.specifier}") for pin in wanted]


@cache
def _tags_of(python: str) -> frozenset[tags.Tag]:
    version, name = tuple(map(int, python.split("."))), "cp" + python.replace(".", "")
    compiled = tags.cpython_tags(version, [name], _PLATFORMS)
    return frozenset([*compiled, *tags.compatible_tags(version, name, _PLATFORMS)])


def _fitting(pin: Requirement, python: str, wheels: Iterable[Path]) -> list[Path]:
    def fits(wheel: Path) -> bool:
        try:
            name, version, _, kinds = parse_wheel_filename(wheel.name)
        except InvalidWheelFilename:
            return False
        is_pinned = name == canonicalize_name(pin.name) and version in pin.specifier
        return is_pinned and bool(kinds & _tags_of(python)) and zipfile.is_zipfile(wheel)

    return sorted(filter(fits, wheels))


def _lacking(pins: Iterable[Requirement], python: str, wheels: Iterable[Path]) -> list[Requirement]:
    wheels = list(wheels)
    return [pin for pin in pins if not _fitting(pin, python, wheels)]


# A failure is remembered, so that building ten zips offline waits, and warns, once.
_failed: set[Path] = set()


def _obtain(pins: Sequence[str], python: str, folder: Path) -> bool:
    def lacking() -> list[str]:
        return list(map(str, _lacking(map(Requirement, pins), python, folder.glob("*.whl"))))

    if not lacking() or folder in _failed:
        return not lacking()
    try:
        _fetch(lacking(), python, folder)
        if lacking():
            raise _NotFetched(f"no wheel of {lacking()[0]} fits Python {python} on Gradescope")
    except (_NotFetched, OSError, subprocess.CalledProcessError) as error:
        _failed.add(folder)
        logging.getLogger(__name__).warning(
            "Warning: the autograder's wheels could not be fetched into %s (%s).\n"
            "A zip without them still works, but its setup.sh needs the package index. To include"
            " them, build again when you are online, or unzip an earlier autograder zip and set %s"
            " to its folder `wheels`.",
            *(folder, error, VARIABLE),
        )
        return False
    return True


def _fetch(pins: Sequence[str], python: str, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as draft:
        runner = _python_with_pip(Path(draft))
        download = ["download", "--dest", draft, "--only-binary=:all:", "--python-version", python]
        download += [f"--platform={name}" for name in _PLATFORMS]
        # A wheel for the stable ABI serves every later Python too.
        stable = [*download, "--abi=abi3"]
        # The last way is for a package that is published only as source.
        ways = [stable, download, ["wheel", "--wheel-dir", draft, "--ignore-requires-python"]]
        waiting = list(pins)
        while waiting and (error := _pip(runner, stable, waiting)):
            # pip stops at the first pin that it cannot find, and names it.
            odd = next((pin for pin in waiting if pin in error), None)
            if not odd or all(_pip(runner, way, [odd]) for way in ways[1:]):
                raise _NotFetched(error)
            waiting.remove(odd)
        for wheel in Path(draft).glob("*.whl"):
            wheel.replace(folder / wheel.name)


def _python_with_pip(draft: Path) -> str:
    """An environment that uv or pipx made has no pip."""
    if find_spec("pip"):
        return sys.executable
    venv.create(draft / "pip", with_pip=True, symlinks=os.name != "nt")
    return str(draft / "pip" / ("Scripts" if os.name == "nt" else "bin") / "python")


def _pip(python: str, command: Sequence[str], pins: Sequence[str]) -> str:
    """Returns pip's last words if it fails. It uses the index that this machine's settings name."""
    options = ["--no-deps", "--quiet", "--no-input", "--disable-pip-version-check"]
    done = subprocess.run(
        [python, "-m", "pip", *command, *options, "--retries=1", "--timeout=10", *pins],
        env={**os.environ, "SOURCE_DATE_EPOCH": _YEAR_1980},
        capture_output=True,
        text=True,
        errors="replace",
    )
    errors = [line for line in done.stderr.splitlines() if line.lower().startswith("error")]
    return f"pip: {errors[-1][6:].strip() if errors else 'it failed'}" if done.returncode else ""
