"""Extracts the pages' messages, and updates the catalogues: `python3 run.py messages`."""

from collections.abc import Iterator
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
LOCALE = ROOT / "templates" / "locale"
FOLDERS = (
    "api",
    "engine",
    "formats",
    "generators",
    "render",
    "rules",
    "schemas",
    "templates",
    "web",
)
KEYWORDS = {
    "tr": None, "msg": None, "trn": (1, 2), "_": None, "gettext": None, "ngettext": (1, 2),
    "phrase": None, "phrase_n": (1, 2), "DoesNotFit": None,
}  # fmt: skip
METHODS = {".py": "python", ".html": "jinja2.ext:babel_extract"}
_KEYS_STAY = "Describes a key of a file. Keys and values that the file must have stay English."
# Its annotations leave most of its types unknown.
extraction: Any = import_module("babel.messages.extract")
# The package has its name only once it is installed, which the type checker cannot follow.
registry: Any = import_module("tablesetter.api.games")
fields: Any = import_module("tablesetter.engine.editing.fields")
catalog: Any = import_module("tablesetter.schemas.catalog")
stock: Any = import_module("tablesetter.schemas.skull_tales.stock")
screens: Any = import_module("tablesetter.web.commands")


def template() -> Catalog:
    catalogue = Catalog(project="Tablesetter", header_comment="# Tablesetter's pages.", fuzzy=False)
    paths = (path for folder in FOLDERS for path in sorted((ROOT / folder).rglob("*")))
    for path in (path for path in paths if path.suffix in METHODS):
        found = extraction.extract_from_file(
            METHODS[path.suffix],
            path,
            KEYWORDS,
            ["Translators:"],
            {"trimmed": "true", "silent": "false"},
        )
        for _, message, comments, _ in found:
            catalogue.add(message, None, [(path.relative_to(ROOT).as_posix(), 0)], (), comments)
    for message in declared_words():
        catalogue.add(message, None, [("api", 0)])
    for message in stock.stock_messages():
        catalogue.add(message, None, [("schemas/data/skull_tales/lore", 0)])
    kinds = (kind for listing in registry.GAMES for kind in listing.load().kinds)
    for message in (text for kind in kinds for text in catalog.schema_words(kind.schema)):
        catalogue.add(message, None, [("schemas", 0)], (), [_KEYS_STAY])
    return catalogue


def declared_words() -> Iterator[str]:
    """What the games, commands, kinds and options are called. They need no `msg`."""
    games = [listing.load() for listing in registry.GAMES]
    words = [game.about for game in games]
    words += [text for game in games for kind in game.kinds for text in (kind.title, kind.summary)]
    words += [
        text for command in screens.every_command() for text in (command.title, command.blurb)
    ]
    kinds = (kind for game in games for kind in game.kinds if fields.is_editable(kind))
    words += [text for kind in kinds for text in fields.editor_words(kind)]
    for option in (one.option for one in screens.every_option() if one.option.label):
        titles = () if callable(option.titles) else option.titles.values()
        is_a_value = option.unset in option.titled() or option.unset[:1].isdigit()
        words += [option.label, option.help, *titles, "" if is_a_value else option.unset]
    # A phrase is found in the source.
    return (text for text in words if text and type(text) is str)


def text_of(catalogue: Catalog) -> bytes:
    """Without the header's dates and stand-ins, so that only a changed message changes the file."""
    for message in catalogue:
        message.flags -= {"python-format"}
    catalogue.project, catalogue.version = "Tablesetter", "VERSION"
    written = BytesIO()
    write_po(written, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    dropped = (
        b'"Report-Msgid',
        b'"POT-Creation',
        b'"PO-Revision',
        b'"Last-Translator',
        b'"Language-Team',
        b'"Generated-By',
    )
    lines = written.getvalue().rstrip().replace(b" VERSION", b"", 1).splitlines(keepends=True)
    return b"".join(line for line in lines if not line.startswith(dropped)) + b"\n"


if __name__ == "__main__":
    messages = template()
    (LOCALE / "tablesetter.pot").write_bytes(text_of(messages))
    for path in sorted(LOCALE.glob("*.po")):
        catalogue = read_po(BytesIO(path.read_bytes()))
        catalogue.update(messages, no_fuzzy_matching=True)
        path.write_bytes(text_of(catalogue))
        texts = (one.string if one.pluralizable else [one.string] for one in catalogue)
        missing = sum(not forms or not all(forms) for forms in texts)
        print(f"{path.relative_to(ROOT)}: {missing} of {len(catalogue)} messages to translate")
