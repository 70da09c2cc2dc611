"""What happened in a game, as events, and as the English sentences of `replay`."""

from typing import Any

from .. import listed
from .cards import THREATS
from .game import Event
from .maps import TERRAIN_NAMES

_SENTENCES = {
    "start": "The fleet starts at {space}.",
    "sunrise": "Sunrise: the row is {row}. {sky}; actions: {actions}.",
    "turn": "Player {player} acts.",
    "draw": "Draw {cards}.",
    "swap": "Swap card {given} into the row for card {taken}.",
    "navigate": "Navigate with {cards}; points: {points}.",
    "sail": "Sail to {space} ({terrain}) for {cost}.",
    "reveal": "Map card {number} is turned up.",
    "land": "Go ashore and draw {cards}.",
    "keep": "Keep card {card}.",
    "give": "Player {player} keeps card {card}.",
    "bonus": "Land bonus: {bonus}",
    "heal": "Land bonus: the trauma on card {card} is discarded.",
    "wait": "Give up an action.",
    "learn": "Learn the skill {skill} from card {card}.",
    "unrest": "Unrest among the crew: card {card} {fate}.",
    "refill": "Card {card} joins the row.",
    "disease": "Disease spreads: {morale} morale is lost for good.",
    "fatigue": "The crew is tired: {morale} morale is lost.",
    "sunset": "Sunset: card {card} {fate}.",
    "discard": "Discard card {card}.",
}
EVENT_KINDS = tuple(_SENTENCES)


def sentence(event: Event) -> str:
    return _SENTENCES[event.kind].format_map(event.facts | _in_words(event))


def _in_words(event: Event) -> dict[str, Any]:
    facts, game = event.facts, event.game
    if "cards" in facts:
        # The noun keeps a card's number from being taken for a count.
        noun = "cards" if facts["cards"][1:] else "card"
        return {"cards": f"{noun} {listed(facts['cards'], most=40)}"}
    if "space" in facts:
        terrain = TERRAIN_NAMES[game.sea.terrain[facts["space"]]]
        return {"space": game.sea.name(facts["space"]), "terrain": terrain}
    if "weather" in facts:
        name, extra = facts["weather"].name, facts["weather"].extra_cost
        sky = f"{name}, +{extra} a space" if extra else name
        return {"row": ", ".join(map(str, game.row)), "sky": sky, "actions": game.actions}
    if "bonus" in facts:
        return {"bonus": facts["bonus"].wording.lower()}
    if event.kind in ("unrest", "sunset"):
        trauma = game.rules.cards[facts["card"]].trauma
        fate = "is discarded" if trauma is None else f"becomes a trauma of {THREATS[trauma]}"
        return {"fate": fate}
    return {}
