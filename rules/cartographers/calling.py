"""A sheet's card order as its caller meets it: card by card, against each season's clock."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from .. import Finding, did_you_mean, error, phrase, quoted, repeats, term, warning
from .packs.box import Box, box_of
from .solo_cards import AmbushCard, Card
from .world import Map


class Call(NamedTuple):
    name: str
    card: Card | None
    """None for a card that neither the box nor the pack has."""
    clock: int
    """The season's time, with this card's."""
    on_ruins: bool
    """A ruins card came before, so this shape must cover ruins."""


def calls(names: Sequence[str], box: Box) -> list[Call]:
    """An ambush leaves the demand of a ruins card standing."""
    found: list[Call] = []
    cards = list(map(box.card_named, names))
    clocks = accumulate(card.time if card else 0 for card in cards)
    is_demanded = False
    for name, card, clock in zip(names, cards, clocks, strict=True):
        if card is None or isinstance(card, AmbushCard):
            found.append(Call(box.printed_name(name), card, clock, False))
        else:
            found.append(Call(card.name, card, clock, is_demanded and not card.is_ruins))
            is_demanded = card.is_ruins
    return found


def check_card_order(world: Map) -> Iterator[Finding]:
    box = box_of(world.pack)
    known = [card.name for card in (*box.explore_cards, *box.ambush_cards)] + list(world.ambushes)
    ambushes: set[str] = set()
    for season, names in zip(box.seasons, world.card_order, strict=True):
        at, called = ("card_order", season.name), calls(names, box)
        twice = repeats(call.name for call in called)
        strange = [n for n, call in enumerate(called) if not call.card and call.name not in known]
        for index in strange:
            message = phrase(
                "no card is called {name}{guess}",
                name=quoted(names[index]),
                guess=did_you_mean(names[index], known),
            )
            hint = phrase('List an ambush of your own under "ambushes" too.')
            yield warning("unknown-explore-card", message, (*at, index), hint)
        for index, call in enumerate(called):
            if index in twice or call.name in ambushes:
                hint = phrase(
                    "An explore card comes once in a season, and an ambush once in a game."
                )
                yield error(
                    "card-turned-twice",
                    phrase("{name} comes again", name=call.name),
                    (*at, index),
                    hint,
                )
            if box.ambush_named(call.name):
                ambushes.add(call.name)
        last = next((n for n, call in enumerate(called) if call.clock >= season.time), None)
        hint = phrase(
            "It ends with the card that brings the time to {time} or more.", time=season.time
        )
        if last is None and not strange:
            message = phrase(
                "{season} stops at time {clock}",
                season=term(season.name),
                clock=called[-1].clock if called else 0,
            )
            yield error("season-length", message, at, hint)
        elif last is not None and called[last + 1 :]:
            message = phrase(
                "{season} is over before {name}",
                season=term(season.name),
                name=called[last + 1].name,
            )
            yield error("season-length", message, (*at, last + 1), hint)
