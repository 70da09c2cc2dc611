"""A deck in a spreadsheet: the cards, and above or below them the weather table."""

from ...formats.readings import Document, Reading, Rows
from ..card_table import CardTable, header_word
from ..codec import TableForm

_CARDS = CardTable(
    "cards",
    {
        "number": ("no", "nr", "#", "card number", "id"),
        "title": ("name", "card"),
        "weather": ("weather icon",),
        "unrest": (),
        "disease": (),
        "fatigue": (),
        "motivation": (),
        "navigation": ("nav", "navigation value"),
        "land_bonus": ("bonus",),
        "trauma": (),
        "skill": (),
        "skill_cost": ("cost",),
    },
    signature=("number", "weather", "navigation"),
)
_WEATHER = CardTable(
    "weather_table",
    {
        "name": ("weather",),
        "suns": ("sun",),
        "black_clouds": ("black cloud",),
        "actions": (),
        "extra_cost": ("cost",),
    },
    signature=("name", "actions"),
)


def _weather_lines(rows: Rows) -> range:
    """From the weather table's header to the next blank row or the cards' header."""

    def has_header(index: int, word: str) -> bool:
        return any(len(cell) < 30 and header_word(cell) == word for cell in rows[index][:40])

    everything = range(len(rows))
    top = next(
        (n for n in everything if has_header(n, "actions") and _WEATHER.recognises([rows[n]])), -1
    )
    if top < 0 or _CARDS.recognises([rows[top]]):
        return range(0)
    ends = (n for n in everything[top + 1 :] if not any(rows[n]) or _CARDS.recognises([rows[n]]))
    return range(top, next(ends, len(rows)))


def _read(rows: Rows, name: str) -> Reading:
    lines = _weather_lines(rows)
    reading = _CARDS.read([[] if n in lines else row for n, row in enumerate(rows)], name)
    if lines:
        weather = _WEATHER.read([row if n in lines else [] for n, row in enumerate(rows)], name)
        reading.data.update(weather.data)
        reading.take(weather)
    return reading


def _write(document: Document) -> Rows:
    rows = _CARDS.write(document)
    if "weather_table" in document:
        rows += _WEATHER.write({"weather_table": document["weather_table"]})
    return rows


TABLE = TableForm(_CARDS.recognises, _read, _write)
