"""How a job is run: in a folder of its own, with its progress told and its faults sorted."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Mapping
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypeVar

from ...api.games import GAMES
from ...engine.faults import Refusal
from ...engine.laying_out.screens import msg, phrase
from ...engine.reading.inputs import Inputs
from ...engine.run import Run
from .results import Reporter

T = TypeVar("T")
Work = Callable[[Run, Reporter], T]
Files = Mapping[str, bytes]
NO_FILES: Files = {}
OUR_FAULT = msg("Something went wrong in Tablesetter itself.")
NOT_FETCHED = msg("A part of Tablesetter could not be downloaded. Check the connection.")
CANCELLED = msg("Cancelled.")
_SECONDS_BETWEEN_REPORTS = 0.1


class Trouble(Exception):
    """The job was not done, through no fault of its options. The message is a `msg`."""

    def __init__(self, message: str, status: int, cause: str = "") -> None:
        super().__init__(message)
        self.status, self.cause = status, cause

    def __reduce__(self) -> tuple[type, tuple[str, int, str]]:
        return Trouble, (str(self), self.status, self.cause)


class Progress(NamedTuple):
    done: int = 0
    steps: int = 0


class Runner(ABC):
    """What a route hands its job to."""

    @abstractmethod
    def follow(self, work: Work[T], files: Files = NO_FILES) -> Generator[Progress | T]:
        """Any progress, then the result. Closing it cancels the job."""

    def result(
        self, work: Work[T], files: Files = NO_FILES, is_abandoned: Callable[[], bool] = bool
    ) -> T:
        with closing(self.follow(work, files)) as events:
            for event in events:
                if not isinstance(event, Progress):
                    return event
                if is_abandoned():
                    break
        raise Trouble(CANCELLED, 503)

    def close(self) -> None:  # noqa: B027 - a runner may hold nothing
        """Stops all that it has started."""


class InProcess(Runner):
    """For where no process can be started. It takes one job at a time, with no time limit.

    The job holds the thread, so its progress goes to `report`, which may raise to cancel it.
    """

    def __init__(self, report: Callable[[Progress], None] = lambda progress: None) -> None:
        self._report = report

    def follow(self, work: Work[T], files: Files = NO_FILES) -> Generator[Progress | T]:
        with job_folder() as folder:
            lay_out(files, folder)
            result = perform(work, folder, self._report)
        yield result


def job_folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="tablesetter-", ignore_cleanup_errors=True)


def lay_out(files: Files, folder: str) -> None:
    """The names have passed `uploads.safe_path`."""
    (inside := Path(folder, "in")).mkdir()
    for name, data in files.items():
        try:
            (inside / name).parent.mkdir(parents=True, exist_ok=True)
            with open(inside / name, "xb") as file:
                file.write(data)
        except (OSError, ValueError):
            raise Refusal(
                phrase('"{name}" cannot be used as a name here; rename the file', name=name)
            ) from None


def perform(work: Work[T], folder: str, report: Callable[[Progress], None]) -> T:
    """Whatever goes wrong is a `Refusal` or a `Trouble`."""
    last = 0.0

    def now_and_then(done: int, steps: int) -> None:
        nonlocal last
        if time.monotonic() - last >= _SECONDS_BETWEEN_REPORTS:
            last = time.monotonic()
            report(Progress(done, steps))

    reporter = Reporter(Path(folder, "out"), now_and_then)
    try:
        return work(Run(GAMES, Inputs(Path(folder, "in")), reporter), reporter)
    except (Refusal, Trouble):
        raise
    except MemoryError:
        raise Trouble(msg("This needs too much memory. Ask for less at a time."), 503) from None
    except Exception as fault:  # The app must outlive any slip of ours.
        raise Trouble(OUR_FAULT, 500, f"{type(fault).__name__}: {fault}") from None
