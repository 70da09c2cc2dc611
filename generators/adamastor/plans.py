"""Which voyages a playtest sails, and its results put together."""

from collections.abc import Iterable

from ...rules import Refusal, phrase
from ...rules.adamastor.map_checks import check_voyage
from ...rules.adamastor.maps import DESTINATION, MapCard, in_file_order
from ...rules.adamastor.setup import DIFFICULTIES
from ...rules.adamastor.tally import Playtest, Record, Tally, Voyages
from .blanks import blank_cards
from .playtest import Plan


def what_a_pack_allows(pack: tuple[MapCard, ...]) -> tuple[tuple[MapCard, ...], str]:
    """With no difficulty asked for: regular, or easy, or else the cards as they are written."""
    types = [card.type for card in pack if not card.blank]
    for level in ("regular", "easy"):
        if "destination" in types and types.count("regular") >= DIFFICULTIES[level].regular_cards:
            return pack, level
    cards = in_file_order(pack)
    if not cards[-1].cells_of(DESTINATION):
        raise Refusal(phrase("a game needs a destination card, but the pack has none"))
    for fault in check_voyage(cards):
        if fault.severity == "error":
            raise Refusal(
                phrase(
                    "the pack is too small to draw from, and in file order {message}",
                    message=fault.message,
                )
            )
    return cards, ""


def playtest_of(
    plan: Plan, seed: str, voyages: Voyages, games: Iterable[tuple[list[str], Record]]
) -> Playtest:
    # New voyages differ in every game, so their spaces are tallied on empty cards.
    tally = Tally(plan.cards or blank_cards(DIFFICULTIES[plan.difficulty].regular_cards, 1))
    for ids, record in games:
        tally.add(ids, record)
    deck = plan.deck
    return Playtest(
        tally,
        seed=seed,
        voyages=voyages,
        deck=deck.name,
        bot=plan.bot,
        players=plan.players,
        less_luck=plan.less_luck,
        unsimulated=deck.unsimulated,
    )


def voyages_of(plan: Plan, file: str, historical: bool) -> Voyages:
    if not plan.cards:
        return Voyages("new", plan.difficulty, "")
    source = "historical" if historical else "drawn" if plan.difficulty else "given"
    return Voyages(source, plan.difficulty, file)
