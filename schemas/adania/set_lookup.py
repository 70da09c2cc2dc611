"""Finds sets by name, and a deck's cards in its sets."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...rules import Finding, Refusal, did_you_mean, error, fold, listed, note, quoted
from ...rules.adania.cards import DECK_SIZE, CardSet, GameCard, card_key
from ..codec import Document
from .card_codecs import card_entry


class KnownSet(NamedTuple):
    titles: tuple[str, ...]
    """What a deck may call it, the most telling first: its name, its file and its faction."""
    cards: dict[str, GameCard]


def known_set(document: Document, model: CardSet, file_title: str) -> KnownSet:
    titles = (document.get("name"), file_title, document["faction"])
    return KnownSet(
        tuple(filter(None, titles)), {card_key(card.name): card for card in model.cards}
    )


def look_up_cards(document: Document, sets: list[KnownSet], all_read: bool) -> Iterator[Finding]:
    by_title: dict[str, list[KnownSet]] = {}
    for one in sets:
        for title in dict.fromkeys(map(fold, one.titles)):
            by_title.setdefault(title, []).append(one)
    unknown: dict[str, None] = {}
    called: dict[tuple[str, ...], str] = {}
    for index, entry in enumerate(document["cards"]):
        meant = by_title.get(fold(entry["set"]), [])
        home = next((one for one in meant if card_key(entry["name"]) in one.cards), None)
        if home:
            # The rules tell sets apart by name, so each gets just one, which no other has.
            title = called.setdefault(home.titles, home.titles[0] if meant[1:] else entry["set"])
            # The set is the authority, so that a deck follows a change to one of its cards.
            document["cards"][index] = card_entry(
                home.cards[card_key(entry["name"])]._replace(set=title)
            )
        elif meant:
            yield _unknown_card(entry, meant, index)
        else:
            unknown[entry["set"]] = None
    if unknown and all_read:
        message = f"the cards of {listed(map(quoted, unknown))} were not looked up"
        hint = f"The files hold {listed(map(quoted, by_title))}."
        yield note("cards-not-checked", message, ("set_files",), hint)


def _unknown_card(entry: Document, sets: list[KnownSet], index: int) -> Finding:
    message = f"the set {quoted(entry['set'])} has no card {quoted(entry['name'])}"
    names = [card.name for one in sets for card in one.cards.values()]
    message += did_you_mean(entry["name"], names) if index < DECK_SIZE * 2 else ""
    return error("unknown-card", message, ("cards", index, "name"), f"It has {listed(names)}.")


def set_names(documents: Sequence[Document]) -> list[str]:
    """A set goes by its faction, or by its own name if another set shares the faction."""
    sharing = Counter(fold(document["faction"]) for document in documents)
    names: list[str] = []
    for document in documents:
        name = document["faction"]
        name = (document.get("name") or name) if sharing[fold(name)] > 1 else name
        if fold(name) in map(fold, names):
            raise Refusal(
                f"two of the sets are called {quoted(name)}; name each set once, and give sets of "
                'one faction a different "name"',
                "sets",
            )
        names.append(name)
    return names
