"""The few Linux calls that Python does not offer. Each says whether the kernel agreed."""

from __future__ import annotations

import os
import sys

# Stands for the worker's own id in the seccomp filter, which is built before the worker exists.
OWN_PID = 0x7ACE1D00

_PR_SET_PDEATHSIG, _PR_SET_SECCOMP, _PR_SET_NO_NEW_PRIVS = 1, 22, 38
_SECCOMP_MODE_FILTER = 2
_LANDLOCK_RESTRICT_SELF = 446
_BYTES_PER_INSTRUCTION = 8


def _call(function: str, *numbers: int) -> bool:
    try:
        import ctypes
    except ImportError:
        return False
    arguments = map(ctypes.c_ulong, [*numbers, 0, 0, 0][:5])
    return bool(getattr(ctypes.pythonapi, function)(*arguments) == 0)


def give_up_new_privileges() -> bool:
    return _call("prctl", _PR_SET_NO_NEW_PRIVS, 1)


def signal_when_orphaned(number: int) -> bool:
    return _call("prctl", _PR_SET_PDEATHSIG, number)


def restrict_files(ruleset: int) -> bool:
    try:
        return _call("syscall", _LANDLOCK_RESTRICT_SELF, ruleset)
    finally:
        os.close(ruleset)  # Whoever holds it could add rules for the next worker.


def filter_calls(program: bytes) -> bool:
    import ctypes

    class Program(ctypes.Structure):
        _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))

    placeholder, own = (pid.to_bytes(4, sys.byteorder) for pid in (OWN_PID, os.getpid()))
    program = program.replace(placeholder, own)
    held = Program(len(program) // _BYTES_PER_INSTRUCTION, program)
    return _call("prctl", _PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, ctypes.addressof(held))
