"""Loads the fonts and makes the style that a run draws with."""

from functools import cache, partial
from importlib import import_module
from pathlib import Path

from ...render.fonts import Face, FaceName
from ...rules import Refusal
from ...templates import Style
from ..reading.inputs import Inputs
from .languages import language_of, shipped_language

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


def style_for(
    inputs: Inputs, theme: str = "ink", fonts: tuple[str, ...] = (), lang: str = "en"
) -> Style:
    if not fonts and "." not in lang:
        return _house_style(theme, lang)

    def from_files() -> Style:
        spares = [_users_face(inputs, path) for path in fonts]
        return Style(theme, _house_faces(), spares, language_of(inputs, lang))

    return inputs.cached(("style", theme, fonts, lang), from_files)


@cache
def _house_style(theme: str, code: str) -> Style:
    return Style(theme, _house_faces(), language=shipped_language(code))


@cache
def _house_faces() -> dict[FaceName, Face]:
    return {name: Face(partial(packaged_font, name), is_ours=True) for name in _FACES}


def packaged_font(face: FaceName) -> bytes:
    package, name = _FACES[face]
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
