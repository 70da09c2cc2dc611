"""What happened in a game, as events, and as the sentences of `replay`."""

from typing import Any

from .. import listed, msg, phrase, phrase_n
from .cards import THREATS
from .game import Event
from .maps import TERRAIN_NAMES

_SENTENCES = {
    "start": msg("The fleet starts at {space}."),
    "sunrise": msg("Sunrise: the row is {row}. {sky}; actions: {actions}."),
    "turn": msg("Player {player} acts."),
    "draw": msg("Draw {cards}."),
    "swap": msg("Swap card {given} into the row for card {taken}."),
    "navigate": msg("Navigate with {cards}; points: {points}."),
    "sail": msg("Sail to {space} ({terrain}) for {cost}."),
    "reveal": msg("Map card {number} is turned up."),
    "land": msg("Go ashore and draw {cards}."),
    "keep": msg("Keep card {card}."),
    "give": msg("Player {player} keeps card {card}."),
    "bonus": msg("Land bonus: {bonus}"),
    "heal": msg("Land bonus: the trauma on card {card} is discarded."),
    "wait": msg("Give up an action."),
    "learn": msg("Learn the skill {skill} from card {card}."),
    "unrest": msg("Unrest among the crew: card {card} {fate}."),
    "refill": msg("Card {card} joins the row."),
    "disease": msg("Disease spreads: {morale} morale is lost for good."),
    "fatigue": msg("The crew is tired: {morale} morale is lost."),
    "sunset": msg("Sunset: card {card} {fate}."),
    "discard": msg("Discard card {card}."),
}
_THREATS = {"unrest": phrase("unrest"), "disease": phrase("disease"), "fatigue": phrase("fatigue")}
EVENT_KINDS = tuple(_SENTENCES)


def sentence(event: Event) -> str:
    return phrase(_SENTENCES[event.kind], **event.facts | _in_words(event))


def _in_words(event: Event) -> dict[str, Any]:
    facts, game = event.facts, event.game
    if "cards" in facts:
        # The noun keeps a card's number from being taken for a count.
        count, numbers = len(facts["cards"]), listed(facts["cards"], most=40)
        return {"cards": phrase_n("card {numbers}", "cards {numbers}", count, numbers=numbers)}
    if "space" in facts:
        terrain = TERRAIN_NAMES[game.sea.terrain[facts["space"]]]
        return {"space": game.sea.name(facts["space"]), "terrain": terrain}
    if "weather" in facts:
        name, extra = facts["weather"].name, facts["weather"].extra_cost
        sky = phrase("{weather}, +{extra} a space", weather=name, extra=extra) if extra else name
        return {"row": ", ".join(map(str, game.row)), "sky": sky, "actions": game.actions}
    if "bonus" in facts:
        return {"bonus": facts["bonus"].wording.lower()}
    if event.kind in ("unrest", "sunset"):
        trauma = game.rules.cards[facts["card"]].trauma
        if trauma is None:
            return {"fate": phrase("is discarded")}
        return {"fate": phrase("becomes a trauma of {threat}", threat=_THREATS[THREATS[trauma]])}
    return {}
