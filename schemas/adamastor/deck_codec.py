"""The kind `adamastor-deck`."""

import re
from collections.abc import Iterator

from ...formats.readings import Document
from ...formats.source import Source
from ...rules import Finding, fold, in_a_row, phrase, phrase_n
from ...rules.adamastor.cards import (
    BLACK_CLOUD,
    BONUS_KINDS,
    FREE_TEXT,
    OUR_WEATHER,
    PLAIN_CLOUD,
    SKILLS,
    SUN,
    THREATS,
    Bonus,
    PlayerCard,
    PlayerDeck,
    Weather,
)
from ...rules.adamastor.deck_checks import check_deck
from ..checking import Format, check
from ..codec import Codec, entries
from .deck_tables import TABLE

_BONUS = re.compile(
    rf"(?:(?:win|gain) )?\+?([1-9])? ?({'|'.join(BONUS_KINDS)})s? ?\+?([1-9])?(?: cards?)?\.?"
)
_PRINTED_BONUSES = {
    fold(bonus.wording.rstrip(".")): bonus
    for bonus in (Bonus(kind, amount) for kind in BONUS_KINDS for amount in range(1, 10))
}
"""What our cards say must read back, since people copy from them."""
_NOTHING = ("", "-", "none", "–", "—")
_SPELLINGS = {
    "weather": {"sunny": SUN, "cloudy": PLAIN_CLOUD, "black": BLACK_CLOUD, "storm": BLACK_CLOUD},
    # As the rulebook's reference heads them, and as our cards print them.
    "skill": {
        "land-bonus-+1-card": "land-card",
        "+1-navigation": "navigation",
        "1-navigation": "navigation",
        "draw-2-keep-1": "draw-two",
        "ignore-1-black-cloud": "ignore-black-cloud",
        **{f"ignore-1-{threat}": f"ignore-{threat}" for threat in THREATS},
        "+1-action": "extra-action",
        "1-action": "extra-action",
        "each-skill-1": "cheaper-skills",
        **{fold(words.rstrip(".")): skill for skill, words in SKILLS.items()},
    },
}
_OPTIONAL = (*THREATS, "motivation", "land_bonus", "trauma", "skill", "skill_cost")
_TICKS = ("x", "yes", "true", "✓")


def _tidy(document: Document) -> Iterator[Finding]:
    for _, card in entries(document, "cards"):
        for key, value in list(card.items()):
            word = fold(str(value).rstrip(".") or ".")
            if key in _OPTIONAL and (word in _NOTHING or (key, word) == ("skill_cost", "0")):
                del card[key]
            elif key in (*THREATS, "motivation") and word in _TICKS:
                card[key] = 1
            else:
                card[key] = _SPELLINGS.get(key, {}).get(word, value)
    yield from ()


def _bonus(text: str) -> Bonus:
    if printed := _PRINTED_BONUSES.get(fold(text.rstrip("."))):
        return printed
    match = _BONUS.fullmatch(" ".join(text.lower().split()))
    if match is None or (match[1] and match[3]):
        return Bonus(FREE_TEXT, 0, text) if text else Bonus()
    return Bonus(match[2], int(match[1] or match[3] or 1))


def _card(card: Document) -> PlayerCard:
    return PlayerCard(
        card["number"],
        card["title"],
        card["weather"],
        (card.get("unrest", 0), card.get("disease", 0), card.get("fatigue", 0)),
        card.get("motivation", 0),
        card["navigation"],
        _bonus(card.get("land_bonus", "")),
        THREATS.index(card["trauma"]) if "trauma" in card else None,
        card.get("skill", ""),
        card.get("skill_cost", 0),
    )


def player_deck(document: Document) -> PlayerDeck:
    table = tuple(
        Weather(
            w["name"],
            w.get("suns", 0),
            w.get("black_clouds", 0),
            w["actions"],
            w.get("extra_cost", 0),
        )
        for w in document.get("weather_table", ())
    )
    cards = tuple(map(_card, document["cards"]))
    return PlayerDeck(document.get("name", ""), cards, table or OUR_WEATHER, bool(table))


def _describe(deck: PlayerDeck) -> str:
    skills = sum(bool(card.skill) for card in deck.cards)
    held = phrase_n(
        "{n:,} player card, {skills} of them with a skill",
        "{n:,} player cards, {skills} of them with a skill",
        len(deck.cards),
        skills=skills,
    )
    return in_a_row([deck.name or phrase("A deck"), held], ": ")


CODEC = Codec(player_deck, check_deck, _describe, _tidy, TABLE)
FORMAT = Format("adamastor-deck", CODEC)


def tidy_held_deck(document: Document, key: str) -> Iterator[Finding]:
    """Checks a deck that another document holds, as if it were a file of its own."""
    if isinstance(document.get(key), dict):
        held, model, faults = check(Source(document[key]), FORMAT)
        if model is None:
            del document[key]
        else:
            document[key] = held
        yield from (fault.finding._replace(at=(key, *fault.finding.at)) for fault in faults)
