"""Opens the sets that a draft or a deck draws on."""

from ...rules import Refusal
from ...schemas import Document
from ..checking import InvalidContent, Loaded, check_file, open_document
from ..inputs import PathLike

_SET = "adania-set"


def open_sets(given: Document | PathLike) -> list[Loaded]:
    """A workbook may hold a set on each sheet."""
    if isinstance(given, dict):
        return [open_document(given, _SET)]
    checked = check_file(given, _SET)
    for kind in filter(None, (checked.report.kind, *(one.kind.name for one in checked.loaded))):
        if kind != _SET:
            raise Refusal(f"{checked.report.path} is of the kind {kind}, but {_SET} is needed here")
    if not checked.report.passes():
        raise InvalidContent(checked.report)
    return checked.loaded
