"""A played game in a spreadsheet or as plain text: one drawn map, or a map under each heading."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from ...formats.readings import Document, Reading, Rows
from ...formats.settings import settings_in, settings_rows, stated_kind
from ...rules import Location, fold
from ...rules.cartographers.components import SEASON_NAMES
from ...rules.cartographers.drawn_map import TERRAIN_NAMES
from ..codec import TableForm, TextForm
from .game_model import game_model
from .grids import MOST_LETTERS, Alphabet, too_large
from .map_layout import SEARCHED, TERRAIN, label_run, looks_like_a_map
from .map_tables import labelled, read_map

DRAWN = Alphabet(
    {**TERRAIN.spellings}
    | dict.fromkeys(("t", "tree", "trees", "forest"), "T")
    | dict.fromkeys(("v", "village"), "V")
    | dict.fromkeys(("f", "farm"), "F")
    | dict.fromkeys(("s", "sea", "water"), "S")
    | dict.fromkeys(("x", "monster", "monsters"), "X"),
    "Use T forest, V village, F farm, S water, X monster, "
    "M mountain, R ruins, W wasteland and . for empty.",
)
_KIND = "cartographers-game"
_FIRST_LINE = "# A game of Cartographers"
_LISTS = ("edicts", "ambushes")
_HEADING = (
    rf"(?i)(start(?:ing map)?|autumn|{'|'.join(SEASON_NAMES)})[ ,:(]*"
    r"(?:coins?[ :=]*(\S+?)|(\S+) coins?)?\)?"
)
_LABEL_COLUMNS = 4
_LEAST_DRAWN = 8
"""With fewer, the letters could be slips in a starting map, unless a season heads them."""
ReadBlock = Callable[[Rows], Reading]


def _heading(row: list[str]) -> re.Match[str] | None:
    return re.fullmatch(_HEADING, " ".join(filter(None, row))[:60].strip())


def _settings(rows: Rows) -> Reading:
    reading = settings_in(rows, _LISTS)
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
        _add_block(game, rows[start], start, read([[], *rows[start + 1 : end]]))
    # People draw on the table that we wrote for a starting map.
    game.data.pop("rules", None)
    if fold(game.data.get("kind", "")) == "cartographers-map":
        del game.data["kind"]
    return game


def _add_block(game: Reading, heading: list[str], top: int, block: Reading) -> None:
    title = _heading(heading)
    assert title is not None
    if title[1].lower().startswith("start") and "grid" not in game.data:
        at: Location = ("grid",)
        game.data["grid"] = block.data.get("grid")
    else:
        entry = ("seasons", len(game.data["seasons"]))
        at, coins = (*entry, "drawn"), title[2] or title[3]
        season = {"season": title[1], "coins": coins, "drawn": block.data.get("grid")}
        game.data["seasons"].append(season)
        game.places[entry] = (top, 0)

    def moved(own: Location) -> Location:
        return (*at, *own[1:]) if own[:1] == ("grid",) else own

    game.places.update({moved(own): (top + r, c) for own, (r, c) in block.places.items()})
    game.findings.extend(found._replace(at=moved(found.at)) for found in block.findings)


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
    """The cells that are drawn on. F, S, T, V and X also label rows and columns."""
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
    rows = [_split(row) for row in rows]
    reading = read_map(_as_a_starting_map(rows), pad=True)
    for index, cells in enumerate(reading.data.get("grid", ())):
        for place, cell in enumerate(cells):
            row, column = reading.places["grid", index, place]
            cells[place] = rows[row][column] if cell else cell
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
    for end in game.seasons:
        yield [end.season.capitalize(), "coins", str(end.coins)], end.drawn


def _write_table(document: Document) -> Rows:
    rows = settings_rows(document, _LISTS)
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
    data, places, _ = reading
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
    settings = [row for row in settings_rows(document, _LISTS) if row[0] != "kind"]
    lines = [_FIRST_LINE, *(f"{key}: {' '.join(text.split())}" for key, text in settings)]
    for heading, grid in _blocks(document):
        lines += ["", " ".join(heading), *grid]
    return "\n".join(lines)


GAME_TABLE = TableForm(_is_a_game, _read_table, _write_table)
GAME_TEXT = TextForm(_is_typed_game, _read_text, _write_text)
