"""Puts what the engine says into the request's language, with fields in the place of flags."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, cast

from ..api.games import GAMES
from ..engine.declaring.options import Parameter
from ..engine.declaring.reading_options import KIND_OPTION
from ..engine.laying_out.languages import shipped_language
from ..engine.laying_out.screens import OptionName, Phrase, retold
from .commands import every_option
from .locales import language, tr


def titles_of(parameter: Parameter) -> dict[str, str]:
    """Each value that a menu offers, with its title."""
    option = parameter.option
    if option is KIND_OPTION:
        games = (listing.load() for listing in GAMES)
        return {k.name: f"{game.title}: {tr(k.title)}" for game in games for k in game.kinds}
    titles = {v: t if callable(option.titles) else tr(t) for v, t in option.titled().items()}
    return titles or {str(choice): str(choice) for choice in parameter.choices}


def declared(text: str) -> str:
    """A declaration's own words."""
    return said(text) if isinstance(text, Phrase) else text and tr(text)


def said(text: str, parameters: Sequence[Parameter] = ()) -> str:
    """`parameters` are the form's, since commands may give one keyword different labels."""

    def label_of(name: OptionName) -> str:
        known = (one for one in (*parameters, *_labelled()) if one.name == name.keyword)
        if not (one := next((one for one in known if one.option.label), None)):
            return name
        label = tr(one.option.label)
        if not name.value:
            return tr("“{field}”", field=label)
        value = titles_of(one).get(name.value, name.value)
        return tr("“{field}: {value}”", field=label, value=value)

    return retold(text, shipped_language(language()), label_of).strip()


def all_said(content: Any, parameters: Sequence[Parameter] = ()) -> Any:
    """The same JSON, with each phrase in it retold."""
    if isinstance(content, str):
        return content if type(content) is str else said(content, parameters)
    if isinstance(content, dict):
        entries = cast("Mapping[str, Any]", content).items()
        return {key: all_said(value, parameters) for key, value in entries}
    if isinstance(content, list | tuple):
        return [all_said(value, parameters) for value in cast("Sequence[Any]", content)]
    return content


@cache
def _labelled() -> list[Parameter]:
    return every_option()
