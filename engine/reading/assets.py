"""The other files that a document or an option names: checked, and opened for a template."""

from collections.abc import Iterator, Mapping
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ...formats.decoding import decode
from ...rules import Finding, Location, Refusal, did_you_mean, error, in_a_row, note, phrase, quoted
from ..declaring.kinds import Context
from .inputs import Inputs, Unusable

if TYPE_CHECKING:
    from ...render import Size

_NO_FOLDER = phrase("a document that is not in a file has no folder to find its art in")


@cache
def _opens_pictures() -> bool:
    """A static site may have been built with a stand-in for Pillow."""
    return find_spec("PIL._imaging") is not None


class Assets(NamedTuple):
    inputs: Inputs
    folder: Path | None
    remarks: dict[Finding, None] | None = None
    """Gathers what the user should hear about the files that were read."""

    def read(self, path: str) -> str:
        text, guess, _ = decode(self.inputs.read(path))
        if guess and self.remarks is not None:
            message = phrase("{file}: {remark}", file=path, remark=guess.message)
            self.remarks[guess._replace(message=message, hint="")] = None
        return text

    def faults(self, name: str, window: "Size", focus: str | None = "") -> list[Finding]:
        """A `focus` of None is for a picture that is shown whole."""
        if not _opens_pictures():
            return [self._unopened(name)]
        from .pictures import picture_faults

        check = partial(picture_faults, self.inputs, self._folder(), name, window, focus)
        return self.inputs.cached(("picture", self.folder, name, window, focus), check)

    def picture(self, name: str, window: "Size", focus: str = "") -> bytes | None:
        found = self._fitted(name, window, focus)
        return found[0] if found else None

    def whole_picture(self, name: str, room: "Size") -> "tuple[bytes, Size] | None":
        return self._fitted(name, room, None)

    def _fitted(self, name: str, window: "Size", focus: str | None) -> "tuple[bytes, Size] | None":
        if not _opens_pictures():
            if self.remarks is not None:
                self.remarks[self._unopened(name)] = None
            return None
        from .pictures import fitted_picture

        if any(found.severity == "error" for found in self.faults(name, window, focus)):
            return None  # The check has reported it, so this is a draft.
        fit = partial(fitted_picture, self.inputs, self._folder(), name, window, focus)
        try:
            return self.inputs.cached(("fitted", self.folder, name, window, focus), fit)
        except Unusable as fault:
            raise Refusal(in_a_row([fault.finding.message, fault.finding.hint], ". ")) from None

    def _unopened(self, name: str) -> Finding:
        try:
            self.inputs.file_within(self._folder(), name)
        except Unusable as fault:
            return fault.finding
        message = phrase(
            "{file} is neither checked nor drawn: this site cannot open pictures", file=quoted(name)
        )
        hint = phrase("To print with pictures, run Tablesetter on your own computer.")
        return note("art-not-drawn", message, hint=hint)

    def _folder(self) -> Path:
        if self.folder is None:
            raise Refusal(
                phrase("{cause}; save it beside its pictures, and draw that file", cause=_NO_FOLDER)
            )
        return self.folder


def check_pictures(
    context: Context,
    named: Mapping[Location, str],
    window: tuple[float, float],
    focus: Mapping[Location, str] | None = None,
) -> Iterator[Finding]:
    """For a kind's `complete`: the pictures that a document names, by their places in it.

    `focus` goes by the same places. In the document it stands beside its picture, as "focus".
    """
    from ...render.focus import FOCUS_WORDS, focus_point

    focus = focus or {}
    for at, text in focus.items():
        if focus_point(text) is None:
            message = phrase(
                "{text} is not a focus{guess}",
                text=quoted(text),
                guess=did_you_mean(text, FOCUS_WORDS),
            )
            hint = phrase(
                'Write top, bottom, left, right, center, "top left", or a point: "30% 20%".'
            )
            yield error("bad-focus", message, (*at[:-1], "focus"), hint)
    yield from _checked(context, named, window, {at: focus.get(at, "") for at in named})


def check_whole_pictures(
    context: Context, named: Mapping[Location, str], room: tuple[float, float]
) -> Iterator[Finding]:
    """The same for pictures that are never cropped: an emblem, an icon or a diagram."""
    return _checked(context, named, room, {})


def _checked(
    context: Context,
    named: Mapping[Location, str],
    window: tuple[float, float],
    focus: Mapping[Location, str],
) -> Iterator[Finding]:
    from ...render import Size

    if named and context.folder is None:
        yield note(
            "art-not-checked", phrase("the pictures were not checked: {cause}", cause=_NO_FOLDER)
        )
        return
    assets = Assets(context.files.inputs, context.folder)
    for at, name in named.items():
        for fault in assets.faults(name, Size(*window), focus.get(at)):
            yield fault._replace(at=at)
