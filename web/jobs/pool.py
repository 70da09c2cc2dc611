"""Warm worker processes, one job each at a time.

The drawing libraries are not safe in threads, and only a process can be stopped from outside.
"""

import pickle
import subprocess
import sys
import time
from collections.abc import Callable, Generator, Mapping
from contextlib import suppress
from pathlib import Path
from queue import Empty, LifoQueue, SimpleQueue
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any, NamedTuple, TypeVar

from ...api.games import GAMES
from ...engine.faults import Refusal
from ...engine.laying_out.screens import msg
from ...engine.run import Run
from .results import Reporter

T = TypeVar("T")
Work = Callable[[Run, Reporter], T]
Files = Mapping[str, bytes]
NO_FILES: Files = {}
_PULSE = 0.25
_GRACE = 1.5
"""A job that nobody waits for gets this long to end, which is cheaper than a new process."""


class Trouble(Exception):
    """The job was not done, through no fault of its options. The message is a `msg`."""

    def __init__(self, message: str, status: int, cause: str = "") -> None:
        super().__init__(message)
        self.status, self.cause = status, cause


class Progress(NamedTuple):
    done: int = 0
    steps: int = 0


class _Worker:
    def __init__(self) -> None:
        # In a session of its own it never hears Ctrl-C, which is the server's to answer.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._answers = SimpleQueue[tuple[str, Any]]()
        self.is_busy = False
        Thread(target=self._listen, daemon=True).start()

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as stream, suppress(Exception):
            while True:
                self._answers.put(pickle.load(stream))
        self._answers.put(("ended", "a worker process ended"))

    def start(self, work: Work[Any], folder: str) -> None:
        assert self._process.stdin
        job = pickle.dumps((work, GAMES, folder))
        self.is_busy = True
        with suppress(OSError):  # `_listen` reports a process that has ended.
            self._process.stdin.write(pickle.dumps((sys.path, job)))
            self._process.stdin.flush()

    def answer(self) -> tuple[str, Any]:
        try:
            sort, content = self._answers.get(timeout=_PULSE)
        except Empty:
            return "silence", None
        self.is_busy = sort in ("progress", "ended")
        return sort, content

    def stop(self) -> None:
        assert self._process.stdin
        self._process.kill()
        self._process.wait()
        with suppress(OSError):
            self._process.stdin.close()


class Pool:
    def __init__(self, size: int, seconds: float) -> None:
        self._seconds = seconds
        self._started: set[_Worker] = set()
        # The worker that was used last is the warmest. None is a place for a new one.
        self._idle = LifoQueue[_Worker | None]()
        for _ in range(size):
            self._idle.put(None)

    def result(self, work: Work[T], files: Files = NO_FILES) -> T:
        *_, last = self.follow(work, files)
        assert not isinstance(last, Progress)
        return last

    def follow(self, work: Work[T], files: Files = NO_FILES) -> Generator[Progress | T]:
        """Progress several times a second, then the result. Closing it cancels the job."""
        progress, worker = Progress(), None
        end = time.monotonic() + self._seconds
        while (worker := self._free_worker()) is None:
            if time.monotonic() > end:
                raise Trouble(msg("Tablesetter is busy. Try again in a minute."), 503)
            yield progress
        folder = TemporaryDirectory(prefix="tablesetter-", ignore_cleanup_errors=True)
        end, patience = time.monotonic() + self._seconds, _GRACE
        try:
            _lay_out(files, Path(folder.name, "in"))
            worker.start(work, folder.name)
            while (answer := worker.answer())[0] in ("progress", "silence"):
                if time.monotonic() > end:
                    patience = 0
                    raise Trouble(
                        msg("This took too long, and was stopped. Ask for less at a time."), 503
                    )
                progress = Progress(*answer[1]) if answer[1] else progress
                yield progress
        finally:
            if worker.is_busy:
                Thread(target=self._release, args=(worker, folder, patience), daemon=True).start()
            else:
                self._release(worker, folder, 0)
        sort, content = answer
        if sort == "refusal":
            raise content
        if sort != "result":
            raise Trouble(msg("Something went wrong in Tablesetter itself."), 500, content)
        yield content

    def close(self) -> None:
        for worker in list(self._started):
            worker.stop()

    def _free_worker(self) -> _Worker | None:
        try:
            worker = self._idle.get(timeout=_PULSE)
        except Empty:
            return None
        if worker is None or not worker.is_alive:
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
            worker.answer()
        if worker.is_busy:
            worker.stop()
            self._started.discard(worker)
        folder.cleanup()
        self._idle.put(None if worker.is_busy else worker)


def _lay_out(files: Files, folder: Path) -> None:
    """The names have passed `uploads.safe_path`."""
    folder.mkdir()
    for name, data in files.items():
        try:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            with open(folder / name, "xb") as file:
                file.write(data)
        except (OSError, ValueError):
            raise Refusal(f'"{name}" cannot be used as a name here; rename the file') from None
