"""Where pure functions run: in this process, in several, or on a Dask cluster."""

from __future__ import annotations

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from ontogen.cache import code_version
from ontogen.errors import ServiceError

Item = TypeVar("Item")
Result = TypeVar("Result")
_Start = Callable[[Callable[[], Any]], Callable[[], Any]]
"""Starts a task, and returns the function that waits for its result."""

MIN_PARALLEL_SIZE = 200_000
"""Characters. Less is analysed before another process has started."""
CLUSTER_PATIENCE = 20
"""Seconds to wait for a scheduler, or for a cluster that has no worker to get one."""


@dataclass(frozen=True)
class Workers:
    """Results come back in order, so they do not depend on where the work ran."""

    start_here: _Start = lambda task: task
    """For work whose result may depend on the processor, such as the topic sampler."""
    start: _Start = lambda task: task
    width: int = 1

    def map(self, function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
        """Like `map`, with only a few items in flight at a time."""
        pending: deque[Callable[[], Result]] = deque()
        for item in items:
            pending.append(self.start(partial(function, item)))
            if len(pending) >= 2 * self.width:
                yield pending.popleft()()
        while pending:
            yield pending.popleft()()


@contextmanager
def start_workers(jobs: int | None, scheduler: str | None, size: int) -> Iterator[Workers]:
    """Workers for a corpus of `size` characters. No process starts before it has a task."""
    with ExitStack() as stack:
        workers = Workers()
        if jobs != 1 and size >= MIN_PARALLEL_SIZE:
            workers = stack.enter_context(_processes(jobs, size))
        if scheduler:
            workers = Workers(workers.start_here, *stack.enter_context(_cluster(scheduler)))
        yield workers


@contextmanager
def _processes(jobs: int | None, size: int) -> Iterator[Workers]:
    """loky does not import the main module again, so a script needs no main guard."""
    import loky

    width = min(jobs or loky.cpu_count(), 1 + size // MIN_PARALLEL_SIZE)
    pools: list[Any] = []

    def start(task: Callable[[], Any]) -> Callable[[], Any]:
        if not pools:
            pools.append(loky.ProcessPoolExecutor(width, initializer=_leave_interrupts_to_parent))
        result: Callable[[], Any] = pools[0].submit(task).result
        return result

    try:
        yield Workers(start, start, width) if width > 1 else Workers()
    except BrokenExecutor as error:
        raise ServiceError(
            "A worker process died, perhaps for lack of memory. Try a smaller --jobs."
        ) from error
    finally:
        for pool in pools:
            pool.shutdown(kill_workers=True)


def _leave_interrupts_to_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def _cluster(address: str) -> Iterator[tuple[_Start, int]]:
    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise ServiceError(
            "--scheduler needs the dask extra. In ontogen's folder, run: pip install '.[dask]'"
        ) from error
    from concurrent.futures import CancelledError

    try:
        client = Client(address, timeout=CLUSTER_PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ServiceError(
            f"No Dask scheduler answers at {address}. Give an address such as tcp://host:8786."
        ) from error

    def wait(future: Any) -> Any:
        while True:
            try:
                return future.result(timeout=CLUSTER_PATIENCE)
            except TimeoutError:
                if not client.nthreads():
                    raise ServiceError(f"The cluster at {address} has no workers.") from None
            except (KilledWorker, CancelledError, OSError, ImportError) as error:
                raise ServiceError(
                    f"The cluster at {address} failed ({error}). Check that it is up, and that "
                    "every worker has this ontogen installed."
                ) from error

    def start(task: Callable[[], Any]) -> Callable[[], Any]:
        future = client.submit(partial(_on_same_code, code_version(), task), pure=False)
        return partial(wait, future)

    with client:
        yield start, max(2, sum(client.nthreads().values()))


def _on_same_code(expected: bytes, task: Callable[[], Result]) -> Result:
    if code_version() != expected:
        raise ServiceError(
            "A worker of the cluster has another version of ontogen, Python or a library. "
            "Install the same ones everywhere."
        )
    return task()
