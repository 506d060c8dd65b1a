"""Where pure functions run: in this process, in several, or on a Dask cluster."""

from __future__ import annotations

import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, CancelledError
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
    parent = os.getpid()

    def start(task: Callable[[], Any]) -> Callable[[], Any]:
        if not pools:
            with _interrupts_ignored():
                pools.append(
                    loky.ProcessPoolExecutor(width, initializer=_serve, initargs=(parent,))
                )
                pools[0].submit(int)  # The first task starts every process.
        result: Callable[[], Any] = pools[0].submit(task).result
        return result

    finished = False
    try:
        yield Workers(start, start, width) if width > 1 else Workers()
        finished = True
    except BrokenExecutor as error:
        raise ServiceError(
            "A worker process died, perhaps for lack of memory. Try a smaller --jobs."
        ) from error
    finally:
        for pool in pools:
            pool.shutdown(kill_workers=not finished)


@contextmanager
def _interrupts_ignored() -> Iterator[None]:
    """A new process inherits this, so Ctrl-C gives no traceback while it is still starting."""
    with ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
            stack.callback(signal.signal, signal.SIGINT, handler)
        yield


def _serve(parent: int) -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive a parent that is killed."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[tuple[_Start, int]]:
    try:
        from distributed import Client, KilledWorker
        from distributed.client import ClosedClientError
    except ImportError as error:
        raise ServiceError(
            "--scheduler needs the dask extra. In ontogen's folder, run: pip install '.[dask]'"
        ) from error

    connect: Callable[..., Any] = Client
    try:
        client = connect(address, timeout=CLUSTER_PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ServiceError(
            f"No Dask scheduler answers at {address}. Give an address such as tcp://host:8786."
        ) from error

    @contextmanager
    def failure_reported() -> Iterator[None]:
        try:
            yield
        except (KilledWorker, CancelledError, ClosedClientError, OSError, ImportError) as error:
            raise ServiceError(
                f"The cluster at {address} failed ({type(error).__name__}). Check that it is up, "
                "and that every worker has this ontogen installed."
            ) from error

    @failure_reported()
    def wait(future: Any) -> Any:
        while True:
            try:
                return future.result(timeout=CLUSTER_PATIENCE)
            except TimeoutError:
                if not client.nthreads():
                    raise ServiceError(f"The cluster at {address} has no workers.") from None

    @failure_reported()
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
