"""What the pages call factions and types of card."""

from collections.abc import Sequence

from ...render import as_name
from ...rules import fold
from ...rules.adania.cards import GameCard, type_counts
from ...rules.adania.factions import set_title
from ..language import msg
from ..style import Style

_FACTIONS = {
    "humans": msg("Humans"),
    "elves": msg("Elves"),
    "orcs": msg("Orcs"),
    "goblins": msg("Goblins"),
    "general": msg("General"),
}
_TYPES = {"unit": msg("Unit"), "spell": msg("Spell"), "item": msg("Item")}


def set_name(name: str, style: Style) -> str:
    """The game's five are translated, and a fan's own is not."""
    ours = _FACTIONS.get(fold(name))
    return style.tr(ours) if ours else str(as_name(set_title(name)))


def type_name(card_type: str | None, style: Style) -> str:
    return style.tr(_TYPES[card_type]) if card_type else ""


def type_mix(cards: Sequence[GameCard], style: Style) -> str:
    counts = type_counts(cards)
    units = style.trn("{n} unit", "{n} units", counts["unit"])
    spells = style.trn("{n} spell", "{n} spells", counts["spell"])
    return style.listed([units, spells, style.trn("{n} item", "{n} items", counts["item"])])
