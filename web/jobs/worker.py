"""A worker process. It takes pickled jobs on standard input, and answers on standard output."""

import gc
import os
import pickle
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any

from ...api.games import GAMES
from ...engine.faults import Refusal
from ...engine.reading.inputs import Inputs
from ...engine.run import Run
from .results import Reporter

_SECONDS_BETWEEN_REPORTS = 0.1


def main() -> None:
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # A stray print must not garble an answer.
    gc.set_threshold(50_000)
    jobs = SimpleQueue[bytes]()
    Thread(target=_listen, args=(jobs,), daemon=True).start()

    def send(sort: str, content: object) -> None:
        answers.write(pickle.dumps((sort, content)))
        answers.flush()

    with suppress(BrokenPipeError):
        while True:
            send(*_outcome(jobs.get(), send))


def _listen(jobs: SimpleQueue[bytes]) -> None:
    """The input closes when the server ends, however it ends. Any job then ends too."""
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            sys.path[:], job = pickle.load(sys.stdin.buffer)
            jobs.put(job)
    os._exit(0)


def _outcome(job: bytes, send: Callable[[str, object], None]) -> tuple[str, Any]:
    last = 0.0

    def report(done: int, steps: int) -> None:
        nonlocal last
        if time.monotonic() - last >= _SECONDS_BETWEEN_REPORTS:
            last = time.monotonic()
            send("progress", (done, steps))

    try:
        # The server's list counts, since the program that runs it may have added a game.
        work, GAMES[:], folder = pickle.loads(job)
        reporter = Reporter(Path(folder, "out"), report)
        return "result", work(Run(GAMES, Inputs(Path(folder, "in")), reporter), reporter)
    except Refusal as fault:
        return "refusal", fault
    except Exception as fault:  # The server must outlive any slip of ours.
        return "failure", f"{type(fault).__name__}: {fault}"


if __name__ == "__main__":
    main()
