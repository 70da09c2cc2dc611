"""Sets and decks in spreadsheets, one card a row."""

import re
from functools import partial

from ...formats.readings import Document, Reading, Rows, Rule
from ...formats.settings import filled_cells, settings_in, stated_kind
from ...rules import error, fold, listed, note, option_name, phrase, quoted
from ...rules.adania.cards import TYPES
from ...rules.adania.factions import FACTIONS, faction_meant, spare_color
from ..card_table import CardTable, lacks_column
from ..codec import TableForm

_SET, _DECK = "adania-set", "adania-deck"
_ROWS_TO_RECOGNISE = 200
_DECK_SIZE, _LONGEST_DECK = 12, 24
_ICON_ROW = r"icon(?:[ :]+(.+))?"
_DRAFT_MARK = re.compile(r"(?:v|version|draft|final|new|old)?[ .\d-]*", re.I)
_OF_THE_FACE = ("flavor", "art", "scene", "focus", "artist")
_COLUMNS = {
    "name": ("card", "card name", "title"),
    "set": ("set name", "from"),
    "faction": (),
    "type": ("card type",),
    "subtype": ("sub type", "class", "race"),
    "strength": ("str", "power", "attack", "atk"),
    "speed": ("spd", "movement", "movement speed", "move", "mov"),
    "text": ("card text", "rules", "rules text", "description", "effect", "ability"),
    "flavor": ("flavour", "flavor text", "flavour text"),
    "art": ("artwork", "image", "picture"),
    "scene": ("engraving",),
    "focus": ("art focus", "crop"),
    "artist": ("illustrator", "art by", "art credit"),
    "count": ("qty", "quantity", "copies", "amount"),
    "color": ("colour",),
    "emblem": (),
    "emblem_art": ("emblem picture", "emblem file"),
}
_DECK_TABLE = CardTable(
    "cards",
    _COLUMNS,
    ("name", "set"),
    settings=("set_files",),
    list_settings=("set_files", "icons"),
    labels=tuple(f"{card_type}s" for card_type in TYPES),
)
_SET_TABLE = _DECK_TABLE._replace(
    signature=("name", "type"),
    settings=("faction", "color", "colour", "emblem", "emblem_art", "artist", "icons"),
    above=_ICON_ROW,
)


def _holds(kind: str, rows: Rows) -> bool:
    return _kind_of(rows[:_ROWS_TO_RECOGNISE]) == kind


def _kind_of(rows: Rows) -> str | None:
    """A deck's rows name their sets. So may a set's, but then they name one and give figures."""
    if (stated := stated_kind(rows)) in (_SET, _DECK):
        return stated
    if "set_files" in settings_in(rows[:10], ("set_files",)).data:
        return _DECK
    headers = set(_SET_TABLE.header(rows)[1].values())
    if len(headers) < 2:
        return None
    cards: list[Document] = _SET_TABLE._replace(signature=()).read(rows).data.get("cards", [])
    keys = {key for card in cards for key in card}
    types = [fold(card["type"]).rstrip("s") in TYPES for card in cards if "type" in card]
    # Many a game has items, but one with a few units too is not this one.
    has_our_types = any(types) and (sum(types) * 2 >= len(types) or "speed" in keys)
    sets = {fold(title) for card in cards if (title := card.get("set", card.get("faction")))}
    if (types and not has_our_types) or ("name" not in keys and not {"speed", "type"} <= keys):
        return None
    if has_our_types and (not sets or ("strength" in keys and len(sets) == 1)):
        return _SET
    is_deck_sized = len(cards) == _DECK_SIZE or (
        len(sets) <= 2 and abs(len(cards) - _DECK_SIZE) <= 2
    )
    is_ours = has_our_types or is_deck_sized or not sets.isdisjoint(FACTIONS)
    return _DECK if sets and is_ours and len(cards) <= _LONGEST_DECK else None


def _lacks(rows: Rows) -> str | None:
    rows = rows[:_ROWS_TO_RECOGNISE]
    top, keys = _SET_TABLE.header(rows)
    size = sum(map(any, rows[top + 1 :]))
    faction = fold(settings_in(rows[:top], ("faction",)).data.get("faction", ""))
    has_our_columns = {"name", "strength", "speed"} <= set(keys.values())
    if not keys or not (faction in FACTIONS or (has_our_columns and abs(size - _DECK_SIZE) <= 2)):
        return None
    if missing := [key for key in _SET_TABLE.signature if key not in keys.values()]:
        return lacks_column(missing[0])
    return phrase("its types are not {choices}", choices=listed(TYPES, "or"))


def _read_cards(table: CardTable, rows: Rows) -> Reading:
    reading = table.read(rows)
    for index, card in enumerate(reading.data.get("cards", ())):
        if not re.fullmatch(r"[x×]? ?1(?:[.,]0+)? ?[x×]?", count := card.pop("count", "1"), re.I):
            message = phrase(
                "{name} has a quantity of {count}",
                name=quoted(card.get("name", "")),
                count=quoted(count),
            )
            hint = phrase("Adania has one copy of each card. Write 1, or remove the row.")
            reading.findings.append(
                error("duplicate-card", message, ("cards", index, "count"), hint)
            )
        reading.excuse_value(Rule.FOLDED, ("cards", index, "count"))
    return reading


def _read_set(rows: Rows, file_name: str) -> Reading:
    reading = _read_cards(_SET_TABLE, rows)
    data, places = reading.data, reading.places
    if "colour" in data:
        data["color"], places["color",] = data.pop("colour"), places["colour",]
    _read_icons(rows, reading)
    _gather(reading, "faction", "faction")
    is_titled = "name" in data and len(filled_cells(rows[places["name",][0]])) == 1
    if is_titled and "faction" in data and any("set" in card for card in data.get("cards", ())):
        del data["name"], places["name",]
    _gather(reading, "set", "name" if "faction" in data else "faction")
    for key in ("color", "emblem", "emblem_art"):
        _gather(reading, key, key)
    # A typed name that is nearly one of the game's is left for the check to query.
    may_be_a_slip = "faction" in data and faction_meant(data["faction"])
    faction = data.setdefault("faction", _faction_in(file_name, data.get("name", "")))
    if "color" not in data and fold(faction) not in FACTIONS and not may_be_a_slip:
        data["color"] = spare_color(faction)
        message = phrase(
            "the faction {faction} was given the colour {color}",
            faction=quoted(faction),
            color=data["color"],
        )
        hint = phrase(
            'To choose, put rows such as "Faction | Dwarves" and "Color | teal" above the header.'
        )
        reading.findings.append(note("color-chosen", message, (), hint))
    return reading


def _faction_in(file_name: str, title: str) -> str:
    """A download is called `Book - Tab`. The tab names the set, unless the book is a faction."""
    parts = [part.strip() for part in file_name.split(" - ") if part != "<stdin>"]
    named = [part for part in reversed(parts) if not _DRAFT_MARK.fullmatch(part)] or parts
    known = [part for part in named if fold(part) in FACTIONS]
    return next(filter(None, (*known, *named, title)), "Unnamed")


def _read_icons(rows: Rows, reading: Reading) -> None:
    """Rows such as `Icon gem | art/gem.png` say what one row `Icons | gem=art/gem.png` does."""
    data, places = reading.data, reading.places
    for index, row in enumerate(rows[: places.get(("cards",), (0, 0))[0]]):
        cells = filled_cells(row)
        if len(cells) > 1 and (label := re.fullmatch(_ICON_ROW, cells[0][1], re.I)) and label[1]:
            data["icons"] = ", ".join(
                filter(None, (data.get("icons"), f"{label[1]}={cells[1][1]}"))
            )
            places.setdefault(("icons",), (index, cells[1][0]))
            places["icons", label[1]] = (index, cells[1][0])
            reading.excuse(Rule.LABEL, [(index, cells[0][0])])


def _gather(reading: Reading, column: str, key: str) -> None:
    """Takes what holds for the whole set out of a column that repeats it."""
    for index, card in enumerate(reading.data.get("cards", ())):
        if (value := card.pop(column, None)) is None:
            continue
        at = ("cards", index, column)
        reading.places.setdefault((key,), reading.places[at])
        reading.excuse_value(Rule.FOLDED, at)
        if fold(usual := reading.data.setdefault(key, value)) != fold(value):
            message = phrase(
                "this card's {column} is {value}, but the set's is {usual}",
                column=column,
                value=quoted(value),
                usual=quoted(usual),
            )
            hint = phrase(
                "All the cards of a set share it. For a deck, use {kind}.",
                kind=option_name("kind", value="adania-deck"),
            )
            reading.findings.append(error("mixed-factions", message, at, hint))


def _read_deck(rows: Rows, _name: str) -> Reading:
    reading = _read_cards(_DECK_TABLE, rows)
    if "set_files" in reading.data:
        reading.data["set_files"] = re.split(r"\s*[,;|]\s*", reading.data["set_files"])
    cards: list[Document] = reading.data.get("cards", [])
    if "kind" not in reading.data and any("strength" in card for card in cards):
        hint = phrase(
            "If it is a set, give every card the same faction, or use {kind}.",
            kind=option_name("kind", value="adania-set"),
        )
        reading.findings.append(note("read-as-deck", phrase("this was read as a deck"), (), hint))
    for index, card in enumerate(cards):
        if "set" not in card and "faction" in card:
            card["set"] = card["faction"]
            reading.places["cards", index, "set"] = reading.places["cards", index, "faction"]
        # Rows are often copied whole from a set, and a deck's list shows none of these.
        for key in ("faction", "color", "emblem", "emblem_art", *_OF_THE_FACE):
            card.pop(key, None)
            reading.excuse_value(Rule.OWN, ("cards", index, key))
    return reading


SET_TABLE = TableForm(partial(_holds, _SET), _read_set, _SET_TABLE.write, _lacks)
DECK_TABLE = TableForm(partial(_holds, _DECK), _read_deck, _DECK_TABLE.write)
