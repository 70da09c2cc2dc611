"""The other files that a document or an option names: checked, and opened for a template."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..rules import Finding, Location, Refusal, note
from .inputs import Inputs, Unusable
from .kinds import Context

if TYPE_CHECKING:
    from ..render import Size

_NO_FOLDER = "a document that is not in a file has no folder to find its art in"


class Assets(NamedTuple):
    inputs: Inputs
    folder: Path | None

    def read(self, path: str) -> bytes:
        return self.inputs.read(path)

    def fault(self, name: str, window: "Size") -> Finding | None:
        from .pictures import picture_fault

        check = partial(picture_fault, self.inputs, self._folder(), name, window)
        return self.inputs.cached(("picture", self.folder, name, window), check)

    def picture(self, name: str, window: "Size") -> bytes | None:
        from .pictures import fitted_picture

        if (found := self.fault(name, window)) and found.severity == "error":
            return None  # The check has reported it, so this is a draft.
        try:
            return fitted_picture(self.inputs, self._folder(), name, window)
        except Unusable as fault:
            raise Refusal(f"{fault}. {fault.finding.hint}") from None

    def _folder(self) -> Path:
        if self.folder is None:
            raise Refusal(f"{_NO_FOLDER}; save it beside its pictures, and draw that file")
        return self.folder


def check_pictures(
    context: Context, named: Mapping[Location, str], window: "Size"
) -> Iterator[Finding]:
    """For a kind's `complete`: the pictures that a document names, by their places in it."""
    if context.folder is None:
        yield note("art-not-checked", f"the pictures were not checked: {_NO_FOLDER}")
        return
    assets = Assets(context.files.inputs, context.folder)
    for at, name in named.items():
        if fault := assets.fault(name, window):
            yield fault._replace(at=at)
