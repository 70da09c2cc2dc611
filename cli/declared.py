"""Click commands built from the declarations."""

import click

from ..engine.declaring import commands
from ..engine.declaring.options import Values, call_with, parameters_of
from ..engine.orders import (
    all_parameters,
    answer_of,
    order_of,
    publish,
    report_destination,
    usual_formats,
)
from ..engine.writing.publishing import Publisher, destination_of
from .base import Group
from .messages import answer, answer_json
from .options import AnswerFormat, Command, OpenAfter, Quiet
from .terminal import Terminal, result_stream


def game_group(game: commands.Game) -> Group:
    built = [click_command(command) for command in game.commands.values()]
    examples = [command.examples[0] for command in built[:2]]
    help = f"{game.about} {game.terminal_help}".strip()
    return Group(game.name, commands=built, help=help, examples=examples)


def click_command(command: commands.Command) -> Command:
    work = _ask if isinstance(command, commands.Query) else _write

    def start(given: Values) -> None:
        call_with(work, given, command, given)

    examples = [f"{command.path} {example}".strip() for example in command.examples]
    parameters = [*all_parameters(command), *parameters_of(work)]
    return Command(command.name, parameters, start, help=command.help, examples=examples)


def _write(
    command: commands.Command, given: Values, open_after: OpenAfter = False, quiet: Quiet = False
) -> None:
    terminal, place = (
        Terminal(quiet, open_after),
        call_with(destination_of, given, usual_formats(command)),
    )
    batch, drawing = order_of(terminal.run, command, given)
    terminal.show(Publisher(terminal.run, drawing, place, result_stream(place)).publish([batch]))


def _ask(
    query: commands.Query, given: Values, format: AnswerFormat = "text", quiet: Quiet = False
) -> None:
    terminal, place = Terminal(quiet), call_with(report_destination, given)
    found, report = answer_of(terminal.run, query, given)
    if format == "json":
        answer_json(found.data)
    else:
        answer(found.text)
        for remark in found.remarks:
            terminal.told(remark)
    # Standard output holds the answer alone.
    terminal.lists_paths = False
    for path in publish(terminal.run, report, place) if report and place else ():
        terminal.told(f"Report: {path}")
    if not found.passed:
        raise click.exceptions.Exit(1)
