"""Checks many files and folders in one run."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from ...rules import (
    BadOption,
    Finding,
    Refusal,
    error,
    in_a_row,
    option_name,
    phrase,
    phrase_n,
)
from ...rules.option_checks import unused
from ...schemas.diagnostics import Diagnostic, Report
from ...schemas.reading import ENDINGS
from ..declaring.kinds import Kinds
from ..declaring.options import (
    Parameter,
    PathLike,
    Values,
    call_with,
    parameters_of,
    terminal_option,
)
from ..declaring.reading_options import reading_options, reading_run
from ..run import Run
from .documents import CheckedFile, Loader
from .inputs import STDIN, Inputs

if TYPE_CHECKING:
    from ..declaring.drawing_options import DrawingOptions

_NOT_CONTENT_FOLDERS = ("node_modules", "__pycache__", "site-packages", "venv")
_FILES_WORTH_WORKERS = 200


class Validation(NamedTuple):
    reports: list[Report]
    skipped: int
    strict: bool

    @property
    def passed(self) -> bool:
        return all(report.passes(self.strict) for report in self.reports)

    @property
    def summary(self) -> str:
        reports = self.reports
        checked = sum(
            all(d.finding.code != "nothing-checked" for d in r.diagnostics) for r in reports
        )
        errors, warnings, notes = (
            sum(report.tally(severity) for report in reports)
            for severity in ("error", "warning", "note")
        )
        faults = [
            phrase_n("{n:,} error", "{n:,} errors", errors) if errors else "",
            phrase_n("{n:,} warning", "{n:,} warnings", warnings) if warnings else "",
            phrase_n("{n:,} note", "{n:,} notes", notes) if notes else "",
        ]
        found = in_a_row(filter(None, faults), ", ") or phrase("no faults")
        said = [
            phrase_n(
                "Checked {n:,} file: {faults}.",
                "Checked {n:,} files: {faults}.",
                checked,
                faults=found,
            )
        ]
        if self.skipped:
            said.append(
                phrase_n("Skipped {n:,} other file.", "Skipped {n:,} other files.", self.skipped)
            )
        return in_a_row(said)

    def as_json(self) -> dict[str, Any]:
        files = [report.as_json(self.strict) for report in self.reports]
        return {"files": files, "valid": self.passed, "skipped": self.skipped}


def validation_options(
    *,
    print: Annotated[
        bool, terminal_option("Also lay the pages out, and report cut text and missing letters.")
    ] = False,
    pre_commit: Annotated[
        bool,
        terminal_option(
            "Skip named files that are not ours, or that lie outside any named folders."
        ),
    ] = False,
) -> tuple[bool, bool]:
    return print, pre_commit


class Validator:
    PARAMETERS = (*parameters_of(reading_options), *parameters_of(validation_options))

    def __init__(self, run: Run, given: Values) -> None:
        """With `print`, the values may be those of the drawing options too."""
        self._run, self._drawing = run, None
        self._kind, self.strict = call_with(reading_options, given)
        prints, self._is_hook = call_with(validation_options, given)
        if prints:
            from ..orders import Rendering

            own = {one.name for one in parameters_of(validation_options)}
            self._drawing = Rendering(run, {k: v for k, v in given.items() if k not in own}).drawing
        else:
            _refuse_drawing_options(run, given)
            reading_run(run, given, self.PARAMETERS)
        if self._kind:
            run.kinds.named(self._kind)

    def validate(self, paths: Iterable[PathLike]) -> Validation:
        run, inputs, named = self._run, self._run.inputs, [os.fspath(path) for path in paths]
        faults: list[OSError] = []
        if self._is_hook:
            files = _handed_over(inputs, named)
        else:
            files = {file: False for path in named for file in files_under(inputs, path, faults)}
            files |= {path: True for path in named if not inputs.exists(path, os.path.isdir)}
        wanted = [(f, asked) for f, asked in files.items() if asked or _may_be_ours(inputs, f)]
        check = partial(_report, run.for_workers(), self._kind, self._drawing, self._is_hook)
        in_parallel = len(wanted) >= _FILES_WORTH_WORKERS and STDIN not in files
        checked = run.map(check, wanted, chunk=50) if in_parallel else map(check, wanted)
        reports = [report for report in checked if report]
        skipped = len(files) - len(reports)
        reports += [run.unopenable(fault.filename, fault) for fault in faults]
        if not reports and not self._is_hook:
            endings = ", ".join(ENDINGS)
            hint = phrase(
                "Content files end in {endings}. For files that name no kind, use {kind}.",
                endings=endings,
                kind=option_name("kind"),
            )
            finding = error(
                "nothing-checked", phrase("no Tablesetter file was found here"), hint=hint
            )
            reports = [Report(path, None, [Diagnostic(finding)]) for path in named or ["."]]
        return Validation(reports, skipped, self.strict)

    def remarks(self, validation: Validation) -> Iterator[str]:
        """A line for each reading option that none of the files had any use for."""
        given = set(self._run.options)
        if given and self._drawing is None:
            kinds = map(self._run.kinds.named, {one.kind for one in validation.reports if one.kind})
            for name in sorted(
                given - {one.name for kind in kinds for one in kind.reading_options}
            ):
                yield in_a_row([unused(name, phrase("it is for other kinds of document")), "."], "")


def _refuse_drawing_options(run: Run, given: Values) -> None:
    known = {one.name for one in Validator.PARAMETERS}
    if others := {name for name, value in given.items() if value is not None} - known:
        reading = {one.name for one in run.kinds.options(drawing=False)}
        for one in print_parameters(run.kinds):
            if one.name in others - reading:
                raise BadOption(
                    phrase(
                        "{option} is for the pages, so it needs {print}",
                        option=option_name(one.name, one.label),
                        print=option_name("print"),
                    ),
                    one.name,
                )


def print_parameters(kinds: Kinds) -> list[Parameter]:
    """The kinds' own options, and those that go with `print`. This loads every game."""
    from ..declaring.drawing_options import drawing_options

    # The environment's paper is no request to lay pages out, so it is not read here.
    shared = (one.but(variable="") for one in parameters_of(drawing_options))
    return [*kinds.options(drawing=True), *shared]


def _handed_over(inputs: Inputs, named: list[str]) -> dict[str, bool]:
    """pre-commit hands over files alone, so a folder is from the hook's own `args`."""
    folders = [os.path.abspath(path) for path in named if inputs.exists(path, os.path.isdir)]
    missing = {path: True for path in named if not inputs.exists(path)}
    return missing | {
        path: False
        for path in named
        if inputs.exists(path, os.path.isfile)
        and (not folders or any(map(Path(os.path.abspath(path)).is_relative_to, folders)))
    }


def files_under(inputs: Inputs, path: str, faults: list[OSError]) -> Iterator[str]:
    """The path itself, or a folder's files at any depth, without the hidden ones."""
    if not inputs.exists(path, os.path.isdir):
        yield path
        return
    top = inputs.locate(path)
    for located, inner, names in os.walk(top, onerror=faults.append):
        folder = path + located.removeprefix(top)
        inner[:] = sorted(n for n in inner if n[0] != "." and n not in _NOT_CONTENT_FOLDERS)
        # A spreadsheet keeps a lock file named ~$... beside an open workbook.
        visible = (name for name in sorted(names) if not name.startswith((".", "~$")))
        yield from (os.path.join(folder, name) for name in visible)


def _may_be_ours(inputs: Inputs, path: str) -> bool:
    """A broken link is reported, but a pipe or a device is never opened."""
    if not path.lower().endswith(ENDINGS):
        return False
    return inputs.exists(path, os.path.isfile) or not inputs.exists(path, os.path.exists)


def _report(
    loader: Loader,
    kind: str | None,
    drawing: "DrawingOptions | None",
    is_hook: bool,
    file: tuple[str, bool],
) -> Report | None:
    path, by_name = file
    checked = loader.check(path, kind, by_name)
    report = checked.report
    if not by_name and (checked.foreign or (is_hook and not kind and _is_theirs(loader, report))):
        return None
    if drawing and checked.loaded:
        faults = _printing_faults(checked, drawing, loader.inputs)
        return report._replace(diagnostics=[*report.diagnostics, *map(Diagnostic, faults)])
    return report


def _is_theirs(loader: Loader, report: Report) -> bool:
    """Other tools keep JSON with comments and YAML with templates, which we cannot parse."""
    is_data = report.path.lower().endswith((".json", ".jsonl", ".yaml", ".yml"))
    if not is_data or [found.finding.code for found in report.diagnostics] != ["syntax"]:
        return False
    text = loader.inputs.read(report.path).replace(b"\0", b"").decode(errors="replace").lower()
    return not any(game.name in text for game in loader.kinds.games)


def _printing_faults(
    checked: CheckedFile, drawing: "DrawingOptions", inputs: Inputs
) -> list[Finding]:
    from ..laying_out.batches import file_batch
    from ..laying_out.layout import Layout

    layout = Layout(drawing, inputs)
    try:
        deque(layout.pages(file_batch(checked).results), maxlen=0)
    except BadOption:
        raise
    except Refusal as fault:
        return [*layout.misprints, error("cannot-print", fault.message)]
    return list(layout.misprints)
