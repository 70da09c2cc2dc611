"""A game's events as sentences in the page's language."""

from ....rules.adamastor.game import Event
from ...language import msg
from ...style import Style
from ..deck.deck_words import SKILL_TEXTS, bonus_text, weather_effect, weather_name

_PLAIN = {
    "turn": msg("Player {player} acts."),
    "swap": msg("Swap: card {given} goes into the row, and card {taken} into the hand."),
    "reveal": msg("Turn up map card {number}."),
    "keep": msg("Keep card {card}."),
    "give": msg("Player {player} keeps card {card}."),
    "heal": msg("Land bonus: discard the trauma on card {card}."),
    "wait": msg("Give up an action."),
    "refill": msg("Card {card} joins the row."),
    "disease": msg("Disease: lose {morale} morale, out of the game."),
    "fatigue": msg("Fatigue: lose {morale} morale."),
    "discard": msg("Discard card {card} from the hand."),
}
_LEAVING = {
    "unrest": (msg("Unrest: card {card} becomes a trauma."), msg("Unrest: discard card {card}.")),
    "sunset": (msg("Sunset: card {card} becomes a trauma."), msg("Sunset: discard card {card}.")),
}


def told(event: Event, style: Style) -> str:
    facts, game = event.facts, event.game
    cards, count = style.listed(facts.get("cards", ()), most=40), len(facts.get("cards", ()))
    match event.kind:
        case "start":
            return style.tr("The fleet starts at {space}.", space=game.sea.name(facts["space"]))
        case "sunrise":
            return style.tr(
                "Sunrise: the row is {row}. The weather is {weather} ({effect}).",
                row=style.listed(game.row),
                weather=weather_name(facts["weather"], game.rules.deck, style),
                effect=weather_effect(facts["weather"]._replace(actions=game.actions), style),
            )
        case "draw":
            return style.trn("Draw card {cards}.", "Draw cards {cards}.", count, cards=cards)
        case "land":
            return style.trn(
                "At the island, draw card {cards}.",
                "At the island, draw cards {cards}.",
                count,
                cards=cards,
            )
        case "navigate":
            return style.trn(
                "Navigate: discard {cards} for {n} point.",
                "Navigate: discard {cards} for {n} points.",
                facts["points"],
                cards=cards,
            )
        case "sail":
            space = game.sea.name(facts["space"])
            return style.tr("Sail to {space} for {cost}.", space=space, cost=facts["cost"])
        case "bonus":
            return style.tr("Land bonus: {bonus}", bonus=bonus_text(facts["bonus"], style))
        case "learn":
            skill = style.tr(SKILL_TEXTS[facts["skill"]])
            return style.tr(
                "Learn the skill on card {card}: {skill}", card=facts["card"], skill=skill
            )
        case "unrest" | "sunset":
            stays, goes = _LEAVING[event.kind]
            return style.tr(goes if game.rules.cards[facts["card"]].skill else stays, **facts)
        case _:
            return style.tr(_PLAIN[event.kind], **facts)
