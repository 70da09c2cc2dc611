"""Turns every expected failure into one clear line and an exit code."""

import errno
import gc
import io
import os
import signal
import sys
from collections.abc import Generator
from contextlib import contextmanager, suppress

import click

from ..engine.faults import Refusal
from .messages import echo_report, say

_INTERRUPTED = 130


@contextmanager
def explained_failures() -> Generator[None]:
    _prepare_process()
    try:
        yield
        sys.stdout.flush()
    except Refusal as fault:
        explain(fault)
        raise click.exceptions.Exit(1) from None
    except KeyboardInterrupt:
        say("Interrupted. No half-written file was left.")
        raise click.exceptions.Exit(_INTERRUPTED) from None
    except OSError as fault:
        # Otherwise Python tries to flush the broken stream again on its way out, and complains.
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Windows reports a closed pipe as an invalid argument.
        if fault.errno == errno.EPIPE or (os.name == "nt" and fault.errno == errno.EINVAL):
            raise click.exceptions.Exit(0) from None
        say(f"Error: {fault.filename or 'cannot write the output'}: {fault.strerror}")
        raise click.exceptions.Exit(1) from None


def explain(fault: Refusal) -> None:
    if report := getattr(fault, "report", None):
        echo_report(report, err=True)
    else:
        say(f"Error: {fault}")


def _prepare_process() -> None:
    # A run makes many small objects and few cycles; the usual pace costs a tenth of its time.
    gc.set_threshold(50_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Being told to stop should tidy up as Ctrl-C does. Only the main thread may arrange that.
    with suppress(ValueError):
        signal.signal(signal.SIGTERM, signal.default_int_handler)
