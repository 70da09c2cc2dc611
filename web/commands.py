"""The declared commands, as the browser may use them."""

import shlex
from collections.abc import Iterator
from typing import Any

from ..api.drafts import DIFF
from ..api.games import GAMES
from ..api.printing import CALIBRATE
from ..engine.declaring.commands import Command
from ..engine.declaring.drawing_options import drawing_options
from ..engine.declaring.kinds import Kinds
from ..engine.declaring.options import Parameter, parameters_of
from ..engine.declaring.reading_options import reading_options
from ..engine.orders import all_parameters, since_option

_OF_NO_GAME = {"printer": CALIBRATE, "drafts": DIFF}
"""By what stands in their addresses for a game."""


def find_command(game: str, name: str) -> Command | None:
    if command := _OF_NO_GAME.get(game):
        return command if name == command.name else None
    listing = GAMES.find(game)
    return listing.load().commands.get(name) if listing else None


def place_of(command: Command) -> dict[str, Any]:
    game = command.game or next(word for word, one in _OF_NO_GAME.items() if one is command)
    return {"game": game, "name": command.name}


def command_at(place: dict[str, str]) -> Command:
    """A worker finds the command again by name, since a decorated function cannot be pickled."""
    command = find_command(**place)
    assert command
    return command


def offered(parameters: list[Parameter]) -> list[Parameter]:
    """Where to write, and with how many processes, is never a request's to say."""
    found = {one.name: one for one in parameters}
    return [one for one in found.values() if not one.option.terminal_only]


def options_of(command: Command) -> list[Parameter]:
    return offered(all_parameters(command))


def every_command() -> list[Command]:
    own = (one for game in GAMES for one in game.load().commands.values())
    return [*own, *_OF_NO_GAME.values()]


def file_options() -> list[Parameter]:
    """Those for checking and drawing a user's files."""
    own = Kinds(GAMES).options(drawing=True)
    drawing = [*parameters_of(drawing_options), *parameters_of(since_option)]
    return offered([*parameters_of(reading_options), *own, *drawing])


def every_option() -> list[Parameter]:
    return [*file_options(), *(one for command in every_command() for one in options_of(command))]


def examples_of(command: Command) -> Iterator[dict[str, str]]:
    """The help's examples, as the values of an address. Their files are left out."""
    known = all_parameters(command)
    by_flag = {flag: one for one in known if not one.option.argument for flag in one.flags}
    names = {one.name for one in offered(known)}
    for example in command.examples:
        words = iter(shlex.split(example))
        arguments = (one for one in known if one.option.argument)
        values: dict[str, str] = {}
        for word in words:
            one = by_flag.get(word) or (None if word.startswith("-") else next(arguments, None))
            if word.startswith("-") and word != "--quiet":
                word = "1" if one and one.form == "flag" else next(words, "")
            if (
                one
                and one.name in names
                and (not takes_files(one) or word in one.option.suggested())
            ):
                values[one.name] = word
        yield values


def takes_files(parameter: Parameter) -> bool:
    return parameter.form in ("file", "files")
