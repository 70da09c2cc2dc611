"""Checks the markup in a document's texts, and the pictures of its own icons."""

import re
from collections.abc import Iterable, Iterator, Mapping

from ...rules import (
    Finding,
    Location,
    error,
    fold,
    in_a_row,
    listed,
    nearest,
    note,
    phrase,
    quoted,
    warning,
)
from ...schemas import Document
from ..declaring.kinds import Context
from .assets import check_whole_pictures

_ICON_SIZE = (3.5, 3.5)
_SURELY_MEANT = 0.8


def check_markup(
    document: Document, context: Context, texts: Mapping[Location, str], icons: Iterable[str] = ()
) -> Iterator[Finding]:
    """For a kind's `complete`. `texts` are by their places, and `icons` are the game's names."""
    own: dict[str, str] = document.get("icons", {})
    for name in own:
        if not re.fullmatch(r"\w[\w -]{0,39}", name):
            hint = phrase("Use up to 40 letters, digits, spaces and hyphens, and no braces.")
            yield error(
                "bad-icon-name",
                phrase("{name} cannot name an icon", name=quoted(name)),
                ("icons", name),
                hint,
            )
    if own:
        files: dict[Location, str] = {("icons", name): file for name, file in own.items()}
        yield from check_whole_pictures(context, files, _ICON_SIZE)
    names = list(dict.fromkeys((*icons, *own)))
    for at, text in texts.items():
        if "{" in text or "<" in text:
            yield from _text_faults(text, at, names)


def _text_faults(text: str, at: Location, names: list[str]) -> Iterator[Finding]:
    from ...render.markup import icon_names, stray_tags

    known = set(map(fold, names))
    for name in dict.fromkeys(icon_names(text)):
        if fold(name) not in known:
            yield _unknown_icon(name, at, names)
    for tag in dict.fromkeys(stray_tags(text)):
        hint = phrase(
            "Write both halves, as in <b>Guard</b>. To keep it as it is, write \\{tag}.", tag=tag
        )
        yield note(
            "stray-tag",
            phrase("{tag} lacks its other half, so it is printed as typed", tag=tag),
            at,
            hint,
        )


def _unknown_icon(name: str, at: Location, names: list[str]) -> Finding:
    """Braces may be meant as braces, so only a slip of the pen is a warning."""
    braced = _braced(name)
    message = phrase("there is no icon {icon}, so it is printed as typed", icon=braced)
    hint = phrase(
        'Add a picture of your own under "icons", or write {escaped} to keep the braces.',
        escaped="\\" + braced,
    )
    if names:
        icons = listed(map(_braced, names), most=20)
        hint = in_a_row([phrase("The icons are {icons}.", icons=icons), hint])
    if meant := nearest(name, names):
        message = in_a_row([message, phrase("; did you mean {word}?", word=_braced(meant))], "")
    severity = warning if nearest(name, names, _SURELY_MEANT) else note
    return severity("unknown-icon", message, at, hint)


def _braced(name: str) -> str:
    return f"{{{name}}}"
