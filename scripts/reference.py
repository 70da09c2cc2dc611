"""Writes docs/reference.md from the declarations: `python3 run.py reference`."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

import click

PAGE = Path(__file__).resolve().parent.parent / "docs" / "reference.md"
INTRODUCTION = """# Commands and options

`python3 run.py reference` writes this page from the code. In Python an option is a keyword, with
`_` for `-`. The [shared options](#shared-options) stand once, at the end; `--help` lists those
that a command takes.
"""
SHARED_GROUPS = ("Seed", "Output", "Paper", "Cards")


def commands(command: click.Command, path: str = "") -> Iterator[tuple[str, click.Command]]:
    if not isinstance(command, click.Group):
        yield path, command
        return
    context = click.Context(command)
    for name in command.list_commands(context):
        if inner := command.get_command(context, name):
            yield from commands(inner, f"{path} {name}".strip())


def rows(command: click.Command) -> Iterator[tuple[str, str]]:
    """Each option's group, and its line of a table."""
    context = click.Context(command)
    for option in command.get_params(context):
        record = option.get_help_record(context)
        if record and record[1] and "--help" not in option.opts:
            usage, meaning = (text.replace("|", "\\|") for text in record)
            yield getattr(option, "section", "Options"), f"| `{usage}` | {meaning} |"


def python_names() -> Iterator[tuple[str, str]]:
    """Each game's commands, with their functions in `tablesetter.api`."""
    api: Any = import_module("tablesetter.api")
    for game in api.GAMES:
        module = getattr(api, python_name := game.name.replace("-", "_"))
        for name in module.__all__:
            if command := getattr(getattr(module, name), "command", None):
                yield command.path, f"{python_name}.{name}"


def table(lines: Sequence[str]) -> str:
    return "\n".join(["", "| Option | Meaning |", "| --- | --- |", *lines, ""]) if lines else ""


def reference() -> str:
    main: Any = import_module("tablesetter.cli.main").main
    found = dict(commands(main))
    shared = dict.fromkeys(row for row in rows(found["render"]) if row[0] in SHARED_GROUPS)
    shared |= dict.fromkeys(r for one in found.values() for r in rows(one) if r[0] == "Seed")
    parts, functions = [INTRODUCTION], dict(python_names())
    told: set[str] = set()
    for path, command in found.items():
        context = click.Context(command)
        usage = " ".join([path, *command.collect_usage_pieces(context)[1:]])
        about = " ".join((command.help or "").split())
        about += f" In Python: `{functions[path]}`." if path in functions else ""
        own = [
            row[1] for row in rows(command) if row not in shared and "text\\|json`" not in row[1]
        ]
        again = ", ".join(f"`{line.split('`')[1].split()[0]}`" for line in own if line in told)
        about += f" It takes {again} as above." if again else ""
        parts.append(f"## `{usage}`\n\n{about}\n{table([one for one in own if one not in told])}")
        told.update(own)
    parts.append(
        "## Shared options\n\nA command that answers a question takes `-f text` or `-f json`.\n"
    )
    for group in SHARED_GROUPS:
        parts.append(f"### {group}\n{table([line for title, line in shared if title == group])}")
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(reference(), "utf-8")
