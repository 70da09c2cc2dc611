"""Runs a command's work once, or again on each save."""

from collections.abc import Callable, Sequence

import click

from ..api import BadOption, Refusal
from .failures import explain
from .messages import say


def once_or_watching(work: Callable[[], bool], paths: Sequence[str], watch: bool) -> None:
    """`work` says whether it succeeded."""
    if not watch:
        raise click.exceptions.Exit(0 if work() else 1)
    if "-" in paths:
        raise BadOption("--watch needs files; it cannot watch standard input")
    from ..api.watching import saves

    try:
        for _ in saves(paths):
            try:
                work()
            except Refusal as fault:
                explain(fault)
            say("Watching for changes. Press Ctrl-C to stop.")
    except KeyboardInterrupt:
        say("Stopped watching.")
