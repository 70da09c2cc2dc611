"""Sets and decks in spreadsheets, one card a row."""

import re
from functools import partial

from ...rules import error, fold, note, quoted
from ...rules.adania.cards import TYPES
from ...rules.adania.factions import FACTIONS, faction_meant, spare_color
from ..card_table import CardTable, settings_in
from ..codec import Document, Reading, Rows, TableForm

_SET, _DECK = "adania-set", "adania-deck"
_ROWS_TO_RECOGNISE = 200
_LONGEST_DECK = 24
_COLUMNS = {
    "name": ("card", "card name", "title"),
    "set": ("set name", "from"),
    "faction": (),
    "type": ("card type",),
    "strength": ("str", "power", "attack", "atk"),
    "speed": ("spd", "movement", "movement speed", "move", "mov"),
    "text": ("card text", "rules", "rules text", "description", "effect", "ability"),
    "flavor": ("flavour", "flavor text", "flavour text"),
    "art": ("artwork", "image", "picture"),
    "count": ("qty", "quantity", "copies", "amount"),
    "color": ("colour",),
    "emblem": (),
}
_DECK_TABLE = CardTable(
    "cards",
    _COLUMNS,
    ("name", "set"),
    settings=("set_files",),
    labels=tuple(f"{card_type}s" for card_type in TYPES),
)
_SET_TABLE = _DECK_TABLE._replace(
    signature=("name", "type"), settings=("faction", "color", "colour", "emblem")
)


def _holds(kind: str, rows: Rows) -> bool:
    return _kind_of(rows[:_ROWS_TO_RECOGNISE]) == kind


def _kind_of(rows: Rows) -> str | None:
    """A deck's rows name their sets. So may a set's, but then they name one and give figures."""
    stated = fold(settings_in(rows[:10], ()).data.get("kind", ""))
    if stated in (_SET, _DECK):
        return stated
    cards: list[Document] = _SET_TABLE.read(rows).data.get("cards", [])
    keys = {key for card in cards for key in card}
    has_our_types = any(fold(card.get("type", "")).rstrip("s") in TYPES for card in cards)
    sets = {fold(title) for card in cards if (title := card.get("set", card.get("faction")))}
    if "name" not in keys or ("type" in keys and not has_our_types):
        return None
    if has_our_types and (not sets or ("strength" in keys and len(sets) == 1)):
        return _SET
    return _DECK if sets and len(cards) <= _LONGEST_DECK else None


def _read_cards(table: CardTable, rows: Rows) -> Reading:
    reading = table.read(rows)
    for index, card in enumerate(reading.data.get("cards", ())):
        if not re.fullmatch(r"[x×]? ?1(?:[.,]0+)? ?[x×]?", count := card.pop("count", "1"), re.I):
            message = f"{quoted(card.get('name', ''))} has a quantity of {quoted(count)}"
            hint = "Adania has one copy of each card. Write 1, or remove the row."
            reading.findings.append(
                error("duplicate-card", message, ("cards", index, "count"), hint)
            )
    return reading


def _read_set(rows: Rows, file_name: str) -> Reading:
    reading = _read_cards(_SET_TABLE, rows)
    data, places = reading.data, reading.places
    if "colour" in data:
        data["color"], places["color",] = data.pop("colour"), places["colour",]
    _gather(reading, "faction", "faction")
    _gather(reading, "set", "name" if "faction" in data else "faction")
    for key in ("color", "emblem"):
        _gather(reading, key, key)
    # A typed name that is nearly one of the game's is left for the check to query.
    may_be_a_slip = "faction" in data and faction_meant(data["faction"])
    faction = data.setdefault("faction", "Unnamed" if file_name == "<stdin>" else file_name)
    if "color" not in data and fold(faction) not in FACTIONS and not may_be_a_slip:
        data["color"] = spare_color(faction)
        message = f"the faction {quoted(faction)} was given the colour {data['color']}"
        hint = (
            'To choose, put rows such as "Faction | Dwarves" and "Color | teal" above the header.'
        )
        reading.findings.append(note("color-chosen", message, (), hint))
    return reading


def _gather(reading: Reading, column: str, key: str) -> None:
    """Takes what holds for the whole set out of a column that repeats it."""
    for index, card in enumerate(reading.data.get("cards", ())):
        if (value := card.pop(column, None)) is None:
            continue
        at = ("cards", index, column)
        reading.places.setdefault((key,), reading.places[at])
        if fold(usual := reading.data.setdefault(key, value)) != fold(value):
            message = f"this card's {column} is {quoted(value)}, but the set's is {quoted(usual)}"
            hint = "All the cards of a set share it. For a deck, use --kind adania-deck."
            reading.findings.append(error("mixed-factions", message, at, hint))


def _read_deck(rows: Rows, _name: str) -> Reading:
    reading = _read_cards(_DECK_TABLE, rows)
    if "set_files" in reading.data:
        reading.data["set_files"] = re.split(r"\s*[,;|]\s*", reading.data["set_files"])
    cards: list[Document] = reading.data.get("cards", [])
    if "kind" not in reading.data and any("strength" in card for card in cards):
        hint = "If it is a set, give every card the same faction, or use --kind adania-set."
        reading.findings.append(note("read-as-deck", "this was read as a deck", (), hint))
    for index, card in enumerate(cards):
        if "set" not in card and "faction" in card:
            card["set"] = card["faction"]
            reading.places["cards", index, "set"] = reading.places["cards", index, "faction"]
        # Rows are often copied whole from a set, and a deck's list shows none of these.
        for key in ("faction", "color", "emblem", "flavor", "art"):
            card.pop(key, None)
    return reading


SET_TABLE = TableForm(partial(_holds, _SET), _read_set, _SET_TABLE.write)
DECK_TABLE = TableForm(partial(_holds, _DECK), _read_deck, _DECK_TABLE.write)
