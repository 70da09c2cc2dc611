"""Looks a deck's cards up in the files of their sets."""

from collections.abc import Iterator
from contextvars import ContextVar
from pathlib import Path

from ...rules import Finding, Location, Refusal, did_you_mean, error, fold, listed, note, quoted
from ...rules.adania.cards import DECK_SIZE, GameCard
from ...schemas import Document
from ...schemas.adania.card_codecs import card_entry
from ..checking import InvalidContent, Surroundings
from .folders import Unusable, file_within
from .set_files import open_sets

_Cards = dict[str, GameCard]
_IS_LOOKING_UP = ContextVar("is_looking_up", default=False)
"""A deck that is named as a set by mistake must not go on to name others, or itself."""


def complete_deck(document: Document, around: Surroundings) -> Iterator[Finding]:
    if not document.get("set_files") or around.folder is None or _IS_LOOKING_UP.get():
        hint = 'For fan sets, name their files under "set_files" in the deck\'s file.'
        yield note("cards-not-checked", "the cards were not looked up in their sets", (), hint)
        return
    sets: dict[str, _Cards] = {}
    all_read = True
    for index, name in enumerate(document["set_files"]):
        try:
            for title, cards in _sets_in(around.folder, name):
                sets.setdefault(fold(title), {}).update(cards)
        except Unusable as fault:
            all_read = False
            yield fault.finding._replace(at=("set_files", index))
    unknown: dict[str, None] = {}
    for index, entry in enumerate(document["cards"]):
        if cards := sets.get(fold(entry["set"])):
            yield from _fill(entry, cards, ("cards", index))
        else:
            unknown[entry["set"]] = None
    if unknown and all_read:
        message = f"the cards of {listed(map(quoted, unknown))} were not looked up"
        hint = f"The files hold {listed(map(quoted, sets))}."
        yield note("cards-not-checked", message, ("set_files",), hint)


def _fill(entry: Document, cards: _Cards, at: Location) -> Iterator[Finding]:
    card = cards.get(fold(entry["name"]))
    if card is None:
        message = f"the set {quoted(entry['set'])} has no card {quoted(entry['name'])}"
        names = [known.name for known in cards.values()]
        message += did_you_mean(entry["name"], names) if at[1] in range(DECK_SIZE * 2) else ""
        yield error("unknown-card", message, (*at, "name"), f"It has {listed(names)}.")
        return
    # The set is the authority, so that a deck follows a change to one of its cards.
    set_name = entry["set"]
    entry.clear()
    entry.update(card_entry(card._replace(set=set_name)))


def _sets_in(folder: Path, name: str) -> Iterator[tuple[str, _Cards]]:
    """Each set under its faction and under its title."""
    path = file_within(folder, name)
    token = _IS_LOOKING_UP.set(True)
    try:
        sets = open_sets(path)
    except InvalidContent as fault:
        first = next(found for found in fault.diagnostics if found["severity"] == "error")
        raise _unusable(name, first["message"]) from None
    except Refusal:
        raise _unusable(name, "it is not a set") from None
    finally:
        _IS_LOOKING_UP.reset(token)
    for one in sets:
        for title in filter(None, (one.document["faction"], one.document.get("name"))):
            yield title, {fold(card.name): card for card in one.model.cards}


def _unusable(name: str, why: str) -> Unusable:
    hint = "It must be a valid adania-set. `tablesetter validate` on it shows all of its faults."
    return Unusable(error("set-unusable", f"{quoted(name)} cannot be used: {why}", hint=hint))
