"""Players' names as an organiser has them: typed with commas, or in a sign-up list."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import cast

from ..formats.decoding import without_controls
from ..formats.readings import Rows
from ..formats.source import Lines, Spelled
from ..rules import fold
from .reading import is_workbook

_HEADERS = ("name", "names", "full-name", "your-name", "player", "players", "cartographer")
_FIRST_NAMES = ("first-name", "firstname", "given-name", "forename")
_LAST_NAMES = ("last-name", "lastname", "family-name", "surname")
_NO_NAMES = ("total", "totals", "name")
"""A sum below the list, or its header once more."""
_HEADER_SEARCH = 10


def typed_names(texts: Iterable[str]) -> list[str]:
    return _tidied(name for text in texts for name in re.split(r"[,;\r\n]", text))


def listed_names(data: bytes, ending: str, text_of: Callable[[bytes], str]) -> list[str]:
    """A table's Name column, or its only one; or a text's lines. Raises Unreadable."""
    if is_workbook(ending, data):
        from ..formats.workbooks import read_workbook

        sheets = map(_column, read_workbook(data).values())
        return next((names for names in sheets if names), list[str]())
    text = text_of(data)
    if ending in (".csv", ".tsv"):
        from ..formats.tables import read_csv

        return _column(read_csv(text).rows)
    if ending in (".json", ".yaml", ".yml"):
        return _items(text)
    lines = _tidied(line for line in text.splitlines() if not line.lstrip().startswith("#"))
    if len(lines) == 1:
        return typed_names(lines)
    return _column([[re.sub(r"^(\d+[.)]|[-*•]) +", "", line)] for line in lines])


def _items(text: str) -> list[str]:
    """A list of names, by itself or under a key such as `players`."""
    from ..formats.yaml_format import read_yaml

    found = next((source.data for source in read_yaml(Lines(text))), None)
    if isinstance(found, dict):
        keyed = cast("dict[str, object]", found).items()
        found = next((value for key, value in keyed if fold(str(key)) in _HEADERS), None)
    items = cast("list[object]", found) if isinstance(found, list) else []
    texts = [one.text if isinstance(one, Spelled) else one for one in items]
    return (
        []
        if any(isinstance(one, dict | list | None) for one in texts)
        else _tidied(map(str, texts))
    )


def _name_columns(header: Sequence[str]) -> list[int]:
    """One for the whole name, or else the first name's and any last name's."""
    words = [fold(cell).rstrip(":") for cell in header]
    whole, first, last = (
        [column for column, word in enumerate(words) if word in known][:1]
        for known in (_HEADERS, _FIRST_NAMES, _LAST_NAMES)
    )
    if last and (first or whole):
        # Beside a surname, "Name" is the first name.
        return (first or whole) + last
    return whole or first


def _column(rows: Rows) -> list[str]:
    """Nothing if there are several columns and no header says which holds the names."""
    for top, row in enumerate(rows[:_HEADER_SEARCH]):
        if columns := _name_columns(row):
            names = _tidied(
                " ".join(own[column] for column in columns if column < len(own))
                for own in rows[top + 1 :]
            )
            return [name for name in names if fold(name).rstrip(":") not in _NO_NAMES]
    filled = [cells for row in rows if (cells := _tidied(row))]
    is_one_line = len(filled) == 1 or all(len(cells) == 1 for cells in filled)
    return [cell for cells in filled for cell in cells] if is_one_line else []


def _tidied(names: Iterable[str]) -> list[str]:
    plain = (without_controls(" ".join(name.split())) for name in names)
    return list(filter(None, plain))
