"""Finds sets by name, and a deck's cards in its sets."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...formats.readings import Document
from ...rules import (
    Finding,
    Refusal,
    did_you_mean,
    error,
    fold,
    in_a_row,
    listed,
    name_key,
    note,
    phrase,
    quoted,
)
from ...rules.adania.cards import DECK_SIZE, CardSet, GameCard
from .card_codecs import card_entry


class KnownSet(NamedTuple):
    titles: tuple[str, ...]
    """What a deck may call it, the most telling first: its name, its file and its faction."""
    cards: dict[str, GameCard]


def known_set(document: Document, model: CardSet, file_title: str) -> KnownSet:
    titles = (document.get("name"), file_title, document["faction"], _with_edition(document))
    return KnownSet(
        tuple(filter(None, titles)), {name_key(card.name): card for card in model.cards}
    )


def homes_of(name: str, title: str, sets: Sequence[KnownSet]) -> list[KnownSet]:
    """The sets of that title, or of any if it is empty, that have a card of that name."""
    return [one for one in _titled(title, sets) if name_key(name) in one.cards]


def _titled(title: str, sets: Sequence[KnownSet]) -> list[KnownSet]:
    return [one for one in sets if not title or fold(title) in map(fold, one.titles)]


def look_up_cards(document: Document, sets: list[KnownSet], all_read: bool) -> Iterator[Finding]:
    sets = [one for index, one in enumerate(sets) if one not in sets[:index]]
    unknown: dict[str, None] = {}
    called: dict[tuple[str, ...], str] = {}
    for index, entry in enumerate(document["cards"]):
        written = entry.get("set", "")
        homes, meant = homes_of(entry["name"], written, sets), _titled(written, sets)
        if homes[1:] and not written:
            yield _ambiguous_card(entry, [_own_title(one, sets) for one in homes], index)
        elif homes:
            # The rules tell sets apart by name, so each gets just one, which no other has.
            home = homes[0]
            usual = home.titles[0] if meant[1:] else written
            title = called.setdefault(home.titles, usual if written else _own_title(home, sets))
            # The set is the authority, so that a deck follows a change to one of its cards.
            card = home.cards[name_key(entry["name"])]
            document["cards"][index] = card_entry(card._replace(set=title))
        elif meant and (written or all_read):
            yield _unknown_card(entry, meant, index)
        elif written:
            unknown[written] = None
    if unknown and all_read:
        message = phrase(
            "the cards of {names} were not looked up", names=listed(map(quoted, unknown))
        )
        titles = dict.fromkeys(fold(title) for one in sets for title in one.titles)
        yield note(
            "cards-not-checked",
            message,
            ("set_files",),
            phrase("The files hold {names}.", names=listed(map(quoted, titles))),
        )


def cards_without_a_set(document: Document) -> Iterator[Finding]:
    """For a deck whose cards cannot be looked up."""
    bare = [index for index, entry in enumerate(document["cards"]) if "set" not in entry]
    hint = phrase(
        'Give its "set", such as elves; or name the sets\' files under "set_files", in a file.'
    )
    for index in bare:
        message = phrase(
            'the card {name} has no "set"', name=quoted(document["cards"][index]["name"])
        )
        yield error("missing-key", message, ("cards", index, "set"), hint)


def _own_title(home: KnownSet, sets: Sequence[KnownSet]) -> str:
    """Its faction, unless another set answers to that too."""
    titles = (home.titles[-1], *home.titles)
    return next((title for title in titles if len(_titled(title, sets)) == 1), home.titles[0])


def _ambiguous_card(entry: Document, titles: list[str], index: int) -> Finding:
    message = phrase(
        "{names} each have a card {name}",
        names=listed(map(quoted, titles)),
        name=quoted(entry["name"]),
    )
    example = f"{{name: {entry['name'][:60]}, set: {titles[0]}}}"
    hint = phrase("Say which is meant, as in {example}.", example=example)
    return error("ambiguous-card", message, ("cards", index, "name"), hint)


def _unknown_card(entry: Document, sets: list[KnownSet], index: int) -> Finding:
    names = [card.name for one in sets for card in one.cards.values()]
    message, hint = (
        phrase("none of the sets has a card {name}", name=quoted(entry["name"])),
        (phrase('Mend the name, or add its set\'s file to "set_files".')),
    )
    if "set" in entry:
        message = phrase(
            "the set {set} has no card {name}", set=quoted(entry["set"]), name=quoted(entry["name"])
        )
        hint = phrase("It has {names}.", names=listed(names))
    guess = did_you_mean(entry["name"], names) if index < DECK_SIZE * 2 else ""
    return error("unknown-card", in_a_row([message, guess], ""), ("cards", index, "name"), hint)


def _with_edition(document: Document) -> str:
    name = document.get("name") or document["faction"]
    return f"{name} ({document['edition']})" if document.get("edition") else ""


def set_names(documents: Sequence[Document]) -> list[str]:
    """A set goes by its faction, or else by its own name, or else by that with its edition."""
    sharing = Counter(fold(document["faction"]) for document in documents)
    namesakes = Counter(fold(one.get("name") or one["faction"]) for one in documents)
    names: list[str] = []
    for document in documents:
        name = document["faction"]
        name = (document.get("name") or name) if sharing[fold(name)] > 1 else name
        if sharing[fold(document["faction"])] > 1 and namesakes[fold(name)] > 1:
            name = _with_edition(document) or name
        if fold(name) in map(fold, names):
            message = phrase(
                "two of the sets are called {name}; name each set once, and give sets of "
                'one faction a different "name" or "edition"',
                name=quoted(name),
            )
            raise Refusal(message, "sets")
        names.append(name)
    return names
