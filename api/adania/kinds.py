from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from ...engine.assets import check_pictures
from ...engine.inputs import Unusable
from ...engine.kinds import Context, Kind
from ...engine.loading import InvalidContent
from ...engine.options import FullSize
from ...rules import Finding, Location, Refusal, error, note, quoted
from ...rules.adania.cards import CardSet, GameCard
from ...rules.adania.setup import Setup
from ...schemas import Document
from ...schemas.adania import card_codecs, setup_codecs
from ...schemas.adania.set_lookup import KnownSet, known_set, look_up_cards

if TYPE_CHECKING:
    from ...render import Piece
    from ...templates import Job


def _draw_set(card_set: CardSet, job: "Job") -> "list[Piece]":
    from ...templates.adania.card_layout import art_window
    from ...templates.adania.set_cards import set_pieces

    window = art_window(job.card_size)
    names = dict.fromkeys(card.art for card in card_set.cards if card.art)
    pictures = {name: data for name in names if (data := job.assets.picture(name, window))}
    return set_pieces(card_set, job, pictures)


def _draw_deck(cards: tuple[GameCard, ...], job: "Job") -> "list[Piece]":
    from ...templates.adania.deck_list import deck_pieces

    return deck_pieces(cards, job)


def _draw_setup(setup: Setup, job: "Job") -> "list[Piece]":
    from ...templates.adania.setup_sheet import setup_pieces

    return setup_pieces(setup, job)


def _draw_mat(
    players: tuple[str, ...], job: "Job", *, full_size: FullSize = False
) -> "list[Piece]":
    from ...templates.adania.mat import mat_pieces

    return mat_pieces(players, job, full_size)


def _check_art(document: Document, context: Context) -> Iterator[Finding]:
    cards = enumerate(document["cards"])
    named: dict[Location, str] = {("cards", n, "art"): c["art"] for n, c in cards if "art" in c}
    if named:
        from ...render import Size
        from ...templates.adania.card_layout import art_window

        yield from check_pictures(context, named, art_window(Size(*context.files.card_size)))


def _complete_deck(document: Document, context: Context) -> Iterator[Finding]:
    if not document.get("set_files") or context.folder is None or context.is_nested:
        hint = 'For fan sets, name their files under "set_files" in the deck\'s file.'
        yield note("cards-not-checked", "the cards were not looked up in their sets", (), hint)
        return
    sets: list[KnownSet] = []
    all_read = True
    for index, name in enumerate(document["set_files"]):
        try:
            sets += _sets_in(context, context.folder, name)
        except Unusable as fault:
            all_read = False
            yield fault.finding._replace(at=("set_files", index))
    yield from look_up_cards(document, sets, all_read)


def _sets_in(context: Context, folder: Path, name: str) -> list[KnownSet]:
    path = context.files.inputs.file_within(folder, name)
    try:
        sets = context.files.open_all(path, SET)
    except Refusal as fault:
        why = "it is not a set"
        if isinstance(fault, InvalidContent):
            why = next(d["message"] for d in fault.diagnostics if d["severity"] == "error")
        hint = (
            "It must be a valid adania-set. `tablesetter validate` on it shows all of its faults."
        )
        message = f"{quoted(name)} cannot be used: {why}"
        raise Unusable(error("set-unusable", message, hint=hint)) from None
    file_title = path.stem if len(sets) == 1 else ""
    return [known_set(one.document, one.model, file_title) for one in sets]


SET = Kind(
    "adania-set",
    "A fan-made set of 12 cards.",
    card_codecs.SET,
    _draw_set,
    complete=_check_art,
    has_cards=True,
)
DECK = Kind(
    "adania-deck",
    "A deck of 12 cards from at most two sets.",
    card_codecs.DECK,
    _draw_deck,
    complete=_complete_deck,
)
SETUP = Kind(
    "adania-setup",
    "The coin flips that start a game, and any drafted decks.",
    setup_codecs.SETUP,
    _draw_setup,
)
MAT = Kind(
    "adania-mat", "The battlefield: 5 rows of 3 lanes.", setup_codecs.MAT, _draw_mat, has_cards=True
)
