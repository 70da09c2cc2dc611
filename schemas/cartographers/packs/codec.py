"""The kind `cartographers-pack`."""

from collections.abc import Iterator

from ....rules import Finding, in_a_row, phrase
from ....rules.cartographers.packs.box import box_of
from ....rules.cartographers.packs.pack import Pack
from ...codec import Codec
from .model import pack_model
from .spelling import tidy_pack
from .table import PACK_TABLE


def _check(pack: Pack) -> Iterator[Finding]:
    from ....rules.cartographers.packs.checks import check_pack

    return check_pack(pack)


def _describe(pack: Pack) -> str:
    lines = [in_a_row([card.name, card.reminder], ": ") for card in box_of(pack).own_scoring_cards]
    others = {
        phrase("Explore cards"): pack.explore_cards,
        phrase("Ambushes"): pack.ambushes,
        phrase("Maps"): pack.maps,
    }
    for title, cards in others.items():
        lines += [in_a_row([title, ", ".join(card.name for card in cards)], ": ")] if cards else []
    return in_a_row(lines, "\n")


CODEC = Codec(pack_model, _check, _describe, tidy_pack, PACK_TABLE, symbol=r"[^\s,|“”]")
