"""Turns every expected failure into one clear line and an exit code."""

import io
import signal
import sys
from collections.abc import Generator
from contextlib import contextmanager, suppress

import click

from ..engine.faults import Refusal
from ..engine.workers import STOP_SIGNALS
from .messages import echo_report, is_closed_pipe, say, silence

_INTERRUPTED = 130


@contextmanager
def explained_failures() -> Generator[None]:
    _prepare_process()
    try:
        try:
            yield
        finally:
            _flush()
    except Refusal as fault:
        explain(fault)
        raise click.exceptions.Exit(1) from None
    except KeyboardInterrupt:
        say("Interrupted. No half-written file was left.")
        raise click.exceptions.Exit(_INTERRUPTED) from None
    except OSError as fault:
        if is_closed_pipe(fault):  # Only help and a starter come this far, and they are the result.
            raise click.exceptions.Exit(0) from None
        say(f"Error: {fault.filename or 'cannot write the output'}: {fault.strerror}")
        raise click.exceptions.Exit(1) from None


def _flush() -> None:
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError as fault:
        silence(sys.stdout)
        if not is_closed_pipe(fault):
            raise


def explain(fault: Refusal) -> None:
    if report := getattr(fault, "report", None):
        echo_report(report, err=True)
    else:
        say(f"Error: {fault}")


def _prepare_process() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Being told to stop should tidy up as Ctrl-C does. Only the main thread may arrange that.
    with suppress(ValueError):
        for stop in STOP_SIGNALS:
            if signal.getsignal(stop) is signal.SIG_DFL:
                signal.signal(stop, signal.default_int_handler)
