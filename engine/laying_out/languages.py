"""Finds the language that --lang names: one of our catalogues, or a fan's."""

import re
from collections.abc import Iterable
from functools import cache
from io import BytesIO
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING, Any

from ...rules import BadOption, Refusal, listed, option_name, phrase, quoted
from ..reading.inputs import Inputs

if TYPE_CHECKING:
    from ...templates.language import Language

_OWN_NAMES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pt": "Português",
}
CATALOGUES = Path(__file__).resolve().parents[2] / "templates" / "locale"


def shipped_codes() -> list[str]:
    return ["en", *sorted(path.stem for path in CATALOGUES.glob("*.po"))]


def language_names() -> dict[str, str]:
    """Each shipped language's code, with its own name for itself."""
    return {code: _OWN_NAMES.get(code, code) for code in shipped_codes()}


def checked_lang(lang: str) -> str:
    """A code without its region, as in pt for pt_BR, or the path of a catalogue or of labels."""
    if lang == "en" or lang.lower().endswith((".po", ".json")):
        return lang
    code = lang.strip().lower().replace("_", "-").partition("-")[0]
    if code not in shipped_codes():
        message = phrase(
            "{option} cannot be {value}. Use {codes}, or a .po catalogue of your own.",
            option=option_name("lang"),
            value=quoted(lang),
            codes=", ".join(shipped_codes()),
        )
        raise BadOption(message, "lang")
    return code


def language_of(inputs: Inputs, lang: str) -> "Language":
    """A .json file of labels changes a map sheet alone, so all else is English."""
    if not lang.lower().endswith(".po"):
        return shipped_language("en" if lang.lower().endswith(".json") else lang)
    try:
        return _parsed(inputs.read(lang), lang)
    except OSError as fault:
        raise Refusal(
            phrase(
                "the catalogue {lang} cannot be opened: {cause}", lang=lang, cause=fault.strerror
            ),
            "lang",
        ) from None


@cache
def shipped_language(code: str) -> "Language":
    from ...templates.language import ENGLISH

    return ENGLISH if code == "en" else _parsed((CATALOGUES / f"{code}.po").read_bytes(), code)


def _parsed(data: bytes, name: str) -> "Language":
    """A message that is empty or marked as needing work stays English."""
    from gettext import c2py

    from babel.messages.pofile import PoFileError, read_po

    from ...templates.language import Language

    # Babel rejects the earlier wording of an obsolete entry, which Poedit keeps.
    data = re.sub(rb"(?m)^#~.*", b"", data.removeprefix(b"\xef\xbb\xbf"))
    try:
        catalogue: Any = read_po(BytesIO(data), abort_invalid=True)
        plural = c2py(catalogue.plural_expr)
        if not all(0 <= plural(n) < catalogue.num_plurals for n in range(200)):
            raise ValueError
    except (PoFileError, ValueError, LookupError, ArithmeticError) as fault:
        refusal = phrase("{name} is not a gettext catalogue, or is damaged", name=name)
        if isinstance(fault, PoFileError):
            refusal = phrase("{refusal} (line {number})", refusal=refusal, number=fault.lineno + 1)
        raise Refusal(refusal, "lang") from None
    messages: dict[str, list[str]] = {}
    for message in catalogue:
        english, forms = (
            [texts] if isinstance(texts, str) else list(texts)
            for texts in (message.id, message.string)
        )
        if message.id and all(forms) and not message.fuzzy:
            _require_known_fields(english, forms, name)
            messages[english[0]] = forms
    if not messages:
        raise Refusal(phrase("the catalogue {name} translates nothing", name=name), "lang")
    return Language(Path(name).stem, messages, plural, *_number_signs(catalogue.locale))


def _number_signs(locale: Any) -> tuple[str, ...]:
    """Not every font has the narrow space that French groups its thousands with."""
    if locale is None:
        return ()
    signs = locale.number_symbols["latn"]
    return signs["decimal"], signs["group"].replace("\u202f", "\xa0")


def fields_of(texts: Iterable[str]) -> set[str]:
    """Each `{name}` as it is written. A stray brace counts as one."""
    try:
        parts = [
            part for text in texts if "{" in text or "}" in text for part in Formatter().parse(text)
        ]
    except ValueError:
        return {"{"}
    return {
        "{" + name + (f"!{how}" if how else "") + (f":{spec}" if spec else "") + "}"
        for _, name, spec, how in parts
        if name is not None
    }


def _require_known_fields(english: list[str], forms: list[str], name: str) -> None:
    """Formatting would fail on any other, or reach into the value that fills it."""
    if unknown := fields_of(forms) - fields_of(english):
        raise Refusal(
            phrase(
                "{name}: the translation of {english} has {names}, and the English has not",
                name=name,
                english=quoted(english[0]),
                names=listed(sorted(unknown)),
            ),
            "lang",
        )
