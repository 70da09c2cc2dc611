"""Warm worker processes, one job each at a time.

The drawing libraries are not safe in threads, and only a process can be stopped from outside.
`multiprocessing.Pool` can neither stop one job nor tell its progress, so each worker is a
`Process` with a `Pipe`.
"""

import gc
import multiprocessing
import sys
import time
from collections.abc import Generator
from contextlib import suppress
from queue import Empty, LifoQueue
from tempfile import TemporaryDirectory
from threading import Lock, Thread
from types import ModuleType
from typing import Any

from ...api.games import GAMES
from ...engine.faults import Refusal
from ...engine.laying_out.screens import msg
from ...engine.workers import follow_the_parent
from .. import limits
from .runner import (
    NO_FILES,
    OUR_FAULT,
    Files,
    Progress,
    Runner,
    T,
    Trouble,
    Work,
    job_folder,
    lay_out,
    perform,
)

_PULSE = 0.25
_GRACE = 1.5
"""A job that nobody waits for gets this long to end, which is cheaper than a new process."""
_STARTING = Lock()


def _bound_memory() -> None:
    """Linux holds a process to it. macOS may refuse or ignore it, and Windows has none."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):  # A host's own bound may be lower already.
            resource.setrlimit(resource.RLIMIT_DATA, (limits.MEMORY_BYTES, limits.MEMORY_BYTES))


def _serve(pipe: Any) -> None:
    follow_the_parent()
    _bound_memory()
    gc.set_threshold(50_000)
    with suppress(EOFError, OSError):
        while True:
            # The server's list counts, since the program that runs it may have added a game.
            work, GAMES[:], folder = pipe.recv()
            try:
                pipe.send(perform(work, folder, pipe.send))
            except (Refusal, Trouble) as fault:
                pipe.send(fault)


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")  # A server has threads, so it cannot fork.
        self._pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end,), daemon=True)
        self.is_busy = False
        # A new process runs the main script again, and a host's may start a second server.
        with _STARTING, far_end:
            main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
            try:
                self.process.start()
            finally:
                sys.modules["__main__"] = main

    def start(self, work: Work[Any], folder: str) -> None:
        with suppress(OSError):  # `answer` reports a process that has ended.
            self._pipe.send((work, GAMES, folder))
        self.is_busy = True

    def answer(self, so_far: Progress) -> Any:
        """Progress, the result or the fault, within a pulse."""
        try:
            answer = self._pipe.recv() if self._pipe.poll(_PULSE) else so_far
        except (EOFError, OSError):
            self.stop()
            answer = Trouble(OUR_FAULT, 500, "a worker process ended")
        self.is_busy = isinstance(answer, Progress)
        return answer

    def stop(self) -> None:
        self.process.kill()
        self.process.join()


class Pool(Runner):
    def __init__(self, size: int, seconds: float) -> None:
        self._seconds = seconds
        self._started: set[_Worker] = set()
        # The worker that was used last is the warmest. None is a place for a new one.
        self._idle = LifoQueue[_Worker | None]()
        for _ in range(size):
            self._idle.put(None)

    def follow(self, work: Work[T], files: Files = NO_FILES) -> Generator[Progress | T]:
        answer: Any = Progress()
        end = time.monotonic() + self._seconds
        while (worker := self._free_worker()) is None:
            if time.monotonic() > end:
                raise Trouble(msg("Tablesetter is busy. Try again in a minute."), 503)
            yield answer
        folder = job_folder()
        end, patience = time.monotonic() + self._seconds, _GRACE
        try:
            lay_out(files, folder.name)
            worker.start(work, folder.name)
            while isinstance(answer := worker.answer(answer), Progress):
                if time.monotonic() > end:
                    patience = 0
                    raise Trouble(
                        msg("This took too long, and was stopped. Ask for less at a time."), 503
                    )
                yield answer
        finally:
            if worker.is_busy:
                Thread(target=self._release, args=(worker, folder, patience), daemon=True).start()
            else:
                self._release(worker, folder, 0)
        if isinstance(answer, Refusal | Trouble):
            raise answer
        yield answer

    def close(self) -> None:
        for worker in list(self._started):
            worker.stop()

    def _free_worker(self) -> _Worker | None:
        try:
            worker = self._idle.get(timeout=_PULSE)
        except Empty:
            return None
        if worker is None or not worker.process.is_alive():
            self._started -= {worker}
            try:
                worker = _Worker()
            except OSError:
                self._idle.put(None)
                raise
            self._started.add(worker)
        return worker

    def _release(self, worker: _Worker, folder: TemporaryDirectory[str], patience: float) -> None:
        end = time.monotonic() + patience
        while worker.is_busy and time.monotonic() < end:
            worker.answer(Progress())
        if worker.is_busy:
            worker.stop()
        folder.cleanup()
        self._idle.put(worker)
