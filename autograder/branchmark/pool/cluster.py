"""Jobs on a Dask cluster. Each of a worker's threads hands its job to a lane."""

from __future__ import annotations

import contextlib
import logging
import pickle
import time
import uuid
import warnings
from concurrent.futures import CancelledError
from functools import cache
from typing import Any, cast

from branchmark.errors import GraderFault, MissingExtra, UsageError
from branchmark.pool.job_processes import Failed, Lanes
from branchmark.pool.packing import engine_identity

CONNECT_SECONDS = 10
# How long a cluster may be without workers: they may be starting, or being replaced.
EMPTY_SECONDS = 120
_FETCH_SECONDS = 30

# On a worker: the lanes of each run that is using it.
_lanes: dict[str, Lanes] = {}


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            import distributed
        except ImportError as error:
            raise MissingExtra("dask", "--scheduler") from error
        # Dask logs tracebacks for troubles that are dealt with here.
        logging.getLogger("distributed").setLevel(logging.CRITICAL)
        self._address, self._run, self._identity = address, uuid.uuid4().hex, engine_identity()
        self._threads, self._counted = 0, float("-inf")
        self._empty_looks = 0
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                self._client: Any = cast(Any, distributed).Client(
                    address, timeout=CONNECT_SECONDS, set_as_default=False
                )
        except (OSError, ValueError, TypeError) as error:
            raise UsageError(f"no Dask scheduler answers at {address}: {error}") from error
        try:
            self._check_installs()
        except BaseException:
            self._client.close()
            raise

    def _check_installs(self) -> None:
        try:
            self._client.run_on_scheduler(engine_identity)
        except ImportError as error:
            raise UsageError(
                f"the scheduler at {self._address} needs Branchmark installed too ({error})"
            ) from error
        for worker, found in self._client.run(engine_identity, on_error="return").items():
            # A worker that died just now is no reason to stop.
            if found != self._identity and not isinstance(found, OSError):
                theirs = found if isinstance(found, str) else f"no usable Branchmark ({found})"
                raise _mismatch(worker, theirs, self._identity)

    def capacity(self) -> int:
        now = time.monotonic()
        if now - self._counted >= 1:
            self._require_scheduler()
            with contextlib.suppress(OSError):
                self._threads = sum(self._client.nthreads().values())
            self._counted = now
            # Counted, a second apart, so that the time for which a laptop slept is left out.
            self._empty_looks = 0 if self._threads else self._empty_looks + 1
            if self._empty_looks > EMPTY_SECONDS:
                raise UsageError(
                    f"the cluster at {self._address} has had no workers for {EMPTY_SECONDS}"
                    " seconds; start some, then run this again to resume"
                )
        return max(self._threads, 1)

    def _require_scheduler(self) -> None:
        if self._client.status != "running":
            raise GraderFault(f"lost the scheduler at {self._address}; run this again to resume")

    def submit(self, request: bytes, seconds: float) -> Any:
        self._require_scheduler()
        key = f"branchmark-{uuid.uuid4().hex}"
        return self._client.submit(_relay, self._run, self._identity, request, seconds, key=key)

    def reply(self, future: Any) -> bytes:
        """Dask reruns a lost worker's jobs itself. This catches those that it gives up on."""
        try:
            reply: bytes = future.result(timeout=_FETCH_SECONDS)
            return reply
        except UsageError:
            raise
        except ImportError as error:
            raise _mismatch("that joined", f"no Branchmark ({error})", self._identity) from error
        except (Exception, CancelledError) as error:
            self._require_scheduler()
            return pickle.dumps(Failed(f"the cluster lost the job: {error!r}", lost=True))
        finally:
            future.release()

    def close(self) -> None:
        with contextlib.suppress(Exception):
            if self._client.status == "running":
                self._client.run(_finish, self._run, on_error="ignore")
        self._client.close()


def _mismatch(worker: str, theirs: str, ours: str) -> UsageError:
    return UsageError(
        f"the worker {worker} has {theirs}, but this is {ours};"
        " install the same on every machine, and restart the workers"
    )


_worker_identity = cache(engine_identity)


def _relay(run: str, identity: str, request: bytes, seconds: float) -> bytes:
    """Runs on a worker, which may have joined since the installs were checked."""
    if _worker_identity() != identity:
        from distributed import get_worker

        raise _mismatch(get_worker().address, _worker_identity(), identity)
    return _lanes.setdefault(run, Lanes()).run(request, seconds)


def _finish(run: str) -> None:
    """The closed set stays, so that a job still in the queue starts no new lane."""
    _lanes.setdefault(run, Lanes()).close()
