"""Generates the documents of a setup and of a mat."""

import os
from collections import Counter
from collections.abc import Iterable

from ...generators.adania.drafting import Sets, deal_setup
from ...rules import BadOption, Refusal, counted, fold, quoted
from ...rules.adania.cards import SETS_IN_A_DECK
from ...rules.adania.setup import PLAYERS
from ...schemas import Document
from ...schemas.adania.setup_codecs import setup_content
from ..checking import Loaded
from ..generating import seed_or_fresh, with_origin
from ..inputs import STDIN, PathLike
from .set_files import open_sets

_SETS_NEEDED = len(PLAYERS) * SETS_IN_A_DECK


def setup(seed: str | None = None, *, sets: Iterable[Document | PathLike] = ()) -> Document:
    """An `adania-setup`. With four or more `sets` it drafts both decks, which is a house rule."""
    return Draft(sets).setup(seed)


def mat() -> Document:
    """An `adania-mat`."""
    return {"kind": "adania-mat", "version": 1}


class Draft:
    """Sets that are read once, however many setups are made from them."""

    def __init__(self, sets: Iterable[Document | PathLike]) -> None:
        given = [sets] if isinstance(sets, str | os.PathLike) else list(sets)
        self._files = [os.fspath(one) for one in given if not isinstance(one, dict)]
        self._can_be_repeated = len(self._files) == len(given) and STDIN not in self._files
        loaded = [card_set for one in given for card_set in open_sets(one)]
        if given and len(loaded) < _SETS_NEEDED:
            raise BadOption(
                f"--sets gives {counted(len(loaded), 'set')}, but a draft needs {_SETS_NEEDED} "
                "or more: two for each player"
            )
        self._sets = _by_name(loaded)

    def setup(self, seed: str | None) -> Document:
        seed = seed_or_fresh(seed)
        content = setup_content(deal_setup(seed, self._sets))
        options = {"sets": self._files or None}
        document = with_origin("adania-setup", seed, "adania setup", options, content)
        if not self._can_be_repeated:
            del document["origin"]
        return document


def _by_name(loaded: list[Loaded]) -> Sets:
    """A set goes by its faction, or by its own name if another set shares the faction."""
    sharing = Counter(fold(one.document["faction"]) for one in loaded)
    sets: dict[str, Loaded] = {}
    for one in loaded:
        name = one.document["faction"]
        name = (one.document.get("name") or name) if sharing[fold(name)] > 1 else name
        if fold(name) in map(fold, sets):
            raise Refusal(
                f"two of the sets are called {quoted(name)}; name each set once, and give sets of "
                'one faction a different "name"'
            )
        sets[name] = one
    return {name: one.model.cards for name, one in sets.items()}
