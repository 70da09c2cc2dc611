"""The commands that belong to no game. Each is built when it is asked for."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from inspect import getdoc
from typing import Annotated, Any, Literal

import click

from .. import api
from ..api.games import GAMES
from ..engine.declaring.kinds import Kinds
from ..engine.declaring.options import (
    Parameter,
    PathLike,
    Values,
    call_with,
    parameters_of,
    terminal_option,
)
from ..engine.declaring.reading_options import reading_options
from ..engine.faults import BadOption, Refusal
from ..engine.reading.validation import Validator, print_parameters
from ..engine.run import Run
from .failures import explain
from .messages import answer, answer_json, echo_report, github_annotation, say
from .options import AnswerFormat, Command, OpenAfter, Quiet, Watch
from .terminal import Terminal, result_stream


def _tool(
    work: Callable[..., None],
    examples: Sequence[str],
    shared: Sequence[Parameter] = (),
    more: Callable[[], Sequence[Parameter]] = tuple,
) -> Command:
    """`work` declares the terminal's own options, and is given the other values first."""
    own, name = parameters_of(work), work.__name__

    def start(given: dict[str, Any]) -> None:
        rest = given.keys() - {one.name for one in own}
        call_with(work, given, {key: given[key] for key in rest})

    typed = [f"{name} {example}".strip() for example in examples]
    return Command(name, [*own, *shared], start, more, help=getdoc(work), examples=typed)


def validate(
    given: Values,
    paths: Annotated[Iterable[PathLike], terminal_option("", "PATH...", argument=True)],
    watch: Watch = False,
    format: Annotated[
        Literal["text", "txt", "json", "github"],
        terminal_option(
            "Text for people, JSON for programs, or pull-request annotations.",
            "text|json|github", group="Output", flags=("-f", "--format"),
        ),
    ] = "text",
    quiet: Quiet = False,
) -> None:  # fmt: skip
    """Check files and folders against their schema and the game's rules.

    Reads YAML, JSON, plain text, CSV, TSV, XLSX, XLS, ODS and zips. A PATH of - is standard input.
    """
    run = Terminal(quiet).run
    validator = Validator(run, given)

    def work() -> bool:
        validation = validator.validate(paths)
        for remark in validator.remarks(validation):
            run.listener.told(remark)
        if format == "json":
            answer_json(validation.as_json())
            return validation.passed
        for report in validation.reports:
            if format == "github":
                for found in report.diagnostics:
                    answer(github_annotation(report.path, found))
            else:
                echo_report(report, errors_only=quiet and not validator.strict)
        if not quiet:
            answer(validation.summary)
        return validation.passed

    _once_or_watching(run, work, paths, watch)


def render(
    given: Values,
    files: Annotated[Iterable[PathLike], terminal_option("", "FILE...", argument=True)],
    watch: Watch = False,
    open_after: OpenAfter = False,
    quiet: Quiet = False,
) -> None:
    """Check files, then draw them or convert them to another format."""
    from ..engine.laying_out.batches import Batch
    from ..engine.orders import Rendering, Unchanged
    from ..engine.writing.publishing import Publisher, destination_of

    terminal, place = Terminal(quiet, open_after), call_with(destination_of, given)
    writing = {one.name for one in parameters_of(destination_of)}
    rendering = Rendering(terminal.run, {k: v for k, v in given.items() if k not in writing})
    publisher = Publisher(terminal.run, rendering.drawing, place, result_stream(place))

    def work() -> bool:
        checked = [rendering.check(file) for file in dict.fromkeys(files)]
        for file in checked:
            echo_report(file.report, err=True, errors_only=quiet and not rendering.strict)
        usable = [file for file in checked if rendering.allows(file)]
        if not rendering.draft and any(f.loaded and not f.report.passes() for f in checked):
            terminal.told("A file with errors is not drawn. To see it anyway, add --draft.")
        if place.folder is None and len(usable) < len(checked):
            return False  # One file that lacks a part would pass for the whole.
        batches: list[Batch] = []
        for file in usable:
            try:
                batches.append(rendering.batch(file))
            except Unchanged as remark:
                say(remark.message)
        terminal.show(publisher.publish(batches))
        if rendering.strict and any(one.severity != "note" for _, one in terminal.misprints):
            say("The pages were written, but --strict does not allow their warnings.")
            return False
        return len(usable) == len(checked)

    _once_or_watching(terminal.run, work, files, watch)


def new(
    given: Values, kind: Annotated[str, terminal_option("", argument=True)], quiet: Quiet = False
) -> None:
    """Write a commented starter file, with its schema beside it for your editor.

    It is YAML unless -f says otherwise. `tablesetter schema` lists the kinds.
    """
    from ..engine.writing.publishing import destination_of
    from ..engine.writing.starters import write_starter

    run = Terminal(quiet).run
    place = call_with(destination_of, given, ["yaml"])
    write_starter(run, run.kinds.named(kind), place, result_stream(place))


def schema(
    given: Values,
    kind: Annotated[str | None, terminal_option("", argument=True)] = None,
    format: AnswerFormat = "text",
) -> None:
    """List the kinds of document, or print one's JSON Schema (draft 2020-12)."""
    if kind is not None or format == "json":
        answer_json(api.kinds() if kind is None else api.schema(kind))
        return
    for name, summary in api.kinds().items():
        answer(f"{name:<23} {summary}")


def _once_or_watching(
    run: Run, work: Callable[[], bool], paths: Iterable[PathLike], watch: bool
) -> None:
    """`work` says whether it succeeded."""
    if not watch:
        raise click.exceptions.Exit(0 if work() else 1)
    if "-" in paths:
        raise BadOption("--watch needs files; it cannot watch standard input", "watch")
    from ..engine.reading.watching import saves

    try:
        for _ in saves(run.inputs, [str(path) for path in paths]):
            try:
                work()
            except Refusal as fault:
                explain(fault)
            say("Watching for changes. Press Ctrl-C to stop.")
    except KeyboardInterrupt:
        say("Stopped watching.")


def _validate_command() -> Command:
    examples = ["my-map.yaml", "examples/ --strict", "my-map.yaml -f json"]
    return _tool(validate, examples, Validator.PARAMETERS, partial(print_parameters, Kinds(GAMES)))


def _render_command() -> Command:
    from ..engine.orders import Rendering
    from ..engine.writing.publishing import destination_of

    examples = [
        "my-map.yaml --paper letter --theme color",
        "my-map.yaml -f json -o -",
        "examples/adania/thornwood-2.yaml --since examples/adania/thornwood.yaml -f pdf",
        "examples/cartographers/ambushes.yaml --backs duplex --bleed 3",
    ]
    shared = [
        *parameters_of(reading_options),
        *Rendering.PARAMETERS,
        *parameters_of(destination_of),
    ]
    return _tool(render, examples, shared, partial(Kinds(GAMES).options, drawing=True))


def _new_command() -> Command:
    from ..engine.writing.publishing import destination_of

    examples = ["cartographers-map -o my-map.yaml", "cartographers-map -f xlsx"]
    return _tool(new, examples, parameters_of(destination_of))


def _calibrate_command() -> Command:
    from ..api.printing import CALIBRATE
    from .declared import click_command

    return click_command(CALIBRATE)


def _diff_command() -> Command:
    from ..api.drafts import DIFF
    from .declared import click_command

    return click_command(DIFF)


TOOLS: dict[str, Callable[[], Command]] = {
    "validate": _validate_command,
    "render": _render_command,
    "diff": _diff_command,
    "new": _new_command,
    "schema": partial(_tool, schema, ["", "cartographers-map"]),
    "calibrate": _calibrate_command,
}
