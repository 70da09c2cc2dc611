"""A pack in a spreadsheet: a row for each card, whose filled columns tell what card it is."""

from ....formats.readings import Document, Reading, Rows, Rule
from ....formats.settings import cell_text
from ....rules import Location, fold
from ...card_table import CardTable
from ...codec import TableForm
from ..ambush_codec import TABLE as AMBUSH_TABLE

_RULE: dict[str, tuple[str, ...]] = {
    "points": ("point", "score", "reputation"),
    "each": ("for each",),
    "of": ("made of",),
    "size": (),
    "with": (),
    "touching": ("beside", "adjacent to"),
    "not_touching": ("not beside",),
    "surrounded_by": (),
    "linked_to": (),
    "via": (),
    "among": (),
    "only": (),
    "per": (),
    "per_touching": (),
}
_SIGNS = {
    "scoring_cards": ("stack", "stars", *_RULE),
    "ambushes": ("direction", "corner"),
    "maps": ("grid", "special_rule"),
    "explore_cards": (),
}
"""A row belongs to the first list of which it fills a column."""
_TABLE = CardTable(
    "rows",
    {
        "name": AMBUSH_TABLE.columns["name"],
        "stack": ("deck",),
        **_RULE,
        "stars": ("solo stars",),
        "time": (),
        "terrains": ("terrain",),
        "coin_shape": (),
        "shape": (),
        "ruins": (),
        **{key: AMBUSH_TABLE.columns[key] for key in ("direction", "corner", "text")},
        "grid": ("map",),
        "special_rule": (),
    },
    signature=("name",),
    settings=("season_times",),
    prose=("text",),
)
_SIGNATURES = ({"each", "points"}, {"time", "terrains", "shape"}, {"grid"})
_CONTINUES = ("", "plus", "+")


def _recognises(rows: Rows) -> bool:
    keys = set(_TABLE.header(rows)[1].values())
    return "name" in keys and any(signature <= keys for signature in _SIGNATURES)


def _read(rows: Rows, name: str) -> Reading:
    reading = _TABLE.read(rows, name)
    pack = reading.data
    homes: dict[Location, Location] = {}
    for index, row in enumerate(pack.pop("rows", ())):
        key = next(key for key, signs in _SIGNS.items() if not signs or row.keys() & signs)
        cards = pack.setdefault(key, [])
        is_more = "each" in row and "stack" not in row and fold(row.get("name", "")) in _CONTINUES
        if is_more and cards:
            row.pop("name", None)
            reading.excuse_value(Rule.LABEL, ("rows", index, "name"))
            cards[-1].setdefault("plus", []).append(row)
            homes["rows", index] = (key, len(cards) - 1, "plus", len(cards[-1]["plus"]) - 1)
        else:
            cards.append(row)
            homes["rows", index] = (key, len(cards) - 1)

    def moved(at: Location) -> Location:
        return (*homes[at[:2]], *at[2:]) if at[:2] in homes else at

    reading.places = {moved(at): place for at, place in reading.places.items()}
    reading.findings = [found._replace(at=moved(found.at)) for found in reading.findings]
    return reading


def _cells(card: Document) -> Document:
    def cell(key: str) -> str:
        if key in ("shape", "coin_shape", "grid"):
            return "/".join(card[key])
        if key in ("with", "touching"):
            return ", ".join(f"{name}: {amount}" for name, amount in card[key].items())
        return cell_text(card[key])

    return {key: cell(key) for key in card if key != "plus"}


def _write(pack: Document) -> Rows:
    rows = [
        _cells(row)
        for key in ("scoring_cards", "explore_cards", "ambushes", "maps")
        for card in pack.get(key, ())
        for row in (card, *({"name": "plus"} | rule for rule in card.get("plus", ())))
    ]
    return _TABLE.write(pack | {"rows": rows})


PACK_TABLE = TableForm(_recognises, _read, _write)
