import click

from . import options
from .base import Command
from .run import Run, with_run


@click.command(
    "calibrate",
    cls=Command,
    examples=("calibrate --paper letter", "calibrate --back-offset 1.5,-0.5"),
)
@with_run(*options.WRITING, options.PAPER, options.THEME, options.DPI, options.BACK_OFFSET)
def command(run: Run) -> None:
    """Print a two-sided page that shows your printer's scale and back offset.

    It is written as a PDF unless -f says otherwise.
    """
    from ..api.batches import calibration_batch

    run.destination = run.destination._replace(formats=run.destination.formats or ("pdf",))
    run.publish([calibration_batch(run.drawing.printing.back_offset)])
