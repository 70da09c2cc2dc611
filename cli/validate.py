from typing import TYPE_CHECKING

import click

from ..api.wording import counted
from . import options
from .base import Command
from .messages import answer, answer_json, echo_report, github_annotation
from .watch import once_or_watching

if TYPE_CHECKING:
    from ..api.validation import Validation


@click.command(
    "validate",
    cls=Command,
    examples=(
        "validate my-map.yaml",
        "validate examples/ --strict",
        "validate my-map.yaml -f json",
    ),
)
@click.argument(
    "paths", nargs=-1, required=True, type=click.Path(readable=False), metavar="PATH..."
)
@options.stacked(options.STRICT, options.KIND, options.CARD_LIST, options.WATCH)
@click.option(
    "-f",
    "--format",
    type=options.choice("text", "txt", "json", "github"),
    default="text",
    metavar="text|json|github",
    help="Text for people (default), JSON for programs, or pull-request annotations.",
)
@click.option("-q", "--quiet", is_flag=True, help="Say nothing but errors.")
def command(
    paths: tuple[str, ...],
    strict: bool,
    kind: str | None,
    card_list: str | None,
    watch: bool,
    format: str,
    quiet: bool,
) -> None:
    """Check files and folders against their schema and the game's rules.

    Reads YAML, JSON, plain text, CSV, TSV and XLSX. A PATH of - is standard input.
    """
    from ..api.validation import validate_paths

    def work() -> bool:
        validation = validate_paths(paths, kind, strict, card_list)
        if format == "json":
            answer_json(validation.as_json())
            return validation.passed
        for report in validation.reports:
            if format == "github":
                for found in report.diagnostics:
                    answer(github_annotation(report.path, found))
            else:
                echo_report(report, errors_only=quiet and not strict)
        if not quiet:
            answer(_summary(validation))
        return validation.passed

    once_or_watching(work, paths, watch)


def _summary(validation: "Validation") -> str:
    reports = validation.reports
    checked = sum(all(d.finding.code != "nothing-checked" for d in r.diagnostics) for r in reports)
    faults = [
        counted(total, severity)
        for severity in ("error", "warning", "note")
        if (total := sum(report.tally(severity) for report in reports))
    ]
    skipped = f" Skipped {counted(validation.skipped, 'other file')}." * bool(validation.skipped)
    return f"Checked {counted(checked, 'file')}: {', '.join(faults) or 'no faults'}.{skipped}"
