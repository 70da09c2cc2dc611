"""One clean map, and ways of saving and checking files."""

from functools import cache
from pathlib import Path

from openpyxl import Workbook

from tablesetter import api
from tablesetter.api.games import GAMES
from tablesetter.engine.run import Run
from tablesetter.engine.writing.starters import open_starter
from tablesetter.schemas.catalog import shipped_path

GRID = [
    "...........",
    "...M.R.....",
    ".R......MR.",
    "...........",
    "...........",
    ".....M.....",
    "...........",
    "...........",
    ".RM......R.",
    ".....R.M...",
    "...........",
]
MAP = {"kind": "cartographers-map", "version": 1, "grid": GRID}
MAP_YAML = "kind: cartographers-map\ngrid:\n" + "".join(f'  - "{row}"\n' for row in GRID)


def kind_named(name):
    return Run(GAMES).kinds.named(name)


def checked(source):
    return Run(GAMES).check(source)


def opened(source):
    return Run(GAMES).open(source)


def shipped(game, name):
    return opened(shipped_path(game, name))


@cache
def starter(kind):
    return open_starter(Run(GAMES), kind_named(kind)).document


def saved(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return name


def workbook(name, **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([None if cell == "" else cell for cell in row])
    book.save(name)
    return name


def faults(path, **options):
    return api.validate(path, **options)["files"][0]["diagnostics"]


def codes(diagnostics):
    return [found["code"] for found in diagnostics]


def places(diagnostics):
    return [(found["code"], found["line"], found["column"]) for found in diagnostics]
