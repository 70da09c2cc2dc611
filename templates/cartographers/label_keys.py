"""A fan's labels file as a translation of the sheet's messages."""

from collections.abc import Mapping
from copy import copy

from ..kit.reuse import kept
from ..style import Style

MESSAGES = {
    "name": "Cartographer",
    "title": "Title",
    "crest": "Crest",
    "spring": "Spring",
    "summer": "Summer",
    "fall": "Fall",
    "winter": "Winter",
    "coins": "Coins",
    "total": "Total",
    "forest": "Forest",
    "village": "Village",
    "farm": "Farm",
    "water": "Water",
    "monster": "Monster",
    "mountain": "Mountain",
    "ruins": "Ruins",
    "wasteland": "Wasteland",
    "game": "Game",
    "ambushes": "Ambushes",
    "heading": "Uncharted Lands",
    "unofficial": "Unofficial fan page · Tablesetter",
    "roll_spaces": "Throw a d12 for the row, then for the column. Place 5 mountains, then 6 ruins.",
    "roll_again": (
        "Rethrow a 12. Rethrow both if the space is taken or shares a side with the same kind."
    ),
    "roll_wasteland": (
        "Wasteland, if wanted, comes first: throw for one space and join 6 more to it."
    ),
}
"""Each key of a labels file, with the English message that it translates."""
_ENDINGS = {"game": " {number}", "ambushes": ": {names}"}
"""These two labels also start a longer message."""


def label_messages(labels: Mapping[str, str]) -> dict[str, tuple[str]]:
    messages = {MESSAGES[key]: (text,) for key, text in labels.items()}
    for key in _ENDINGS.keys() & labels.keys():
        literal = labels[key].replace("{", "{{").replace("}", "}}")
        messages[MESSAGES[key] + _ENDINGS[key]] = (literal + _ENDINGS[key],)
    return messages


def with_labels(style: Style, labels: Mapping[str, str]) -> Style:
    """The same style for the same labels, since what a pad's sheets share is cached by style."""
    return _overlaid(style, tuple(labels.items())) if labels else style


@kept
def _overlaid(style: Style, labels: tuple[tuple[str, str], ...]) -> Style:
    translated = copy(style)
    translated.shelves = {}
    messages = {**style.language.messages, **label_messages(dict(labels))}
    translated.language = style.language._replace(messages=messages)
    return translated
