"""All that one run knows: its games, where it may read, its workers and who is listening."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from ..rules import Finding, phrase_n
from ..schemas.diagnostics import LOSSES, Report
from .declaring.kinds import Kinds
from .reading.documents import Loader
from .reading.inputs import Inputs
from .workers import parallel_map

T = TypeVar("T")
R = TypeVar("R")
_MOST_TOLD = 10


class Listener:
    """Is told how the work goes. This one says nothing; a front end brings its own."""

    def told(self, text: str) -> None:
        """A remark for the person: the seed, a warning or a hint."""

    def described(self, text: str) -> None:
        """The result in words, which a screen folds away beside its pages."""
        self.told(text)

    def started(self, steps: int) -> None:
        """Work begins that advances this many times."""

    def advanced(self) -> None:
        """One more step is done."""

    def finished(self) -> None:
        """The work that started is over, whether it went well or not."""

    def wrote(self, path: Path) -> None:
        """A file is complete."""

    def moved_on(self, wanted: str, used: str) -> None:
        """A result's usual name was taken."""

    def warned(self, stem: str, finding: Finding) -> None:
        """Something could not be printed as it was written."""


class Run(Loader):
    """`workers` of None is one a core. The default is 1, because spawned workers import the
    calling script again, and only a caller can know that this is safe."""

    def __init__(
        self,
        games: Any,
        inputs: Inputs | None = None,
        listener: Listener | None = None,
        workers: int | None = 1,
    ) -> None:
        super().__init__(Kinds(games), inputs or Inputs())
        self.listener = listener or Listener()
        self.workers = workers

    def opened(self, report: Report) -> None:
        """Tells what `validate` would. What was not read goes first, as it may change a result."""
        found = sorted(report.diagnostics, key=lambda one: one.finding.code not in LOSSES)
        found.sort(key=lambda one: one.finding.severity == "note")
        for one in found[:_MOST_TOLD]:
            self.tell_once(one.as_remark(report.path))
        if more := len(found[_MOST_TOLD:]):
            remark = phrase_n(
                "{file} has {n:,} more remark. Check the file to see it.",
                "{file} has {n:,} more remarks. Check the file to see them.",
                more,
                file=report.path,
            )
            self.tell_once(remark)

    def tell_once(self, remark: str) -> None:
        """However many seeds give cause for it."""
        self.inputs.cached(("told", remark), partial(self.listener.told, remark))

    def map(
        self, work: Callable[[T], R], items: Iterable[T], chunk: int = 1, workers: int | None = None
    ) -> Iterator[R]:
        """In order, on as many processes as are asked for or allowed. All must be picklable."""
        return parallel_map(work, items, chunk, workers or self.workers)

    def progress(self, items: Iterable[T], steps: int) -> Iterator[T]:
        self.listener.started(steps)
        try:
            for item in items:
                yield item
                self.listener.advanced()
        finally:
            self.listener.finished()
