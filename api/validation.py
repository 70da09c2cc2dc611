"""Checks many files and folders in one run."""

import os
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from ..rules import error
from ..schemas.diagnostics import Diagnostic, Report
from ..schemas.reading import ENDINGS
from .checking import Surroundings, check_file, unopenable
from .inputs import PathLike
from .registry import kind_named
from .workers import parallel_map

_NOT_CONTENT_FOLDERS = ("node_modules", "__pycache__", "site-packages", "venv")
_FILES_WORTH_WORKERS = 200


class Validation(NamedTuple):
    reports: list[Report]
    skipped: int
    strict: bool

    @property
    def passed(self) -> bool:
        return all(report.passes(self.strict) for report in self.reports)

    def as_json(self) -> dict[str, Any]:
        files = [report.as_json(self.strict) for report in self.reports]
        return {"files": files, "valid": self.passed, "skipped": self.skipped}


def validate_paths(
    paths: Iterable[PathLike],
    kind: str | None = None,
    strict: bool = False,
    card_list: str | None = None,
) -> Validation:
    if kind:
        kind_named(kind)
    named = [os.fspath(path) for path in paths]
    faults: list[OSError] = []
    files = {file: False for path in named for file in files_under(path, faults)}
    files |= {path: True for path in named if not os.path.isdir(path)}
    wanted = [(file, by_name) for file, by_name in files.items() if by_name or _may_be_ours(file)]
    check = partial(_report, kind=kind, card_list=card_list)
    in_parallel = len(wanted) >= _FILES_WORTH_WORKERS and "-" not in files
    checked = parallel_map(check, wanted, chunk=25) if in_parallel else map(check, wanted)
    reports = [report for report in checked if report]
    skipped = len(files) - len(reports)
    reports += [unopenable(fault.filename, fault) for fault in faults]
    if not reports:
        hint = (
            f"Content files end in {', '.join(ENDINGS)}. For files that name no kind, use --kind."
        )
        finding = error("nothing-checked", "no Tablesetter file was found here", hint=hint)
        reports = [Report(path, None, [Diagnostic(finding)]) for path in named or ["."]]
    return Validation(reports, skipped, strict)


def files_under(path: str, faults: list[OSError]) -> Iterator[str]:
    """The path itself, or a folder's files at any depth, without the hidden ones."""
    if not os.path.isdir(path):
        yield path
    for folder, inner, names in os.walk(path, onerror=faults.append) if os.path.isdir(path) else ():
        inner[:] = sorted(n for n in inner if n[0] != "." and n not in _NOT_CONTENT_FOLDERS)
        # A spreadsheet keeps a lock file named ~$... beside an open workbook.
        visible = (name for name in sorted(names) if not name.startswith((".", "~$")))
        yield from (os.path.join(folder, name) for name in visible)


def _may_be_ours(path: str) -> bool:
    return path.lower().endswith(ENDINGS) and (os.path.isfile(path) or not os.path.exists(path))


def _report(file: tuple[str, bool], kind: str | None, card_list: str | None) -> Report | None:
    path, by_name = file
    checked = check_file(path, kind, Surroundings(card_list=card_list), insist=by_name)
    return None if checked.foreign and not by_name else checked.report
