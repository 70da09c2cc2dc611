"""Runs a command from its options' values. Every front end comes through here."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from ..rules import BadOption, Refusal, in_terminal, listed, option_name, phrase
from ..schemas import Document
from .declaring.commands import (
    Answer,
    Command,
    Generator,
    Made,
    Printout,
    Query,
    ReportingQuery,
    seed_series,
)
from .declaring.drawing_options import PICTURE_FORMATS, DrawingOptions, drawing_of, drawing_options
from .declaring.kinds import Kind, Loaded
from .declaring.options import (
    ANY_KIND,
    Option,
    Parameter,
    PathLike,
    Source,
    Values,
    call_with,
    checked_values,
    parameters_of,
    terminal_option,
)
from .declaring.reading_options import reading_options, reading_run
from .laying_out.batches import Batch, Result, file_batch, generated_batch
from .reading.documents import CheckedFile, InvalidContent
from .run import Run
from .writing.publishing import Destination, Publisher, destination_of

_WARNINGS_SHOWN = 5
_OF_ANY_PAGE = ("paper", "theme", "dpi", "lang", "font", "margin")
_OF_ANY_KIND = ("tts", "tts_url")


class Order(NamedTuple):
    """What is to be drawn or written, and how."""

    batch: Batch
    drawing: DrawingOptions


class Answered(NamedTuple):
    answer: Answer
    report: Order | None


def draft_option(
    *,
    draft: Annotated[
        bool, Option("Draft", "Draw what can be drawn of a file with errors.")
    ] = False,
) -> bool:
    return draft


def since_option(
    *,
    since: Annotated[
        Source | None,
        Option(
            "Only what changed since",
            "An earlier draft. Only the cards whose faces differ from it are printed.",
            "OLD",
            kinds=ANY_KIND,
            group="Cards",
        ),
    ] = None,
) -> Source | None:
    return since


class Unchanged(Refusal):
    """There is nothing to reprint, which is an answer and no fault."""


class Rendering:
    """Checks a user's files for drawing, and decides which of them may be drawn."""

    PARAMETERS = (
        *parameters_of(draft_option),
        *parameters_of(since_option),
        *parameters_of(drawing_options),
    )

    def __init__(self, run: Run, given: Values) -> None:
        self._run = reading_run(run, given, self.PARAMETERS, draws=True)
        self.drawing = drawing_of(given, tell=run.tell_once)._replace(shown=run.options)
        self.kind, self.strict = call_with(reading_options, given)
        self.draft = call_with(draft_option, given)
        self._since = call_with(since_option, given)
        run.card_size = self.drawing.card_size

    def check(self, source: Source) -> CheckedFile:
        return self._run.check(source, self.kind)

    def allows(self, checked: CheckedFile) -> bool:
        return bool(checked.loaded) and (self.draft or checked.report.passes(self.strict))

    def batch(self, checked: CheckedFile) -> Batch:
        """Raises Unchanged."""
        whole = file_batch(checked)
        if self._since is None:
            return whole
        from .editing.comparing import open_draft
        from .editing.reprints import reprint
        from .laying_out.layout import Layout

        # An earlier draft may well have been printed with its errors.
        old = open_draft(self._run, self._since, allows_errors=True)
        layout = Layout(self.drawing, self._run.inputs)
        results = [part for one in whole.results if (part := reprint(layout, old, one))]
        if not results:
            message = phrase(
                "No card of {file} has changed its face, so there is nothing to reprint.",
                file=whole.stem,
            )
            raise Unchanged(message, "since")
        return Batch(whole.stem, results, len(results))


def report_destination(
    *,
    report: Annotated[
        PathLike | None, terminal_option("Draw the figures, as a PDF, SVG or PNG.", group="Output")
    ] = None,
) -> Destination | None:
    if report is None:
        return None
    format = Path(report).suffix[1:].lower()
    if format not in PICTURE_FORMATS:
        endings = listed(PICTURE_FORMATS, "or")
        raise BadOption(
            phrase(
                "{option}: the file must end in {endings}",
                option=option_name("report", value=report),
                endings=endings,
            ),
            "report",
        )
    return destination_of(output=report, formats=format)


def all_parameters(command: Command) -> list[Parameter]:
    """The command's own options, then the shared ones that concern it."""
    found = list(command.parameters)
    if command.is_seeded:
        daily, count = parameters_of(seed_series)
        found += [daily, count] if isinstance(command, Generator) else [daily]
    if isinstance(command, Generator):
        found += parameters_of(command.printing) if command.printing else ()
        found += [*_drawing_parameters(command.kind), *parameters_of(destination_of)]
    elif isinstance(command, Printout | ReportingQuery):
        found += [one for one in parameters_of(drawing_options) if one.name in _OF_ANY_PAGE]
        found += parameters_of(report_destination if isinstance(command, Query) else destination_of)
    # A command's own option may also be one that its kind draws with.
    return [one for n, one in enumerate(found) if all(one.name != o.name for o in found[:n])]


def _drawing_parameters(kind: Kind[Any]) -> list[Parameter]:
    unheeded = {"spoilers", "link"} - kind.takes
    shared = [one for one in parameters_of(drawing_options) if one.name not in unheeded]
    if not kind.has_cards:
        boards = [one.but(group="Paper", rare=True) for one in shared if one.name in _OF_ANY_KIND]
        shared = [one for one in shared if one.option.group != "Cards"] + boards
    return [*kind.drawing_options, *shared]


def usual_formats(command: Command) -> tuple[str, ...]:
    return command.formats if isinstance(command, Generator) else ("pdf",)


def order_of(run: Run, command: Command, given: Values) -> Order:
    """For a generator or a printout. The first document is made now, and the rest on demand."""
    if isinstance(command, Printout):
        drawing = drawing_of(given, tell=run.tell_once)
        pages = command.function(run, **command.values(given))
        return Order(Batch(command.stem, [Result(command.stem, pages, {})]), drawing)
    assert isinstance(command, Generator)
    drawing = drawing_of(given, command.kind.drawing_options, run.tell_once)
    if command.printing:
        drawing = call_with(command.printing, given, run, drawing)
    values = checked_values(command.parameters, given)
    series = checked_values(parameters_of(seed_series), given)
    count, seed = series["count"], values.get("seed")
    if seed is None and not series["daily"] and command.usual_seed:
        seed = command.usual_seed(values)
    seeds = seed_series(seed, **series)
    documents = (command.document(run, values | {"seed": seed}) for seed in seeds)
    first = next(documents)
    if command.is_seeded:
        more = f" and {count - 1:,} more" if count > 1 else ""
        run.listener.told(in_terminal(f"Seed: {first['seed']}{more}"))
    preview = command.preview or command.kind.codec.describe
    loaded = _checked(run, first, preview if count == 1 else None, drawing.spoilers)
    stem = command.stem(values | dict(drawing.shown)) if command.stem else ""
    return Order(generated_batch(loaded, map(run.open_any, documents), count, stem), drawing)


def _checked(
    run: Run, document: Document, preview: Callable[[Any], str] | None, spoilers: bool
) -> Loaded[Any]:
    """A generated document is checked like a fan's."""
    report, loaded, _ = run.check(document)
    if not report.passes():
        raise InvalidContent(report)
    kind, _, model, _ = loaded[0]
    if preview:
        tell = run.listener.told
        run.listener.described(preview(model))
        found = [one.finding for one in report.diagnostics if one.finding.severity == "warning"]
        for finding in found[:_WARNINGS_SHOWN]:
            tell(phrase("Warning: {message}.", message=finding.message))
        if more := len(found[_WARNINGS_SHOWN:]):
            tell(
                in_terminal(
                    f"`tablesetter validate` on the document lists {more} more.",
                    phrase("There are {count} more warnings.", count=more),
                )
            )
        if spoilers and kind.secrets:
            run.listener.described(kind.secrets(model))
    return loaded[0]


def answer_of(run: Run, query: Query, given: Values) -> Answered:
    """The report's options are checked first, so that a slip does not cost a long run."""
    drawing = drawing_of(given, tell=run.tell_once)
    daily = parameters_of(seed_series)[0].checked(given.get("daily"))
    values = checked_values(query.parameters, given)
    if query.is_seeded:
        values["seed"] = next(iter(seed_series(values["seed"], daily=daily)))
    answer: Answer = query.function(run, **values)
    if answer.pages is None:
        return Answered(answer, None)
    stem = f"{query.game}-report"
    footer = query.stamped("", 1, values, Made({})) if query.is_seeded else {}
    return Answered(answer, Order(Batch(stem, [Result(stem, answer.pages, footer)]), drawing))


def publish(run: Run, order: Order, destination: Destination) -> list[Path]:
    return Publisher(run, order.drawing, destination).publish([order.batch])
