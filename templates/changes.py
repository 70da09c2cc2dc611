"""What `diff` says."""

from collections.abc import Mapping
from typing import NamedTuple

from ..rules import in_a_row, listed, phrase, phrase_n
from ..rules.answers import GAP, Block, Items, Table
from ..rules.drafts import Change

_LONGEST_CELL = 40
_CONTEXT = 2
"""The words that are shown on either side of what changed in a long text."""


class FieldChange(NamedTuple):
    values: Change
    label: str
    before: str
    now: str


class CardChange(NamedTuple):
    name: str
    list: str
    fields: dict[str, FieldChange]


class Changes(NamedTuple):
    added: list[str]
    removed: list[str]
    changed: list[CardChange]
    unchanged: int
    settings: dict[str, FieldChange]
    """Those of the document's own keys, which belong to no card."""


def changes_answer(changes: Changes) -> list[Block]:
    added, removed, changed, unchanged, settings = changes
    counts = [
        phrase_n("{n} card changed", "{n} cards changed", len(changed)),
        phrase_n("{n} added", "{n} added", len(added)),
        phrase_n("{n} removed", "{n} removed", len(removed)),
        phrase_n("{n} the same", "{n} the same", unchanged),
    ]
    is_same = not (added or removed or changed)
    blocks: list[Block] = [
        phrase("No card has changed.") if is_same else in_a_row([listed(counts), "."], "")
    ]
    head = [phrase("Field"), phrase("Before"), phrase("Now")]
    if changed:
        rows = [
            ["" if index else card.name, *row]
            for card in changed
            for index, row in enumerate(_rows(card.fields))
        ]
        blocks += [GAP, Table([phrase("Card"), *head], rows, "<", phrase("Changed"), True)]
    for title, names in ((phrase("Added"), added), (phrase("Removed"), removed)):
        blocks += [GAP, Items(title, names)] if names else []
    if settings:
        blocks += [GAP, Table(head, _rows(settings), "<", phrase("For all the cards"), True)]
    return blocks


def _rows(fields: Mapping[str, FieldChange]) -> list[list[str]]:
    rows: list[list[str]] = []
    for (old, new), label, before, now in fields.values():
        if old == new:
            rows.append([label, before, phrase("another picture")])
        elif isinstance(old, str) and isinstance(new, str):
            rows.append([label, *_telling_parts(before, now)])
        else:
            rows.append([label, before, now])
    return rows


def _telling_parts(old: str, new: str) -> list[str]:
    """Long texts lose the start and the end that they share."""
    if max(len(old), len(new)) <= _LONGEST_CELL:
        return [old, new]
    sides = old.split(), new.split()
    same = _shared(*sides)
    start = max(0, same - _CONTEXT)
    end = max(0, _shared(*(words[same:][::-1] for words in sides)) - _CONTEXT)
    return [
        f"{'… ' if start else ''}{' '.join(words[start : len(words) - end])}{' …' if end else ''}"
        for words in sides
    ]


def _shared(first: list[str], second: list[str]) -> int:
    unlike = (n for n, (a, b) in enumerate(zip(first, second, strict=False)) if a != b)
    return next(unlike, min(len(first), len(second)))
