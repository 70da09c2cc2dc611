"""Checks many files and folders in one run."""

import os
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from ..rules import counted, error
from ..schemas.diagnostics import Diagnostic, Report
from ..schemas.reading import ENDINGS
from .inputs import STDIN, Inputs
from .loading import Loader
from .options import PathLike
from .run import Run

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
        faults = [
            counted(total, severity)
            for severity in ("error", "warning", "note")
            if (total := sum(report.tally(severity) for report in reports))
        ]
        skipped = f" Skipped {counted(self.skipped, 'other file')}." if self.skipped else ""
        return f"Checked {counted(checked, 'file')}: {', '.join(faults) or 'no faults'}.{skipped}"

    def as_json(self) -> dict[str, Any]:
        files = [report.as_json(self.strict) for report in self.reports]
        return {"files": files, "valid": self.passed, "skipped": self.skipped}


def validate_paths(
    run: Run, paths: Iterable[PathLike], kind: str | None = None, strict: bool = False
) -> Validation:
    if kind:
        run.kinds.named(kind)
    inputs, named = run.inputs, [os.fspath(path) for path in paths]
    faults: list[OSError] = []
    files = {file: False for path in named for file in files_under(inputs, path, faults)}
    files |= {path: True for path in named if not inputs.exists(path, os.path.isdir)}
    wanted = [(f, by_name) for f, by_name in files.items() if by_name or _may_be_ours(inputs, f)]
    check = partial(_report, run.for_workers(), kind)
    in_parallel = len(wanted) >= _FILES_WORTH_WORKERS and STDIN not in files
    checked = run.map(check, wanted, chunk=25) if in_parallel else map(check, wanted)
    reports = [report for report in checked if report]
    skipped = len(files) - len(reports)
    reports += [run.unopenable(fault.filename, fault) for fault in faults]
    if not reports:
        hint = (
            f"Content files end in {', '.join(ENDINGS)}. For files that name no kind, use --kind."
        )
        finding = error("nothing-checked", "no Tablesetter file was found here", hint=hint)
        reports = [Report(path, None, [Diagnostic(finding)]) for path in named or ["."]]
    return Validation(reports, skipped, strict)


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


def _report(loader: Loader, kind: str | None, file: tuple[str, bool]) -> Report | None:
    path, by_name = file
    checked = loader.check(path, kind, by_name)
    return None if checked.foreign and not by_name else checked.report
