"""A request's language and paper."""

from typing import NamedTuple

from flask import Request, g, request

from ..engine.laying_out.languages import shipped_codes, shipped_language

_ON_LETTER = {"US", "CA", "MX", "PH", "PR", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "SV", "VE"}


class Locale(NamedTuple):
    code: str
    paper: str

    def first_values(self) -> dict[str, str]:
        return {"lang": self.code, "paper": self.paper}


def locale_of(asked: Request) -> Locale:
    """It sets a page's words and a form's first values. No file's bytes depend on it."""
    if "locale" not in g:
        tags = [tag.lower().replace("_", "-").split("-") for tag, q in asked.accept_languages if q]
        wanted, known = [asked.cookies.get("lang"), *(tag[0] for tag in tags)], shipped_codes()
        code = next((code for code in wanted if code and code in known), "en")
        regions = {part.upper() for part in tags[0][1:]} if tags else set[str]()
        usual, chosen = "letter" if regions & _ON_LETTER else "a4", asked.cookies.get("paper")
        g.locale = Locale(code, chosen if chosen in ("a4", "letter") else usual)
    return g.locale


def tr(message: str, /, **values: object) -> str:
    """A whole sentence in the request's language. Give a literal, or a `msg`."""
    text = shipped_language(locale_of(request).code).singular(message)
    return text.format(**values) if values else text


def trn(one: str, many: str, n: int) -> str:
    return shipped_language(locale_of(request).code).counted(one, many, n)
