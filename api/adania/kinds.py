from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Annotated

from ...engine.declaring.kinds import Context, Kind
from ...engine.declaring.options import FullSize, Option, Source
from ...engine.reading.assets import check_pictures, check_whole_pictures
from ...engine.reading.inputs import Unusable
from ...engine.reading.markup_checks import check_markup
from ...rules import Finding, Location, Refusal, note, option_name, phrase, quoted
from ...rules.adania.cards import ICON_NAMES, CardSet, DeckList, GameCard
from ...rules.adania.setup import Setup
from ...rules.answers import GAP, Block
from ...schemas import Document
from ...schemas.adania import card_codecs, setup_codecs
from ...schemas.adania.set_lookup import KnownSet, cards_without_a_set, look_up_cards
from .set_files import OpenSet, printing_of, sets_given, sets_named, sets_of_deck

if TYPE_CHECKING:
    from ...render import Piece
    from ...templates import Job

AsCards = Annotated[
    bool, Option("Print the cards", "Print an Adania deck, or both drafted decks, as cards.")
]
_EMBLEM_ROOM = (8, 8)


def _draw_set(card_set: CardSet, job: "Job") -> "list[Piece]":
    from ...templates.adania.set_cards import set_pieces

    return set_pieces(card_set, job)


def _draw_deck(deck: DeckList, job: "Job", *, as_cards: AsCards = False) -> "list[Piece]":
    from ...templates.adania.deck_list import deck_pieces

    sets = list(sets_of_deck(job, SET, deck.set_files))
    if as_cards:
        advice = phrase("name its set's file under \"set_files\" in the deck's file")
        subject = job.name or job.style.tr("Adania deck")
        return [_cards("cards", subject, deck.cards, sets, job, advice)]
    found = [printing_of(card, sets, job) for card in deck.cards]
    return deck_pieces(deck.cards, job, [one.job if one else job for one in found])


def _draw_setup(
    setup: Setup,
    job: "Job",
    *,
    as_cards: AsCards = False,
    sets: Annotated[
        Iterable[Source],
        Option(
            "Sets",
            phrase(
                "With {as_cards}: the sets of a saved Adania draft.",
                as_cards=option_name("as_cards"),
            ),
            several=True,
            rare=True,
            kinds=("adania-set",),
        ),
    ] = (),
) -> "list[Piece]":
    from ...templates.adania.setup_sheet import setup_pieces

    pieces = setup_pieces(setup, job)
    if not as_cards:
        return pieces
    if not setup.decks:
        message = phrase(
            "{as_cards} prints drafted decks, and this setup has none; draft them with {sets}",
            as_cards=option_name("as_cards"),
            sets=option_name("sets", "`adania setup --sets FILE...`"),
        )
        raise Refusal(message, "as_cards")
    opened, advice = (
        sets_given(job, SET, sets),
        phrase(
            "name the sets that were drafted with {sets}",
            sets=option_name("sets", "--sets FILE..."),
        ),
    )
    for player, deck in enumerate(setup.decks, 1):
        subject = job.style.tr("Player {number}’s deck", number=player)
        pieces.append(_cards(f"player-{player}", subject, deck.cards, opened, job, advice))
    return pieces


def _cards(
    part: str,
    subject: str,
    cards: Sequence[GameCard],
    sets: Sequence[OpenSet],
    job: "Job",
    advice: str,
) -> "Piece":
    from ...templates.adania.set_cards import card_deck

    found = [printing_of(card, sets, job) for card in cards]
    if None in found:
        name = quoted(cards[found.index(None)].name)
        raise Refusal(
            phrase(
                "{as_cards} needs the set that {name} is from: {advice}",
                as_cards=option_name("as_cards"),
                name=name,
                advice=advice,
            ),
            "as_cards",
        )
    return card_deck(part, subject, list(filter(None, found)), job)


def _draw_mat(
    players: tuple[str, ...], job: "Job", *, full_size: FullSize = False
) -> "list[Piece]":
    from ...templates.adania.mat import mat_pieces

    return mat_pieces(players, job, full_size)


def _by_place(document: Document, *keys: str) -> dict[Location, str]:
    cards: list[Document] = document["cards"]
    return {
        ("cards", n, key): card[key]
        for n, card in enumerate(cards)
        for key in keys
        if card.get(key)
    }


def _complete_set(document: Document, context: Context) -> Iterator[Finding]:
    yield from check_markup(document, context, _by_place(document, "text", "flavor"), ICON_NAMES)
    if emblem := document.get("emblem_art"):
        yield from check_whole_pictures(context, {("emblem_art",): emblem}, _EMBLEM_ROOM)
    named = _by_place(document, "art")
    focus = {(*at[:-1], "art"): text for at, text in _by_place(document, "focus").items()}
    if named or focus:
        from ...render import Size
        from ...templates.adania.card_layout import art_window

        yield from check_pictures(context, named, art_window(Size(*context.files.card_size)), focus)


def _complete_deck(document: Document, context: Context) -> Iterator[Finding]:
    if not document.get("set_files") or context.folder is None or context.is_nested:
        hint = phrase('For fan sets, name their files under "set_files" in the deck\'s file.')
        yield note(
            "cards-not-checked", phrase("the cards were not looked up in their sets"), (), hint
        )
        yield from cards_without_a_set(document)
        if not document.get("set_files"):
            yield from check_markup(document, context, _by_place(document, "text"), ICON_NAMES)
        return
    sets: list[KnownSet] = []
    all_read = True
    for index, name in enumerate(document["set_files"]):
        try:
            sets += [one.known for one in sets_named(context.files, SET, context.folder, name)]
        except Unusable as fault:
            all_read = False
            yield fault.finding._replace(at=("set_files", index))
    yield from look_up_cards(document, sets, all_read)
    # The texts that came from a set were checked with it, and may use its icons.
    inherited = {card.text for one in sets for card in one.cards.values()}
    typed = {at: text for at, text in _by_place(document, "text").items() if text not in inherited}
    yield from check_markup(document, context, typed, ICON_NAMES)


def _balance_moved(old: CardSet, new: CardSet) -> tuple[Document, list[Block]]:
    from ...rules.adania.balance import Roster
    from ...schemas.adania.answers import movement_data
    from ...templates.adania.answers import movement_answer

    drafts = Roster(old.faction.name, old.cards), Roster(new.faction.name, new.cards)
    return {"balance": movement_data(*drafts)}, [GAP, *movement_answer(*drafts)]


SET = Kind(
    "adania-set",
    "A fan-made set of 12 cards.",
    card_codecs.SET,
    _draw_set,
    title="Your own set",
    complete=_complete_set,
    compare=_balance_moved,
    has_cards=True,
    has_markup=True,
)
DECK = Kind(
    "adania-deck",
    "A deck of 12 cards from at most two sets.",
    card_codecs.DECK,
    _draw_deck,
    title="Your deck",
    complete=_complete_deck,
    has_cards=True,
    has_markup=True,
)
SETUP = Kind(
    "adania-setup",
    "The coin flips that start a game, and any drafted decks.",
    setup_codecs.SETUP,
    _draw_setup,
    title="A setup",
    has_cards=True,
)
MAT = Kind(
    "adania-mat",
    "The battlefield: 5 rows of 3 lanes.",
    setup_codecs.MAT,
    _draw_mat,
    title="A mat",
    has_cards=True,
)
