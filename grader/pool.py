"""Spreads jobs over worker processes that end whenever the grader does."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from itertools import islice
from multiprocessing.util import Finalize
from typing import Any, Protocol, TypeVar

from grader.errors import GraderError

Job = TypeVar("Job", contravariant=True)
JobResult = TypeVar("JobResult", covariant=True)


class Worker(Protocol[Job, JobResult]):
    """What does the jobs. Each process gets a copy, so it opens its resources on first use."""

    def __call__(self, job: Job, /) -> JobResult:
        """Do one job."""

    def close(self) -> None:
        """Release what it has opened."""


_worker: Callable[[Any], Any]  # set once in each worker process


def available_cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def run_jobs(
    worker: Worker[Job, JobResult], jobs: list[Job], processes: int
) -> Iterator[JobResult]:
    """Do the jobs in so many processes. Gives their results in the order in which they finish."""
    processes = min(processes, len(jobs))
    if processes <= 1:
        try:
            yield from map(worker, jobs)
        finally:
            worker.close()
        return
    forks = sys.platform == "linux" and os.environ.get("GRADER_LAUNCHER") != "spawn"
    context = multiprocessing.get_context("fork" if forks else "spawn")
    gc.freeze()  # or each forked worker's collector would copy all that it inherits
    others = set(multiprocessing.active_children())
    started = context.Value("i", 0) if forks and processes == available_cores() else None
    with ProcessPoolExecutor(processes, context, _start, (worker, started)) as pool:
        try:
            yield from _stream(pool, jobs, window=4 * processes)
        except BaseException as error:
            for process in set(multiprocessing.active_children()) - others:
                process.kill()
            if isinstance(error, BrokenProcessPool):
                raise GraderError(
                    "A grading process was killed, perhaps for lack of memory. "
                    "Run the same command again to finish, with a smaller -j if it recurs."
                ) from None
            raise


def _stream(pool: ProcessPoolExecutor, jobs: Iterable[Any], window: int) -> Iterator[Any]:
    """Keep only `window` jobs in flight, so that memory does not grow with the class."""
    waiting = iter(jobs)
    running: set[Future[Any]] = set()
    while True:
        running |= {pool.submit(_run, job) for job in islice(waiting, window - len(running))}
        if not running:
            return
        finished, running = wait(running, return_when=FIRST_COMPLETED)
        for future in finished:
            yield future.result()


def _start(worker: Worker[Any, Any], started: Any) -> None:
    global _worker
    _worker = worker
    if started is not None:
        with started.get_lock():
            _keep_to_one_core(started.value)
            started.value += 1
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process decides
    Finalize(None, worker.close, exitpriority=0)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _keep_to_one_core(number: int) -> None:
    """A worker and its child take turns, which is cheapest on one core, and without pre-emption."""
    with suppress(OSError):
        os.sched_setaffinity(0, [sorted(os.sched_getaffinity(0))[number]])
        os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def _run(job: Any) -> Any:
    return _worker(job)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
