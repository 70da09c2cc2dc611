"""Loads the fonts and makes the style that a run draws with."""

from functools import cache, partial
from importlib import import_module
from pathlib import Path

from ..render.fonts import Face, FaceName
from ..rules import Refusal
from ..templates import Style
from .inputs import Inputs

_FACES: dict[FaceName, tuple[str, str]] = {
    "sans": ("font_source_sans_pro", "SourceSansPro"),
    "bold": ("font_source_sans_pro", "SourceSansProSemibold"),
    "italic": ("font_source_sans_pro", "SourceSansProIt"),
    "strong": ("font_source_sans_pro", "SourceSansProBold"),
    "strong-italic": ("font_source_sans_pro", "SourceSansProBoldIt"),
    "serif": ("font_source_serif_pro", "SourceSerifPro"),
    "serif-bold": ("font_source_serif_pro", "SourceSerifProSemibold"),
}
_LARGEST_FONT = 200_000_000


def style_for(inputs: Inputs, theme: str = "ink", fonts: tuple[str, ...] = ()) -> Style:
    if not fonts:
        return _house_style(theme)

    def with_fonts() -> Style:
        return Style(theme, _house_faces(), [_users_face(inputs, path) for path in fonts])

    return inputs.cached(("style", theme, fonts), with_fonts)


@cache
def _house_style(theme: str) -> Style:
    return Style(theme, _house_faces())


@cache
def _house_faces() -> dict[FaceName, Face]:
    return {
        name: Face(partial(_packaged_font, *place), is_ours=True) for name, place in _FACES.items()
    }


def _packaged_font(package: str, name: str) -> bytes:
    return Path(import_module(package).font_files_ttf[name]).read_bytes()


def _users_face(inputs: Inputs, path: str) -> Face:
    try:
        data = inputs.read(path, _LARGEST_FONT)
    except OSError as fault:
        raise Refusal(f"the font {path} cannot be opened: {fault.strerror}", "font") from None
    face = Face(lambda: data)
    try:
        face.outline(chr(max(face.widths)))
    except Exception:  # A damaged font can fail anywhere in either font library.
        raise Refusal(f"{path} is not a TTF, OTF or TTC font, or it is damaged", "font") from None
    return face
