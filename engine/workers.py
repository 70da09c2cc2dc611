"""Spreads work over the processor's cores, and gives the results back in order."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

T = TypeVar("T")
R = TypeVar("R")
_MOST_ON_WINDOWS = 61


def core_count() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(len(usable(0)) if usable else os.cpu_count() or 1, _MOST_ON_WINDOWS)


def parallel_map(
    work: Callable[[T], R], items: Iterable[T], chunk: int = 1, workers: int | None = None
) -> Iterator[R]:
    """`workers` of None is one a core. `work` and the items must be picklable."""
    workers = workers or core_count()
    if workers == 1:
        yield from map(work, items)
        return
    from concurrent.futures import ProcessPoolExecutor

    remaining = iter(items)
    under_way: deque[Future[list[R]]] = deque()
    pool = ProcessPoolExecutor(workers, initializer=_leave_interrupts_to_the_parent)
    try:
        while batch := list(islice(remaining, chunk)):
            under_way.append(pool.submit(_work_through, work, batch))
            # Only a few chunks are under way at a time, which keeps memory flat.
            if len(under_way) > 2 * workers:
                yield from under_way.popleft().result()
        while under_way:
            yield from under_way.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_interrupts_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _work_through(work: Callable[[T], R], batch: list[T]) -> list[R]:
    return [work(item) for item in batch]
