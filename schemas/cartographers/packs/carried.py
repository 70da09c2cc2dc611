"""The part of a pack that a sheet, a game or a round carries, so that it stands alone."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from ....formats.readings import Document
from ....rules import Finding, Location, fold
from ....rules.cartographers.packs.pack import NO_PACK, SHIPPED, Pack
from ....rules.cartographers.world import Map
from .model import pack_content


def carried_content(world: Map) -> Document:
    """The edicts and ambushes that the map names, and the whole explore deck."""
    pack = world.pack
    if pack == NO_PACK:
        return {}
    edicts = tuple(card for card in pack.scoring_cards if card.name in world.edicts)
    named = {*world.ambushes, *(name for season in world.card_order for name in season)}
    ambushes = tuple(card for card in pack.ambushes if card.name in named)
    alone = pack.alone and bool(pack.explore_cards)
    return pack_content(pack._replace(scoring_cards=edicts, ambushes=ambushes, alone=alone))


def with_pack_as_text(document: Document) -> Document:
    """For a table's cell or a line, from which `tidy_carried` reads it back."""
    return document | {"pack": json.dumps(document["pack"])} if "pack" in document else document


@cache
def shipped_pack(name: str) -> Pack:
    from ...checking import Format
    from ...shipped import open_shipped
    from .codec import CODEC

    return open_shipped(Format("cartographers-pack", CODEC), "cartographers", f"{name}.yaml")[1]


def tidy_carried(holder: Document, at: Location = ()) -> Iterator[Finding]:
    """A shipped pack may be named, and a table's cell holds any other as JSON."""
    if isinstance(text := holder.get("pack"), str):
        with suppress(ValueError, RecursionError):
            name = fold(text)
            holder["pack"] = (
                pack_content(shipped_pack(name)) if name in SHIPPED else json.loads(text)
            )
    if isinstance(holder.get("pack"), dict):
        from .spelling import tidy_pack

        for finding in tidy_pack(holder["pack"]):
            yield finding._replace(at=(*at, "pack", *finding.at))
