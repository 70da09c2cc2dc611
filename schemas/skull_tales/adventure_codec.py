"""The kind `skull-tales-adventure`."""

import re
from collections.abc import Iterator
from typing import Any, cast

from ...formats.readings import Document
from ...formats.source import Source
from ...rules import Finding, Location, in_a_row, listed, phrase, phrase_n
from ...rules.skull_tales.adventure import ENEMY_VALUES, Adventure
from ...rules.skull_tales.linter.checks import check_adventure
from ..checking import Format, check
from ..codec import Codec, entries
from .adventure_model import adventure_model
from .notation import WORD, numbers_in

_NUMBER_KEYS = ("gives", "needs", "leads_to", "space", "goals")


def _items(value: Any) -> list[Any]:
    return cast("list[Any]", value) if isinstance(value, list) else []


def _joined(value: Any, between: str) -> Any:
    """A list of plain values as one phrase; anything else as it is."""
    items = _items(value)
    is_plain = items and all(isinstance(item, str | int) for item in items)
    return between.join(map(str, items)) if is_plain else value


def _split(entry: Document, key: str, lower: bool = False) -> None:
    """`enemies: Skeleton, Mummy` is a list too."""
    items = _items(entry.get(key))
    if items and all(isinstance(item, str) for item in items):
        words = (word.strip() for item in items for word in re.split(r",| and ", item))
        entry[key] = [word.lower() if lower else word for word in words if word]


def _step(step: Any) -> Any:
    """`- take: [i1, i2]` and `- {pick: 2, from: g1-g4}` become their phrases."""
    if not isinstance(step, dict):
        return step
    pairs = [(key, _joined(value, " ")) for key, value in cast("Document", step).items()]
    words = (
        key if value in (None, "") or value is True else f"{key} {value}" for key, value in pairs
    )
    return " ".join(words).replace("_", " ")


def _rows(entry: Any, key: str) -> None:
    """A row may be a list of its cells or `6-5: cells`, and all rows may be one block of text."""
    if not isinstance(entry, dict) or not (rows := _items(cast("Document", entry).get(key))):
        return
    lines: list[Any] = []
    for row in rows:
        if isinstance(row, dict):
            pairs = cast("Document", row).items()
            lines += [f"{roll} | {_joined(cells, ' | ')}" for roll, cells in pairs]
        elif isinstance(row, str):
            lines += [line.strip() for line in row.split("\n") if line.strip()]
        else:
            lines.append(_joined(row, " | "))
    entry[key] = lines


def _effects(entry: Document) -> None:
    for key in _NUMBER_KEYS:
        if isinstance(text := entry.get(key), str):
            is_codes = key == "leads_to" and re.fullmatch(r"([0-9]{1,9}\b[\s,]*){1,50}", text)
            codes = map(int, re.findall("[0-9]+", text)) if is_codes else numbers_in(text[:200])
            entry[key] = list(codes or ()) or text
    for key, between in (("enemies", " and "), ("adds", " "), ("gains", ", "), ("text", "\n")):
        if key in entry:
            entry[key] = _joined(entry[key], between)
    _rows(entry, "rolls")


def tidy_pictures(document: Document) -> None:
    """A picture may be given by its file alone."""

    def whole(picture: Any) -> Any:
        return {"art": picture} if isinstance(picture, str) else picture

    if pictures := _items(document.get("pictures")):
        document["pictures"] = [whole(picture) for picture in pictures]
    holders = [(document, "cover"), *((m, "picture") for _, m in entries(document, "moments"))]
    for holder, key in holders:
        if key in holder:
            holder[key] = whole(holder[key])


def _tidy(document: Document) -> Iterator[Finding]:
    _split(document, "terrain", lower=True)
    _split(document, "enemies")
    _split(document, "secret_enemies")
    if steps := _items(document.get("pile")):
        lines = (s.split("\n") if isinstance(s, str) else [_step(s)] for s in steps)
        document["pile"] = [step for some in lines for step in some if step != ""]
    if rules := _items(document.get("rules")):
        document["rules"] = [{"text": rule} if isinstance(rule, str) else rule for rule in rules]
    start = document.get("start")
    if isinstance(start, dict):
        _effects(cast("Document", start))
    elif isinstance(_joined(start, " "), str):
        document["start"] = {"tiles": _joined(start, " ")}
    for key in ("board", "moments", "rules"):
        for _, entry in entries(document, key):
            _effects(entry)
    for key in ("enemy_charts", "charts"):
        for _, chart in entries(document, key):
            _split(chart, "enemies")
            _rows(chart, "rows")
            _rows(chart.get("second_die"), "rows")
    tidy_pictures(document)
    for _, enemy in entries(document, "own_enemies"):
        _split(enemy, "behavior", lower=True)
        enemy.update({key: _joined(enemy[key], "/") for key in ENEMY_VALUES if key in enemy})
    yield from ()


def describe(adventure: Adventure) -> str:
    enemies = adventure.cast()
    lines = [
        adventure.name,
        adventure.premise,
        adventure.plot and phrase("Plot: {plot}", plot=adventure.plot),
        adventure.objective and phrase("Objective: {objective}", objective=adventure.objective),
        phrase_n(
            "Tiles: {names}, starting with {other}. Pirate Flag: {flag}. {n:,} goal.",
            "Tiles: {names}, starting with {other}. Pirate Flag: {flag}. {n:,} goals.",
            len(adventure.goals),
            names=listed(adventure.terrain),
            other=listed(adventure.start.tiles),
            flag=adventure.flag,
        ),
        phrase("Enemies: {names}.", names=listed(enemies, most=20)) if enemies else "",
    ]
    return in_a_row(filter(None, lines), "\n")


CODEC = Codec(adventure_model, check_adventure, describe, _tidy, symbol=WORD)
_FORMAT = Format("skull-tales-adventure", CODEC)


def checked_within(adventure: Document, at: Location) -> tuple[Document, list[Finding]]:
    """An adventure inside another document, so that one schema describes both.

    It comes back in its clean form, or empty if it is too broken to make sense of.
    """
    inner = check(Source(adventure), _FORMAT)
    findings = [one.finding._replace(at=(*at, *one.finding.at)) for one in inner.diagnostics]
    return inner.document if inner.model else {}, findings
