"""A run in the terminal: it has every core, and reports as the work goes."""

import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import click

from ..api.games import GAMES
from ..engine.faults import Diagnostic, Finding, Refusal, Report
from ..engine.run import Listener, Run
from .messages import answer, echo_report, say

if TYPE_CHECKING:
    from ..engine.writing.publishing import Destination

_STEPS_WORTH_A_BAR = 10


def result_stream(place: "Destination") -> BinaryIO | None:
    if sys.stdout:
        return sys.stdout.buffer
    if place.file is None and place.folder is None:
        raise Refusal("standard output is closed, so -o - has nowhere to write")
    return None


class Terminal(Listener):
    def __init__(self, quiet: bool = False, open_after: bool = False) -> None:
        self.run = Run(GAMES, listener=self, workers=None)
        self.quiet = quiet
        self.misprints: set[tuple[str, Finding]] = set()
        self.lists_paths = not quiet
        self._open_after = open_after
        self._bar: Any = None
        self._bar_on_screen = ExitStack()
        self._held_back: list[Path] = []

    def told(self, text: str) -> None:
        if not self.quiet:
            say(text)

    def started(self, steps: int) -> None:
        self.misprints.clear()
        if steps >= _STEPS_WORTH_A_BAR and not self.quiet and sys.stderr and sys.stderr.isatty():
            bar = click.progressbar(
                length=steps, file=sys.stderr, show_pos=True, update_min_steps=max(1, steps // 200)
            )
            self._bar = self._bar_on_screen.enter_context(bar)

    def advanced(self) -> None:
        if self._bar:
            self._bar.update(1)

    def finished(self) -> None:
        self._bar_on_screen.close()
        held_back, self._bar, self._held_back = self._held_back, None, []
        for path in held_back:
            self.wrote(path)

    def wrote(self, path: Path) -> None:
        if self._bar:
            self._held_back.append(path)
        elif self.lists_paths:
            answer(str(path))

    def moved_on(self, wanted: str, used: str) -> None:
        if not self._bar:
            self.told(f"{wanted} is taken by something different, so this is {used}; see --force.")

    def warned(self, stem: str, finding: Finding) -> None:
        if (stem, finding) not in self.misprints:
            self.misprints.add((stem, finding))
            echo_report(Report(stem, None, [Diagnostic(finding)]), True, self.quiet)

    def show(self, paths: Sequence[Path]) -> None:
        """Opens the result if that was asked for, but once only."""
        if self._open_after and paths:
            self._open_after = False
            best = next((path for path in paths if path.suffix == ".pdf"), paths[0])
            if click.launch(str(best.resolve())):
                say(f"No program could be started to open {best}.")
