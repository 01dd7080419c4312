"""Limits a worker's memory, and keeps the stacks of its threads out of that limit.

The limit is on address space, so that going past it raises MemoryError at the guilty line. A thread
reserves megabytes of that for a stack which it hardly uses, so the limit grows as threads start.
What is really in use is watched from outside.
"""

from __future__ import annotations

import _thread
import contextlib
import sys
import threading

MOST_THREADS = 500
_STACK_BYTES = 8 << 20
# The stacks of threads that have just ended may not have been given back yet.
_STACKS_PER_THREAD = 2
_MOST_ROOM = MOST_THREADS * _STACKS_PER_THREAD * _STACK_BYTES


def limit_memory(megabytes: int) -> None:
    if sys.platform != "linux":
        return
    import resource

    allowed, ceiling = megabytes << 20, resource.getrlimit(resource.RLIMIT_AS)[1]
    most = allowed + _MOST_ROOM if ceiling < 0 else min(allowed + _MOST_ROOM, ceiling)
    resource.setrlimit(resource.RLIMIT_AS, (min(allowed, most), most))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    start, one_at_a_time = threading.Thread.start, threading.RLock()

    def start_with_room(self: threading.Thread) -> None:
        with one_at_a_time:
            threads = _thread._count() + 1
            if threads > MOST_THREADS:
                raise RuntimeError(f"graded code may run {MOST_THREADS} threads at once, at most")
            # Asking for the size also resets it. The default would follow the host's `ulimit`.
            stack = threading.stack_size() or _STACK_BYTES
            threading.stack_size(stack)
            now, hard = resource.getrlimit(resource.RLIMIT_AS)
            wanted = min(allowed + threads * _STACKS_PER_THREAD * stack, hard)
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_AS, (max(now, wanted), hard))
            start(self)

    threading.Thread.start = start_with_room  # type: ignore[method-assign]
