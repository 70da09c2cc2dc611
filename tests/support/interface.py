"""Everything that a program can ask of Tablesetter, by name."""

import inspect

import click

from tablesetter import api
from tablesetter.cli.main import main


def _commands_under(command, path=()):
    yield " ".join(path), command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from _commands_under(command.get_command(context, name), (*path, name))


COMMANDS = dict(_commands_under(main))


def public_names():
    for name in api.__all__:
        found = getattr(api, name)
        if inspect.ismodule(found):
            yield from ((f"{name}.{inner}", getattr(found, inner)) for inner in found.__all__)
        else:
            yield name, found


def _named_values(option):
    """Its choices or, if it takes a file too, the words that the shell offers for it."""
    if isinstance(option.type, click.Path):
        return [item.value for item in option.shell_complete(None, "") if item.type == "plain"]
    return getattr(option.type, "choices", ())


def interface():
    """Each command with its options and their choices, and each function with its parameters."""
    words = {}
    for path, command in COMMANDS.items():
        options = [
            param
            for param in command.get_params(click.Context(command))
            if isinstance(param, click.Option)
        ]
        words[f"tablesetter {path}".strip()] = [
            word
            for option in options
            for name in option.opts
            for word in (name, *(f"{name}={c}" for c in _named_values(option)))
        ]
    for name, found in public_names():
        parameters = inspect.signature(found).parameters if inspect.isfunction(found) else {}
        words[f"api.{name}"] = [
            f"{place}:{key}" if one.kind is one.POSITIONAL_OR_KEYWORD else key
            for place, (key, one) in enumerate(parameters.items())
        ]
    return words
