"""Generates what goes on the table: a deal of any adventure, or a new adventure."""

import os
from collections.abc import Callable

from ...generators.skull_tales.dealing import deal
from ...rules import BadOption, did_you_mean, quoted
from ...rules.skull_tales.book import ADVENTURE_IDS
from ...schemas import Document
from ...schemas.skull_tales.setup_codec import ADVENTURE, setup_content
from ..checking import open_document, open_shipped
from ..generating import one_of, require_between, seed_or_fresh, with_origin
from ..inputs import STDIN, PathLike
from .book import SEE_LIST, known_id


def setup(adventure: Document | PathLike, seed: str | None = None) -> Document:
    """A `skull-tales-setup` of one of the book's ids, of a file, or of a document."""
    return dealer(adventure)(seed_or_fresh(seed))


def dealer(adventure: Document | PathLike) -> Callable[[str], Document]:
    """Opens the adventure once, for any number of seeds."""
    name = typed_name(adventure)
    if isinstance(adventure, str) and (id := known_id(adventure)):
        name, loaded = id, open_shipped("skull-tales", f"book/{id}.yaml")
    elif name and not (os.path.lexists(name) or os.path.splitext(name)[1] or os.path.dirname(name)):
        suggestion = did_you_mean(name, ADVENTURE_IDS) or "."
        raise BadOption(f"there is no adventure or file {quoted(name)}{suggestion} {SEE_LIST}")
    else:
        loaded = open_document(adventure, ADVENTURE)

    def dealt(seed: str) -> Document:
        content = setup_content(loaded.document, deal(loaded.model, seed))
        options = {"<adventure>": name}
        document = with_origin("skull-tales-setup", seed, "skull-tales setup", options, content)
        return document if name else without_origin(document)

    return dealt


def typed_name(source: Document | PathLike) -> str | None:
    """What a command would call the source; None if no command could open it again."""
    return None if isinstance(source, dict) or source == STDIN else os.fspath(source)


def without_origin(document: Document) -> Document:
    return {key: value for key, value in document.items() if key != "origin"}


def adventure(
    seed: str | None = None, *, terrain: str | None = None, threat: int | None = None
) -> Document:
    """A new, unofficial `skull-tales-adventure`. The seed decides whatever is not given."""
    from ...generators.skull_tales.adventures import TERRAINS, new_adventure

    seed = seed_or_fresh(seed)
    terrain = None if terrain is None else one_of("--terrain", terrain, TERRAINS)
    require_between("--threat", threat, 1, 3)
    options = {"terrain": terrain, "threat": threat}
    content = new_adventure(seed, terrain, threat)
    return with_origin(ADVENTURE, seed, "skull-tales adventure", options, content)
