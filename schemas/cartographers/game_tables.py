"""A played game in a spreadsheet or as plain text: one drawn map, or a map under each heading."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, zip_longest

from ...formats.readings import Document, Reading, Rows, Rule
from ...formats.settings import filled_cells, settings_in, settings_rows, stated_kind
from ...rules import Location, fold, phrase
from ...rules.cartographers.components import SEASON_NAMES
from ...rules.cartographers.drawn_map import TERRAIN_NAMES
from ..codec import TableForm, TextForm
from .game_model import game_model
from .grids import MOST_LETTERS, Alphabet, too_large
from .map_layout import SEARCHED, TERRAIN, is_key, label_run, looks_like_a_map
from .map_tables import excuse_split_rows, labelled, read_map
from .packs.carried import with_pack_as_text

DRAWN = Alphabet(
    {**TERRAIN.spellings}
    | dict.fromkeys(("t", "tree", "trees", "forest"), "T")
    | dict.fromkeys(("v", "village"), "V")
    | dict.fromkeys(("f", "farm"), "F")
    | dict.fromkeys(("s", "sea", "water"), "S")
    | dict.fromkeys(("x", "monster", "monsters"), "X")
    | dict.fromkeys(("h", "hero"), "H")
    | dict.fromkeys(("d", "destroyed"), "D"),
    phrase(
        "Use T forest, V village, F farm, S water, X monster, H hero, D destroyed, "
        "M mountain, R ruins, W wasteland and . for empty."
    ),
)
_KIND = "cartographers-game"
_FIRST_LINE = "# A game of Cartographers"
_LISTS = ("edicts", "ambushes")
_SETTINGS = (*_LISTS, "pack")
_HEADING = re.compile(rf"(start(?:ing map)?|autumn|{'|'.join(SEASON_NAMES)})(.*)", re.I)
_FIGURES = {"coin": "coins", "coins": "coins", "spent": "spent"}
_VITAL = r"(?i)\b(?:coins?|spent)\b.*\d|\d.*\bcoins?\b|^\s*(?:edicts?|ambush(?:es)?)\b"
_LABEL_COLUMNS = 4
_LEAST_DRAWN = 8
"""With fewer, the letters could be slips in a starting map, unless a season heads them."""
ReadBlock = Callable[[Rows], Reading]


def _figures(text: str) -> dict[str, str] | None:
    """`coins 2, spent 1` or `2 coins`. None if the text says anything else."""
    words = re.findall(r"[^\W\d]+|[^\s,;:=()]+", text.lower())
    if len(words) % 2:
        words = " ".join(words).replace("coins spent", "spent").split()
    found: dict[str, str] = {}
    for first, second in zip_longest(words[::2], words[1::2], fillvalue=""):
        label, figure = (first, second) if first in _FIGURES else (second, first)
        if label not in _FIGURES or _FIGURES[label] in found:
            return None
        found[_FIGURES[label]] = figure
    return found


def _row_text(row: list[str]) -> str:
    return " ".join(cell for _, cell in filled_cells(row))[:200].strip()


def _heading(row: list[str]) -> Document | None:
    """A season's entry, as far as its heading gives it."""
    found = _HEADING.fullmatch(_row_text(row))
    figures = _figures(found[2]) if found else None
    return {"season": found[1], **figures} if found and figures is not None else None


def _settings(rows: Rows) -> Reading:
    reading = settings_in(rows, _SETTINGS, _LISTS)
    data = reading.data
    data.update({key: data[key].split(",") for key in _LISTS if key in data})
    return reading


def _read_blocks(rows: Rows, read: ReadBlock) -> Reading:
    """`read` finds the one map in some rows, and gives it as `grid`."""
    starts = [n for n, row in enumerate(rows) if _heading(row)]
    if starts:
        game = _settings(rows[: starts[0]])
        game.data["seasons"] = []
    else:
        game = read(rows)
    for start, end in pairwise([*starts, len(rows)]):
        _add_block(game, rows[start:end], start, read)
    # People draw on the table that we wrote for a starting map.
    game.excuse_value(Rule.FOLDED, ("rules",), ("kind",))
    game.data.pop("rules", None)
    if fold(game.data.get("kind", "")) == "cartographers-map":
        del game.data["kind"]
    game.vital = _VITAL
    return game


def _add_block(game: Reading, rows: Rows, top: int, read: ReadBlock) -> None:
    season = _heading(rows[0]) or {}
    entry = ("seasons", len(game.data["seasons"]))
    is_start = season["season"].lower().startswith("start") and "grid" not in game.data
    game.excuse_row(Rule.LABEL, top)
    body: Rows = [[], *rows[1:]]
    for n, row in enumerate(body):
        given = _figures(_row_text(row)) or {}
        if not (figures := {key: text for key, text in given.items() if re.search(r"\d", text)}):
            continue
        body[n] = []
        if not is_start and all(season.get(key, text) == text for key, text in figures.items()):
            season |= figures
            game.places.update({(*entry, key): (top + n, 0) for key in figures})
            game.excuse_row(Rule.FOLDED, top + n)
    block = read(body)
    block.move(lambda place: (top + place[0], place[1]))
    if is_start:
        at: Location = ("grid",)
        game.data["grid"] = block.data.get("grid")
    else:
        at = (*entry, "drawn")
        game.data["seasons"].append(season | {"drawn": block.data.get("grid")})
        game.places[entry] = (top, 0)
    # The edicts may as well stand below the maps. A setting that is given again is not read.
    for key in (key for key in block.data if key != "grid"):
        if key in (*_SETTINGS, "name", "author", "edition", "notes") and key not in game.data:
            game.data[key] = block.data[key]
        else:
            block.places = {own: place for own, place in block.places.items() if own[0] != key}
    game.take(block, lambda own: (*at, *own[1:]) if own[:1] == ("grid",) else own)


def _is_row_of_symbols(text: str) -> bool:
    letters = "".join(text[:SEARCHED].replace("…", "...").replace("|", " ").split())
    known = sum(DRAWN.symbol(letter) is not None for letter in letters)
    return len(letters) > 3 and known >= 0.75 * len(letters) and not DRAWN.symbol(text)


def _split(row: list[str]) -> list[str]:
    """A row typed into one cell becomes one cell a space."""
    filled = [cell for cell in row if cell]
    if 0 < len(filled) <= 2 and _is_row_of_symbols(filled[-1]):
        return [*filled[:-1], *filled[-1].replace("…", "...").replace(" ", "")]
    return row


def _drawings(rows: Rows) -> set[tuple[int, int]]:
    """The cells that are drawn on. D, F, H, S, T, V and X also label rows and columns."""
    headers = {n for n, row in enumerate(rows) if label_run(row[:SEARCHED], False)}
    labels: set[tuple[int, int]] = set()
    for column in range(_LABEL_COLUMNS):
        cells = [
            "" if n in headers else "".join(r[column : column + 1]) for n, r in enumerate(rows)
        ]
        labels.update((n, column) for n in label_run(cells, True))
    return {
        (n, column)
        for n, row in enumerate(rows)
        for column, cell in enumerate(row[:SEARCHED])
        if cell and n not in headers and DRAWN.symbol(cell) in TERRAIN_NAMES
    } - labels


def _as_a_starting_map(rows: Rows) -> Rows:
    """With a mountain for each drawing, so that the map's own reader can find the grid."""
    drawings = _drawings(rows)
    return [
        ["M" if (n, column) in drawings else cell for column, cell in enumerate(row)]
        for n, row in enumerate(rows)
    ]


def _read_cells(rows: Rows) -> Reading:
    split = [_split(row) for row in rows]
    reading = read_map(_as_a_starting_map(split), pad=True)
    excuse_split_rows(reading, rows, split)
    for index, cells in enumerate(reading.data.get("grid", ())):
        for place, cell in enumerate(cells):
            row, column = reading.places["grid", index, place]
            cells[place] = split[row][column] if cell else cell
    return reading


def _read_table(rows: Rows, _name: str) -> Reading:
    if any(map(any, rows[SEARCHED:])):
        return Reading({}, {("grid",): (SEARCHED, 0)}, [too_large(("grid",))])
    return _read_blocks(rows[:SEARCHED], _read_cells)


def _is_a_game(rows: Rows) -> bool:
    rows = [_split(row) for row in rows[:SEARCHED]]
    if stated := stated_kind(rows):
        return stated == _KIND
    drawn = _drawings(rows)
    terrains = {DRAWN.symbol(rows[row][column]) for row, column in drawn}
    starts = [n for n, row in enumerate(rows) if _heading(row)]
    is_varied = min(len(terrains), len({row for row, _ in drawn})) >= 2
    if not is_varied or (len(drawn) < _LEAST_DRAWN and not starts):
        return False
    return looks_like_a_map(_as_a_starting_map(rows[max(starts, default=-1) + 1 :]))


def _blocks(document: Document) -> Iterator[tuple[list[str], Sequence[str]]]:
    """Each map, with its heading."""
    game = game_model(document)
    yield ["Start"], game.start.grid
    for end, entry in zip(game.seasons, document["seasons"], strict=True):
        spent = ["spent", str(entry["spent"])] if "spent" in entry else []
        yield [end.season.capitalize(), "coins", str(end.coins), *spent], end.drawn


def _write_table(document: Document) -> Rows:
    rows = settings_rows(with_pack_as_text(document), _SETTINGS)
    for heading, grid in _blocks(document):
        rows += [[], heading, *labelled(grid)]
    return rows


def _spaces_in(line: str, is_labelled: bool) -> list[tuple[int, str]]:
    """Each space of a typed row, with the column that it starts in."""
    words = list(re.finditer(r"[^\s|]+", line))[is_labelled:]
    return [
        (word.start() + n, one)
        for word in words
        for n, part in enumerate([word[0]] if DRAWN.symbol(word[0]) else word[0])
        for one in ("..." if part == "…" else [part])
    ]


def _read_lines(rows: Rows) -> Reading:
    """Whatever stands between two rows of the map is a row too, however wrong its symbols are."""
    lines = ["".join(row) for row in rows]
    lines = ["" if _is_no_row(line) else line for line in lines]
    drawn = [n for n, line in enumerate(lines) if _is_typed_row(line)]
    body = [n for n in range(drawn[0], drawn[-1] + 1) if lines[n]] if drawn else []
    reading = _settings([[] if n in body else [line] for n, line in enumerate(lines)])
    data, places = reading.data, reading.places
    for n, words in enumerate(" ".join(row).replace("|", " ").split() for row in rows):
        if is_key(rows[n]) or 0 < len(words) == len(label_run(words[:SEARCHED], False)):
            reading.excuse_row(Rule.LABEL, n)
    is_labelled = bool(label_run([lines[n].split()[0] for n in body], False))
    grid: Rows = data.setdefault("grid", [])
    places["grid",] = (body[0] if body else 0, 0)
    for index, n in enumerate(body):
        spaces = _spaces_in(lines[n], is_labelled)
        grid.append([symbol for _, symbol in spaces])
        places["grid", index] = (n, 0)
        places.update({("grid", index, c): (n, at) for c, (at, _) in enumerate(spaces)})
    return reading


def _is_no_row(line: str) -> bool:
    is_comment = line.lstrip().startswith("#")
    return is_comment or not line.strip() or bool(label_run(line.split()[:SEARCHED], False))


def _is_typed_row(line: str) -> bool:
    """A row with slips in it is still a row: passing it over would shift the map."""
    words = line.replace("|", " ").split()
    is_spelt_out = len(words) > 3 and sum(map(bool, map(DRAWN.symbol, words))) > len(words) / 2
    is_dotted = len(words) < 3 and line.count(".") >= max(3, len(line) / 4)
    return "=" not in line and (is_spelt_out or is_dotted or _is_row_of_symbols(line))


def _read_text(text: str) -> Reading:
    if len(text) > MOST_LETTERS:
        return Reading({}, {}, [too_large(("grid",))])
    return _read_blocks([[line] for line in text.split("\n")], _read_lines)


def _is_typed_game(text: str) -> bool:
    head = text[:20_000]
    if head.lstrip().startswith(_FIRST_LINE):
        return True
    lines = [line for line in head.split("\n") if not _is_no_row(line)]
    if any(re.search(r"[,;\t]|\| *\|", line) for line in lines if _is_typed_row(line)):
        return False
    rows = [
        [line] if _heading([line]) else ["".join(line.split())]
        for line in lines
        if _is_typed_row(line) or _heading([line])
    ]
    return len(rows) * 2 > len(lines) and _is_a_game(rows)


def _write_text(document: Document) -> str:
    settings = [
        row for row in settings_rows(with_pack_as_text(document), _SETTINGS) if row[0] != "kind"
    ]
    lines = [_FIRST_LINE, *(f"{key}: {' '.join(text.split())}" for key, text in settings)]
    for heading, grid in _blocks(document):
        lines += ["", " ".join(heading), *grid]
    return "\n".join(lines)


GAME_TABLE = TableForm(_is_a_game, _read_table, _write_table)
GAME_TEXT = TextForm(_is_typed_game, _read_text, _write_text)
