"""Loads the fonts and makes the style that a run draws with."""

from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from io import BytesIO
from pathlib import Path

from ...render.fonts import Face, FaceName
from ...rules import Refusal, phrase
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
        message = phrase(
            "the font {file} cannot be opened: {cause}", file=path, cause=fault.strerror
        )
        raise Refusal(message, "font") from None
    face = Face(partial(_unpacked, data))
    message = phrase("{file} is not a TTF, OTF or TTC font, or it is damaged", file=path)
    with suppress(Exception):  # A damaged font can fail anywhere in the font libraries.
        _ = face.embedded
        some = "".join(sorted(face.letters)[:: len(face.letters) // 20 + 1])
        if any(face.outline(glyph).segments for glyph in face.shape(some).glyphs if glyph):
            return face
        if face.has_pictures:
            message = phrase(
                "{file} is a colour font, whose letters are pictures that cannot be printed as "
                "text. Use a black-and-white one, such as Noto Emoji.",
                file=path,
            )
    raise Refusal(message, "font")


def _unpacked(data: bytes) -> bytes:
    """HarfBuzz does not open a web font's wrapping."""
    if not data.startswith(b"wOF"):
        return data
    font, plain = (
        import_module("fontTools.ttLib").TTFont(BytesIO(data), recalcTimestamp=False),
        BytesIO(),
    )
    font.flavor = None
    font.save(plain)
    return plain.getvalue()
