"""The declared effects of a moment, an event or a rule, as sentences."""

import re
from collections.abc import Iterable, Iterator

from ....rules import fold
from ....rules.skull_tales.adventure import Effects
from ....rules.skull_tales.enemies import enemy_key
from ...style import Style
from .. import phrases


def effect_sentences(effects: Effects, text: str, style: Style) -> list[str]:
    """Only what the author's own text leaves unsaid, so that no rule is printed twice."""
    effects = _unsaid(effects, text)
    told = re.findall("[0-9]+", " ".join(effects.also))
    if effects.also and all(str(code) in told for code, _ in effects.leads_to):
        effects = effects._replace(leads_to=())
    asides = (phrases.capital(words).rstrip(".") + "." for words in effects.also if words)
    return [
        *_arrivals(effects, style),
        *_results(effects, style),
        *asides,
        *_onward(effects, style),
    ]


def _unsaid(effects: Effects, text: str) -> Effects:
    if not text:
        return effects
    words = fold(text)
    told = {mention.key for mention in effects.mentions}
    goals = {goal for goal, at in effects.goals_named if "text" in at}

    def unnamed(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(name for name in names if not re.search(rf"\b{name}\b", words))

    squads = effects.enemies.squads if effects.enemies else ()
    are_placed = squads and all(enemy_key(name).removesuffix("y") in words for name, _ in squads)
    return effects._replace(
        needs=() if goals.issuperset(effects.needs) else effects.needs,
        gives=tuple(goal for goal in effects.gives if goal not in goals),
        places=unnamed(effects.places),
        enemies=None if are_placed else effects.enemies,
        adds=unnamed(effects.adds),
        lays=unnamed(effects.lays),
        opens="" if effects.opens in words else effects.opens,
        harder=0 if "harder" in told else effects.harder,
        flag=0 if "flag" in told else effects.flag,
        gains="" if fold(effects.gains) in words else effects.gains,
        records="" if fold(effects.records) in words else effects.records,
        leads_to=tuple(link for link in effects.leads_to if link[0] not in effects.codes_named),
        ends=effects.ends and "ends" not in told,
    )


def _arrivals(effects: Effects, style: Style) -> Iterator[str]:
    tr, trn, tiles = style.tr, style.trn, phrases.tiles
    if needs := effects.needs:
        yield trn(
            "This happens only if you have Goal {which}.",
            "This happens only if you have Goals {which}.",
            len(needs),
            which=style.listed(needs, most=50),
        )
    if laid := effects.places:
        yield trn("Lay tile {which}.", "Lay tiles {which}.", len(laid), which=tiles(laid))
    if effects.enemies:
        yield tr("Place {enemies}.", enemies=effects.enemies.text.rstrip("."))
    if laid := effects.lays:
        yield trn(
            "Lay token {which} face down.",
            "Lay tokens {which} face down.",
            len(laid),
            which=tiles(laid),
        )
    if added := effects.adds:
        yield trn(
            "Add token {which} to the {pile}.",
            "Add tokens {which} to the {pile}.",
            len(added),
            which=tiles(added),
            pile=phrases.pile(effects.adds_to, style),
        )
    if effects.opens:
        yield tr("The {pile} comes into use.", pile=phrases.pile(effects.opens, style))


def _results(effects: Effects, style: Style) -> Iterator[str]:
    tr, trn = style.tr, style.trn
    if gives := effects.gives:
        yield trn(
            "Goal {which} can be gained here.",
            "Goals {which} can be gained here.",
            len(gives),
            which=style.listed(gives, most=50),
        )
    if effects.gains:
        yield tr("Gain {loot}.", loot=effects.gains.rstrip("."))
    if effects.harder:
        yield tr("Increase the difficulty by {n}.", n=effects.harder)
    if effects.flag:
        yield trn(
            "Advance the Pirate Flag {n} space.",
            "Advance the Pirate Flag {n} spaces.",
            effects.flag,
        )
    if effects.records:
        yield tr("Tick “{word}” in the campaign log.", word=effects.records)


def _onward(effects: Effects, style: Style) -> Iterator[str]:
    codes = style.listed((code for code, _ in effects.leads_to), "or", most=100)
    if len(effects.leads_to) == 1 and effects.at[0] == "board":
        yield style.tr("Read moment {codes}.", codes=codes)
    elif codes:
        yield style.tr("This can lead to moment {codes}.", codes=codes)
    if effects.ends:
        yield style.tr("The adventure ends.")
