"""A request's language and paper."""

from gettext import NullTranslations
from typing import NamedTuple

from flask import Request, request

_ON_LETTER = {"US", "CA", "MX", "PH", "PR", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "SV", "VE"}


class Locale(NamedTuple):
    code: str
    words: NullTranslations
    paper: str


def locale_of(asked: Request) -> Locale:
    """It sets a page's words and a form's first values. No file's bytes depend on it."""
    regions = (asked.accept_languages.best or "").upper().replace("_", "-").split("-")[1:]
    usual = "letter" if _ON_LETTER.intersection(regions) else "a4"
    chosen = asked.cookies.get("paper")
    return Locale("en", NullTranslations(), chosen if chosen in ("a4", "letter") else usual)


def tr(message: str, /, **values: object) -> str:
    """A whole sentence in the request's language. Give a literal, or a `msg`."""
    text = locale_of(request).words.gettext(message)
    return text.format(**values) if values else text


def trn(one: str, many: str, n: int) -> str:
    return locale_of(request).words.ngettext(one, many, n)
