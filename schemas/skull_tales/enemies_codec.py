"""The kind `skull-tales-enemies`: rows for the Enemy Exchange Chart."""

import re
from collections.abc import Iterator
from typing import Any, cast

from ...formats.readings import Document
from ...rules import Finding, fold
from ...rules.skull_tales.exchange import Profile, check_profiles
from ..card_table import CardTable
from ..codec import Codec, entries

_TABLE = CardTable(
    "enemies",
    {
        "name": ("enemy",),
        "nature": (),
        "behavior": ("behaviour", "behaviors", "behaviours"),
        "threat": ("threat value", "tv"),
    },
    signature=("name", "nature", "behavior"),
    lists=("behavior",),
)


def _tidy(document: Document) -> Iterator[Finding]:
    for _, enemy in entries(document, "enemies"):
        if re.fullmatch(r"\(?sea\)?-abomination", fold(str(enemy.get("nature")))):
            enemy["nature"] = "abomination"
        written = cast("list[Any]", enemy.get("behavior"))
        if isinstance(enemy.get("behavior"), list) and all(isinstance(w, str) for w in written):
            enemy["behavior"] = [fold(w) for text in written for w in re.split(",|/| and ", text)]
    yield from ()


def _model(document: Document) -> tuple[Profile, ...]:
    return tuple(
        Profile(enemy["name"], enemy["nature"], tuple(enemy["behavior"]), enemy["threat"])
        for enemy in document["enemies"]
    )


def _describe(profiles: tuple[Profile, ...]) -> str:
    return "\n".join(f"{p.name}: {p.nature}, {'/'.join(p.behaviors)}, {p.threat}" for p in profiles)


CODEC = Codec(_model, check_profiles, _describe, _tidy, _TABLE.form())
