"""A list of the cards that exist, which tells a typed deck their traits."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .. import Finding, error, fold, name_key, phrase, quoted


class KnownCard(NamedTuple):
    name: str
    role: str
    """captain, warship or card."""
    gambit: str | None = None
    traits: tuple[str, ...] = ()
    warship_type: str | None = None


def trait_keys(traits: Iterable[str]) -> frozenset[str]:
    return frozenset(map(fold, traits))


def check_card_list(cards: tuple[KnownCard, ...]) -> Iterator[Finding]:
    """A reprint may be listed again, as long as it says the same."""
    first: dict[tuple[str, str, str | None], frozenset[str]] = {}
    for index, card in enumerate(cards):
        traits = trait_keys(card.traits)
        if first.setdefault((card.role, name_key(card.name), card.gambit), traits) != traits:
            message = phrase(
                "{name} is listed twice, with different traits", name=quoted(card.name)
            )
            hint = phrase("Remove one, or give each its gambit.")
            yield error("duplicate-card", message, ("cards", index, "name"), hint)
