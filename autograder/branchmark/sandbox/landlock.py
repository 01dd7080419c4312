"""The files that a worker may use: Python's, its own, and its scratch folder."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from branchmark.sandbox.interpreters import Interpreter, own_interpreter

# Extension modules load shared libraries from these.
_SYSTEM = (
    "/lib /lib64 /usr/lib /usr/lib64 /usr/local/lib /usr/share/zoneinfo"
    " /etc/ld.so.cache /etc/localtime /dev/urandom"
)


def landlock_ruleset(
    readable: Iterable[str],
    scratch: Path,
    private: Iterable[Path],
    python: Interpreter | None = None,
) -> int | None:
    """A descriptor for the worker to restrict itself with, or None without Landlock."""
    try:
        import py_landlock
        from py_landlock import AccessFs, abi
    except (ImportError, OSError, AttributeError):
        return None
    try:
        version = py_landlock.get_abi_version()
        handled = py_landlock.RulesetAttr()
        handled.handled_access_fs = known = abi.get_supported_fs(version)
        handled.handled_access_net = abi.get_supported_net(version)
        handled.scoped = abi.get_supported_scope(version)
        ruleset = py_landlock.create_ruleset(handled)
    except (py_landlock.LandlockError, OSError):
        return None

    def allow(path: Path | str, access: AccessFs) -> None:
        try:
            descriptor = os.open(path, os.O_PATH)
        except OSError:
            return
        rule = py_landlock.PathBeneathAttr()
        rule.allowed_access, rule.parent_fd = access & known, descriptor
        try:
            py_landlock.add_rule(ruleset, rule)
        finally:
            os.close(descriptor)

    read, list_names = AccessFs.READ_FILE, AccessFs.READ_DIR
    write = AccessFs.WRITE_FILE | AccessFs.TRUNCATE
    arrange = AccessFs.MAKE_REG | AccessFs.MAKE_DIR | AccessFs.REMOVE_FILE | AccessFs.REMOVE_DIR
    python = python or own_interpreter()
    library = Path(python.stdlib)
    # An installed Branchmark, with its references, may lie inside the standard library's folder.
    closed = [os.path.realpath(p) for p in (*private, library / "site-packages") if p.exists()]
    roots = [*_SYSTEM.split(), *os.environ.get("LD_LIBRARY_PATH", "").split(":")]
    roots += [*python.libraries, python.stdlib]
    roots = [os.path.realpath(root) for root in roots if os.path.isabs(root)]
    for path in [*_around(roots, closed, set()), *readable]:
        allow(path, read | list_names if os.path.isdir(path) else read)
    # Imports need this. It reaches down into site-packages, but shows only names there.
    allow(library, list_names)
    allow(os.devnull, read | write)
    allow(scratch, read | list_names | write | arrange | AccessFs.REFER)
    return int(ruleset)


def _around(paths: Iterable[str], closed: list[str], seen: set[str]) -> Iterator[str]:
    """Paths that cover all of `paths` but what is `closed`, since a rule can only allow."""
    for path in paths:
        if path in seen or path in closed:
            continue
        seen.add(path)
        if any(shut.startswith(os.path.join(path, "")) for shut in closed):
            yield from _around(_entries(path, closed), closed, seen)
        else:
            yield path


def _entries(folder: str, closed: list[str]) -> list[str]:
    try:
        with os.scandir(folder) as found:
            paths = [os.path.realpath(e.path) if e.is_symlink() else e.path for e in found]
    except OSError:
        return []
    return [path for path in paths if not path.startswith(tuple(f"{shut}/" for shut in closed))]
