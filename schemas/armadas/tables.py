"""Decks and card lists in spreadsheets, one card a row."""

import re
from functools import partial

from ...formats.readings import Document, Place, Reading, Rows, Rule
from ...formats.settings import stated_kind
from ...rules import fold, listed, note, option_name, phrase, quoted
from ...rules.armadas.deck import CAPTAINS, DECK_SIZE
from ..card_table import CardTable, lacks_column
from ..codec import TableForm
from .deck_reading import ROLE_LABEL, DeckReading
from .words import GAMBIT_ENDING, TRAIT_KEYS, ending_of, role_of, traits_of

_DECK, _CARD_LIST = "armadas-deck", "armadas-card-list"
_ROWS_TO_RECOGNISE = 200
_PLAIN_CARD = ("", "card", "cards", "deck", "main", "main-deck", "mainboard")
_TABLE = CardTable(
    "cards",
    {
        "count": ("qty", "quantity", "copies", "amount", "x"),
        "name": ("card", "card name", "title"),
        "type": ("card type", "role", "section"),
        "warship_type": ("ship type",),
        "gambit": ("gambit value", "gambit color", "gambit colour", "color", "colour"),
        "traits": ("trait",),
        "classes": ("class",),
        "origins": ("origin",),
        "knowledges": ("knowledge",),
    },
    signature=("name",),
    lists=TRAIT_KEYS,
    settings=("welcome_decks", "warship_type", "player"),
    above=ROLE_LABEL,
)
_CARD_LIST_TABLE = _TABLE._replace(settings=(), above="", keeps_zero=True)


def _kind_of(rows: Rows) -> str | None:
    """Both have the same columns, but only a deck has quantities or just its own two captains."""
    rows = rows[:_ROWS_TO_RECOGNISE]
    stated = stated_kind(rows)
    if stated in (_DECK, _CARD_LIST):
        return stated
    if not _TABLE.recognises(rows):
        return None
    reading = _TABLE._replace(keeps_zero=True).read(rows)
    columns = {at[2] for at in reading.places if len(at) == 3}
    roles = [role_of(card.get("type", ""))[0] for card in reading.data["cards"]]
    crew_above = _crew_above(rows, reading)
    has_gambits = any("gambit" in fold(cell) for cell in rows[reading.places["cards",][0]])
    names = (card.get("name", "") for card in reading.data["cards"])
    has_gambits |= any(n.endswith(")") and ending_of(n, GAMBIT_ENDING) for n in names)
    if not (has_gambits or crew_above or {"captain", "warship"} <= set(roles)):
        return None
    is_deck = "count" in columns or crew_above or 0 < roles.count("captain") <= CAPTAINS
    return _DECK if is_deck or columns.isdisjoint(TRAIT_KEYS) else _CARD_LIST


def _lacks(rows: Rows) -> str | None:
    keys = set(_TABLE.header(rows)[1].values())
    has_gambits = any(fold(cell) == "gambit" for row in rows[:10] for cell in row[:50])
    return lacks_column("name") if has_gambits and len(keys) > 1 and "name" not in keys else None


def _holds(kind: str, rows: Rows) -> bool:
    return _kind_of(rows) == kind


def _crew_above(rows: Rows, reading: Reading) -> list[tuple[str, str, Place]]:
    """Rows such as `Captain | Mara Voss` over the header: the label, a name, and its place."""
    found: list[tuple[str, str, Place]] = []
    for index, row in enumerate(rows[: reading.places.get(("cards",), (0, 0))[0]]):
        cells = [(column, cell) for column, cell in enumerate(row) if cell]
        label, _, rest = cells[0][1].partition(":") if cells else ("", "", "")
        if re.fullmatch(ROLE_LABEL, label.strip(), re.I):
            cells[0] = (cells[0][0], rest.strip())
            found += [(label, cell, (index, column)) for column, cell in cells if cell]
    return found


def _merge_traits(card: Document, places: dict[str, Place], reading: Reading) -> None:
    reading.excuse(Rule.FOLDED, (places[key] for key in TRAIT_KEYS if key in places))
    if traits := traits_of(card):
        places["traits"] = places[next(key for key in TRAIT_KEYS if card.get(key))]
    for key in TRAIT_KEYS:
        card.pop(key, None)
    card.update({"traits": list(traits)} if traits else {})


def _places_of(reading: Reading, index: int) -> dict[str, Place]:
    keys = (key for key in _TABLE.columns if ("cards", index, key) in reading.places)
    return {key: reading.places["cards", index, key] for key in keys}


def _read_deck(rows: Rows, _name: str) -> Reading:
    table = _TABLE.read(rows)
    if "cards" not in table.data:
        return table
    # Captains and the warship leave the list, so every row's place is given anew.
    general = {at: p for at, p in table.places.items() if len(at) < 2 or isinstance(at[1], str)}
    deck = DeckReading(Reading(dict(table.data)), in_cells=True)
    deck.reading.take(table)
    deck.reading.places = general
    if "player" in table.data and "author" not in table.data:
        deck.reading.data["author"] = table.data["player"]
        general["author",] = general["player",]
    deck.reading.data.pop("player", None)
    crew_above = _crew_above(rows, table)
    for label, name, place in crew_above:
        deck.add_labelled(label, name, place)
        deck.reading.excuse_row(Rule.FOLDED, place[0])
    cards: list[Document] = table.data["cards"]
    counted = sum("count" in card for card in cards)
    types: dict[str, Place] = {}
    for index, card in enumerate(cards):
        if list(card) == ["name"] and counted * 2 > len(cards):
            deck.warn_no_count(card["name"], table.places["cards", index, "name"])
        places = _places_of(table, index)
        deck.reading.excuse(Rule.FOLDED, (places[k] for k in ("type", "count") if k in places))
        stated_type = card.pop("warship_type", "")
        role, ship = role_of(word := card.pop("type", "warship" if stated_type else ""))
        if role == "card" and fold(word) not in _PLAIN_CARD:
            types.setdefault(word, places["type"])
        if role == "warship":
            card = {key: card[key] for key in ("name", "count") if key in card}
            card |= {"type": stated_type or ship} if stated_type or ship else {}
            places |= {"type": places["warship_type"]} if stated_type else {}
        elif role == "captain":
            card.pop("gambit", None)
        else:
            _merge_traits(card, places, deck.reading)
        if "name" in card and "kind" not in table.data:
            deck.take_off_printing(card)
        deck.add(role, card, table.places["cards", index], places)
    reading = deck.finished()
    if types:
        message = phrase(
            "a type is read only for a captain or a warship, so this is left out: {types}",
            types=listed(map(quoted, types), most=6),
        )
        reading.report(note("not-read", message), next(iter(types.values())))
    is_stated = counted or crew_above or "kind" in reading.data
    if not is_stated and len(reading.data["cards"]) != DECK_SIZE:
        hint = phrase(
            "If it is a card list, use {kind}.", kind=option_name("kind", value="armadas-card-list")
        )
        reading.findings.append(note("read-as-deck", phrase("this was read as a deck"), (), hint))
    return reading


def _write_deck(document: Document) -> Rows:
    warship = document["warship"]
    rows = [
        *({**captain, "type": "captain"} for captain in document["captains"]),
        {**warship, "type": f"{warship.get('type', '')} warship".strip()},
        *document["cards"],
    ]
    return _TABLE.write(document | {"cards": [{"count": 1} | row for row in rows]})


def _read_card_list(rows: Rows, _name: str) -> Reading:
    reading = _CARD_LIST_TABLE.read(rows)
    for index, card in enumerate(reading.data.get("cards", ())):
        card.pop("count", None)
        reading.excuse_value(Rule.OWN, ("cards", index, "count"))
        reading.excuse_value(Rule.FOLDED, ("cards", index, "warship_type"))
        if "warship_type" in card:
            card["type"] = f"{card.pop('warship_type')} warship"
        places = _places_of(reading, index)
        _merge_traits(card, places, reading)
        reading.places.update({("cards", index, key): at for key, at in places.items()})
    if "kind" not in reading.data:
        hint = phrase(
            "If it is a deck, add a Qty column or use {kind}.",
            kind=option_name("kind", value="armadas-deck"),
        )
        reading.findings.append(
            note("read-as-card-list", phrase("this was read as a card list"), (), hint)
        )
    return reading


DECK_TABLE = TableForm(partial(_holds, _DECK), _read_deck, _write_deck, _lacks)
CARD_LIST_TABLE = TableForm(partial(_holds, _CARD_LIST), _read_card_list, _TABLE.write)
