"""Map cards as they are written, in packs and in setups alike."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, cast

from ...formats.readings import Document
from ...rules import (
    Finding,
    Location,
    error,
    fold,
    in_a_row,
    nearest,
    phrase,
    phrase_n,
    quoted,
    suggested,
)
from ...rules.adamastor.maps import (
    CLOUD,
    CURRENTS,
    MOST_COLUMNS,
    MOST_ROWS,
    OPEN_SEA,
    TERRAIN_NAMES,
    Label,
    MapCard,
    cell_name,
    cell_named,
)
from ..codec import entries

TOKEN = r"[^\s,|]+"
_HINT = phrase(
    "Use . F I1 I2 I3 L D S, or a current: CN CNE CSE CS CSW CNW. Add * for a black cloud, "
    "and put a space between tokens."
)
_SLIPS = {
    **{name.upper().replace(" ", ""): token for token, name in TERRAIN_NAMES.items()},
    **{token[1:]: token for token in CURRENTS},
    **{token: token for token in TERRAIN_NAMES},
    **dict.fromkeys(("O", "0", "-", "_", "~", "SEA"), OPEN_SEA),
    **{"I": "I1", "II": "I2", "III": "I3", "1": "I1", "2": "I2", "3": "I3", "I4": "I3"},
    **{"CE": "CNE", "CW": "CNW", "CEN": "CNE", "CES": "CSE", "CWN": "CNW", "CWS": "CSW"},
}
_KNOWN_TOKEN = re.compile(r"(?:C[NS][EW]?|I[123]|[.FLDS])\*?")
"""To part tokens that were typed with no space between them."""
_TYPE_WORDS = {"r": "regular", "final destination": "destination", "final": "destination"}


def tidy_map_cards(document: Document) -> Iterator[Finding]:
    names = Counter(fold(str(card.get("name", ""))) for _, card in entries(document, "cards"))
    for index, card in entries(document, "cards"):
        if card.get("id") is None:
            yield from _id_from_name(card, index, names)
        if kind := _TYPE_WORDS.get(str(card.get("type")).lower()):
            card["type"] = kind
        if rows := _written_rows(card.get("rows")):
            yield from _tidy_rows(card, rows, ("cards", index, "rows"))


def _id_from_name(card: Document, index: int, names: Counter[str]) -> Iterator[Finding]:
    name = str(card.get("name") or "").strip()
    if name and names[fold(name)] == 1:
        card["id"] = name
        return
    card["id"] = f"#{index + 1}"
    why = (
        phrase("another card is also called {name}", name=quoted(name))
        if name
        else phrase("it has no name")
    )
    hint = phrase('Give it an id such as "R1", or a name that no other card has.')
    yield error(
        "missing-key",
        phrase('card {number} needs an "id", since {why}', number=index + 1, why=why),
        ("cards", index),
        hint,
    )


def _written_rows(given: Any) -> list[list[str]]:
    """Anything that is not rows of tokens gives none, and is left to the schema."""
    rows = cast("list[Any]", given) if isinstance(given, list) else []
    if len(rows) == 1 and isinstance(rows[0], str):
        rows = [line for line in rows[0].split("\n") if line.strip()]
    if not all(isinstance(row, str | list) for row in rows):
        return []
    return [
        re.findall(TOKEN, row)
        if isinstance(row, str)
        else [str(token or OPEN_SEA) for token in row]
        for row in rows
    ]


def _tidy_rows(card: Document, rows: list[list[str]], at: Location) -> Iterator[Finding]:
    lengths = Counter(len(row) for row in rows if row)
    width = max(lengths, key=lambda length: (lengths[length], length % 2), default=1)
    if width > MOST_COLUMNS or len(rows) > MOST_ROWS:
        message = phrase("this card has {width:,} × {count:,} spaces", width=width, count=len(rows))
        yield error(
            "card-too-large",
            message,
            at,
            phrase(
                "The most is {most_columns} × {most_rows}.",
                most_columns=MOST_COLUMNS,
                most_rows=MOST_ROWS,
            ),
        )
    kept = min(width, MOST_COLUMNS)
    clean: list[list[str]] = []
    for index, row in enumerate(rows[:MOST_ROWS]):
        if len(row) != width:
            where = (*at, index, width) if len(row) > width else (*at, index)
            message = phrase_n(
                "row {number} has {n:,} space, but the others have {width}",
                "row {number} has {n:,} spaces, but the others have {width}",
                len(row),
                number=index + 1,
                width=width,
            )
            hint = phrase("Make every row the same length, with a space between tokens.")
            yield error("ragged-rows", message, where, hint)
        clean.append([OPEN_SEA] * kept)
        for column, written in enumerate(row[:kept]):
            clean[-1][column], fault = _read_token(written)
            if fault:
                yield error("unknown-token", fault, (*at, index, column), _HINT)
    card["rows"] = spelt_rows(clean)


def _read_token(written: str) -> tuple[str, str]:
    """The token or a stand-in for it, and what is wrong with how it was written."""
    word = written.strip().upper().replace("·", OPEN_SEA)
    cloud = CLOUD if CLOUD in word else ""
    if (word.removesuffix(CLOUD) or OPEN_SEA) in TERRAIN_NAMES:
        return (word.removesuffix(CLOUD) or OPEN_SEA) + cloud, ""
    bare, parts = word.replace(CLOUD, ""), _KNOWN_TOKEN.findall(word)
    if bare not in _SLIPS and "".join(parts) == word and len(parts) <= MOST_COLUMNS:
        return OPEN_SEA, phrase(
            "unknown token {written}{guess}",
            written=quoted(written),
            guess=suggested(" ".join(parts)),
        )
    if bare == "C":
        return OPEN_SEA + cloud, phrase(
            'unknown token {written}; a current needs its way: "CNE"', written=quoted(written)
        )
    meant = _SLIPS.get(bare) or _SLIPS.get(nearest(bare, _SLIPS, 0.6) or "")
    guess = suggested(meant and meant + cloud)
    return (meant or OPEN_SEA) + cloud, phrase(
        "unknown token {written}{guess}", written=quoted(written), guess=guess
    )


def spelt_rows(rows: Sequence[Sequence[str]]) -> list[str]:
    """With the columns lined up."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def map_cards(document: Document) -> tuple[MapCard, ...]:
    return tuple(map(_map_card, document["cards"]))


def _map_card(card: Document) -> MapCard:
    # Rows that the schema mended were never tidied.
    read = [[_read_token(word)[0] for word in row.split()] for row in card["rows"][:MOST_ROWS]]
    width = min(max(1, *map(len, read)), MOST_COLUMNS)
    rows = tuple((*row, *[OPEN_SEA] * width)[:width] for row in read)
    labels = (Label(cell_named(label["at"]), label["text"]) for label in card.get("labels", ()))
    name, blank = card.get("name", ""), card.get("blank", False)
    # The schema's stand-in for a broken card has no id.
    return MapCard(card.get("id", "?"), card["type"], rows, name, tuple(labels), blank)


def card_content(card: MapCard) -> Document:
    labels = [{"at": cell_name(label.cell), "text": label.text} for label in card.labels]
    content = {"id": card.id, "type": card.type, "name": card.name, "rows": spelt_rows(card.rows)}
    extras = {"labels": labels, "blank": card.blank}
    return {key: value for key, value in (content | extras).items() if value}


def card_text(card: MapCard) -> str:
    """For a terminal. Odd columns stand a line lower, as their hexagons do."""
    lines = [" · ".join(filter(None, (card.id, card.type, card.name)))]
    for tokens in card.rows:
        for lower in (0, 1):
            cells = (token if n % 2 == lower else "" for n, token in enumerate(tokens))
            lines.append(("  " + "".join(cell.ljust(5) for cell in cells)).rstrip())
    return in_a_row(lines, "\n")
