import click

from . import options
from .base import Command
from .messages import echo_report, say
from .run import Run, draws
from .watch import once_or_watching


@click.command(
    "render",
    cls=Command,
    examples=(
        "render my-map.yaml --paper letter --theme color",
        "render my-map.yaml -f json -o -",
        "render examples/cartographers/ambushes.yaml --backs duplex --bleed 3",
    ),
)
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(readable=False), metavar="FILE..."
)
@click.option("--draft", is_flag=True, help="Draw what can be drawn of a file with errors.")
@options.stacked(options.STRICT, options.KIND, options.CARD_LIST, options.WATCH)
@draws(*options.VIEWS, cards=True, seeded=False)
def command(
    run: Run,
    files: tuple[str, ...],
    draft: bool,
    strict: bool,
    kind: str | None,
    card_list: str | None,
    watch: bool,
) -> None:
    """Check files, then draw them or convert them to another format."""
    from ..api.batches import file_batch
    from ..api.checking import Surroundings, check_file

    around = Surroundings(card_list=card_list, card_size=run.drawing.view.card_size)

    def work() -> bool:
        checked = [check_file(file, kind, around) for file in dict.fromkeys(files)]
        for file in checked:
            echo_report(file.report, err=True, errors_only=run.quiet and not strict)
        usable = [file for file in checked if file.loaded and (draft or file.report.passes(strict))]
        if not draft and any(file.loaded and not file.report.passes() for file in checked):
            run.tell("A file with errors is not drawn. To see it anyway, add --draft.")
        if run.destination.folder is None and len(usable) < len(checked):
            return False  # One file that lacks a part would pass for the whole.
        run.publish([file_batch(file) for file in usable])
        if strict and run.misprints:
            say("The pages were written, but --strict does not allow their warnings.")
            return False
        return len(usable) == len(checked)

    once_or_watching(work, files, watch)
