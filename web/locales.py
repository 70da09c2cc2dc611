"""A request's language."""

from flask import g, request

from ..engine.laying_out.languages import shipped_codes, shipped_language
from ..engine.laying_out.screens import filled


def language() -> str:
    """It sets a page's words. No file's bytes depend on it."""
    if "language" not in g:
        tags = [tag.lower().replace("_", "-") for tag, q in request.accept_languages if q]
        # A script says what the player chose. The cookie is for a page that the browser asks for.
        chosen = None if is_for_a_screen() else request.cookies.get("lang")
        wanted = [chosen, *(tag.partition("-")[0] for tag in tags)]
        g.language = next((code for code in wanted if code in shipped_codes()), "en")
    return g.language


def is_for_a_screen() -> bool:
    """Our own scripts ask. A program is answered in the terminal's words."""
    return "Tablesetter-Screen" in request.headers


def tr(message: str, /, **values: object) -> str:
    """A whole sentence in the request's language. Give a literal, or a `msg`."""
    words = shipped_language(language())
    text = words.singular(message)
    return filled(text, values, words) if values else text


def trn(one: str, many: str, n: int) -> str:
    return shipped_language(language()).counted(one, many, n)
