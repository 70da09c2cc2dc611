"""One run of a command that draws: takes the shared options, and reports as the work goes."""

import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cached_property, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..api.generating import seeds_for
from ..api.options import drawing_options, format_names
from ..api.publishing import Batch, Listener, Publisher, destination_of
from . import options
from .messages import answer, echo_report, say

if TYPE_CHECKING:
    from ..api.checking import Document, Finding

_RESULTS_WORTH_A_BAR = 10
_WARNINGS_SHOWN = 5


def draws(*views: str, cards: bool = False, seeded: bool = True) -> options.Decorator[Any]:
    """Adds the shared options. The command gets them as its first argument, a `Run`.

    Put it below the command's own options.
    `views` names the entries of `options.VIEWS` that concern the command.
    """
    return with_run(
        *((options.SEED, options.DAILY, options.COUNT) if seeded else ()),
        *(options.VIEWS[name] for name in views),
        *options.WRITING,
        *options.PRINTING,
        *(options.CARDS if cards else ()),
    )


def with_run(*shared: options.Decorator[Any]) -> options.Decorator[Any]:
    def decorate(command: Callable[..., None]) -> Callable[..., None]:

        @wraps(command)
        def start(**given: Any) -> None:
            command(Run(**{name: given.pop(name) for name in names}), **given)

        decorated = options.stacked(*shared)(start)
        names = [option.name for option in decorated.__click_params__]
        return decorated

    return decorate


class Run(Listener):
    def __init__(
        self,
        seed: str | None = None,
        daily: bool = False,
        count: int = 1,
        formats: Sequence[str] = (),
        output: str | None = None,
        open_after: bool = False,
        force: bool = False,
        quiet: bool = False,
        **drawing: Any,
    ) -> None:
        super().__init__()
        self.drawing = drawing_options(**drawing)
        self.destination = destination_of(output, format_names(formats))
        self.quiet = quiet
        self.misprints: set[tuple[str, Finding]] = set()
        self._seed, self._daily, self._count = seed, daily, count
        self._open_after, self._force = open_after, force
        self._bar: Any = None

    def tell(self, text: str) -> None:
        if not self.quiet:
            say(text)

    def generate(
        self, make: Callable[[str], "Document"], usual_seed: str | None = None
    ) -> "Document | None":
        """Writes what `make` gives for each seed, and returns it if there is just one.

        `usual_seed` suits a result without dice.
        """
        from ..api.batches import generated_batch

        seed = usual_seed if self._seed is None and not self._daily else self._seed
        documents = map(make, seeds_for(seed, self._daily, self._count))
        first = next(documents)
        more = f" and {self._count - 1:,} more" * (self._count > 1)
        self.tell(f"Seed: {first['seed']}{more}")
        self.publish([generated_batch(self._introduce(first, not more), documents, self._count)])
        return None if more else first

    def write(self, document: "Document", stem: str) -> None:
        """Writes a document that comes from no seed."""
        from ..api.batches import generated_batch

        self.publish([generated_batch(self._introduce(document, True), (), 1, stem)])

    def _introduce(self, document: "Document", with_preview: bool) -> Any:
        from ..api.checking import InvalidContent, check_data

        report, loaded, _ = check_data(document)
        if not report.passes():
            raise InvalidContent(report)
        if with_preview and not self.quiet:
            say(loaded[0].kind.load_codec().describe(loaded[0].model))
            found = [one.finding for one in report.diagnostics if one.finding.severity == "warning"]
            for finding in found[:_WARNINGS_SHOWN]:
                say(f"Warning: {finding.message}.")
            if more := len(found[_WARNINGS_SHOWN:]):
                say(f"`tablesetter validate` on the document lists {more} more.")
        return loaded[0]

    @cached_property
    def _publisher(self) -> Publisher:
        return Publisher(self.drawing, self.destination, self, self._force, sys.stdout.buffer)

    def publish(self, batches: Sequence[Batch]) -> None:
        self.misprints.clear()
        self.paths.clear()
        total = sum(batch.size for batch in batches)
        with ExitStack() as stack:
            self._bar = None
            if total >= _RESULTS_WORTH_A_BAR and not self.quiet and sys.stderr.isatty():
                self._bar = stack.enter_context(progress_bar(total))
            self._publisher.publish(batches)
        for path in self.paths if self._bar and not self.quiet else ():
            answer(str(path))
        if self._open_after and self.paths:
            self._open_after = False
            best = next((path for path in self.paths if path.suffix == ".pdf"), self.paths[0])
            if click.launch(str(best.resolve())):
                say(f"No program could be started to open {best}.")

    def wrote(self, path: Path) -> None:
        super().wrote(path)
        if not self.quiet and not self._bar:
            answer(str(path))

    def moved_on(self, wanted: str, used: str) -> None:
        if not self._bar:
            self.tell(f"{wanted} is taken by something different, so this is {used}; see --force.")

    def advanced(self) -> None:
        if self._bar:
            self._bar.update(1)

    def warned(self, stem: str, finding: "Finding") -> None:
        from ..api.checking import Diagnostic, Report

        if (stem, finding) not in self.misprints:
            self.misprints.add((stem, finding))
            echo_report(Report(stem, None, [Diagnostic(finding)]), True, self.quiet)


def progress_bar(total: int) -> Any:
    steps = max(1, total // 200)
    return click.progressbar(length=total, file=sys.stderr, show_pos=True, update_min_steps=steps)
