"""Spreads work over the processor's cores, and gives the results back in order."""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, TypeVar

from ..rules import Refusal, phrase

if TYPE_CHECKING:
    from concurrent.futures import Future

T = TypeVar("T")
R = TypeVar("R")
STOP_SIGNALS = [one for one in signal.Signals if one.name in ("SIGINT", "SIGTERM", "SIGHUP")]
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
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    remaining = iter(items)
    under_way: deque[Future[list[R]]] = deque()
    pool = ProcessPoolExecutor(workers, initializer=follow_the_parent)
    try:
        while batch := list(islice(remaining, chunk)):
            under_way.append(pool.submit(_work_through, work, batch))
            # Only a few chunks are under way at a time, which keeps memory flat.
            if len(under_way) > 2 * workers:
                yield from under_way.popleft().result()
        while under_way:
            yield from under_way.popleft().result()
    except BrokenExecutor:
        raise Refusal(phrase("a worker process was stopped, perhaps for lack of memory")) from None
    finally:
        pool.shutdown(cancel_futures=True)


def follow_the_parent() -> None:
    """Only the parent answers Ctrl-C, and a worker ends when its parent does."""
    from multiprocessing import parent_process
    from threading import Thread

    def end_with_it() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    for stop in STOP_SIGNALS:
        signal.signal(stop, signal.SIG_DFL if stop == signal.SIGTERM else signal.SIG_IGN)
    Thread(target=end_with_it, daemon=True).start()


def _work_through(work: Callable[[T], R], batch: list[T]) -> list[R]:
    return [work(item) for item in batch]
