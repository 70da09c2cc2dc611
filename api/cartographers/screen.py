"""What the web app's editor and table screen need to know of a map, painted or called."""

from collections.abc import Iterator

from ...engine.laying_out.screens import svg_of
from ...engine.laying_out.styles import style_for
from ...engine.reading.inputs import Inputs
from ...rules.cartographers.calling import Call, calls
from ...rules.cartographers.edicts import SCORING_CARDS, Scored, ScoringCard, monster_penalty
from ...rules.cartographers.packs.box import box_of
from ...rules.cartographers.played import PlayedGame
from ...rules.cartographers.scoring import SeasonScore, score_game
from ...rules.cartographers.solo_cards import AmbushCard, ExploreCard
from ...rules.cartographers.world import COINS, Map
from ...rules.phrases import Phrase, phrase
from ...schemas import Document
from ...templates.cartographers import screen

__all__ = ["COINS", "SYMBOLS", "called", "cards_of", "points", "remedy_in_editor", "tile_svg"]
SYMBOLS = screen.SYMBOLS


def tile_svg(symbol: str) -> bytes:
    return svg_of(screen.TILE, screen.tile(symbol, style_for(Inputs(), "color")))


def remedy_in_editor(hint: str) -> str:
    """The editor has a box to untick, where a file has a line to change."""
    if not isinstance(hint, Phrase) or "or_custom" not in hint.values:
        return hint
    untick = phrase("or untick “Tabula Rasa’s rules”")
    return phrase(hint.forms[0], **{**hint.values, "or_custom": untick})


def points(game: PlayedGame) -> Document:
    """An edict that is not chosen yet has no name."""
    seasons = {one.season: _season_points(one, game.start) for one in score_game(game).seasons}
    return {"seasons": seasons, "cards": cards_of(game.start)}


def cards_of(world: Map) -> list[Document]:
    return [
        {"name": name, "number": card.number, "reminder": _reminder(card)}
        for name, card in box_of(world.pack).scoring_cards.items()
    ]


def _reminder(card: ScoringCard) -> str:
    """A designer's own words are not translated."""
    return phrase(card.reminder) if card is SCORING_CARDS.get(card.name) else card.reminder


def _season_points(season: SeasonScore, start: Map) -> Document:
    def shown(scored: Scored) -> Document:
        return {"points": scored.points, "spaces": list(scored.spaces)}

    return {
        "edicts": [{"letter": edict.letter, "name": edict.name} for edict in season.edicts],
        "cards": {
            name: shown(card.score(season.land))
            for name, card in box_of(start.pack).scoring_cards.items()
        },
        "coins": season.coins,
        "monsters": shown(monster_penalty(season.land)),
        "total": season.total,
    }


def called(world: Map, turned: int) -> Document:
    """The season after this many cards. Nothing in it tells of a card that is still to come."""

    box = box_of(world.pack)

    def moments() -> Iterator[Document]:
        for season, names in zip(box.seasons, world.card_order, strict=True):
            cards = list(map(_call_data, calls(names, box)))
            # Each season starts with no card turned, so that nobody scores with the next in view.
            for count in range(len(cards) + 1):
                is_over = count == len(cards)
                yield {
                    "season": season.name,
                    "limit": season.time,
                    "cards": cards[:count],
                    "seasonOver": is_over,
                    "gameOver": is_over and season is box.seasons[-1],
                }

    every = list(moments())
    turned = max(0, min(turned, len(every) - 1))
    return every[turned] | {"turned": turned, "solo": world.solo}


def _call_data(call: Call) -> Document:
    card = call.card
    data = {"name": call.name, "clock": call.clock, "onRuins": call.on_ruins}
    if isinstance(card, ExploreCard):
        return data | {"number": card.number, "time": card.time, "ruins": card.is_ruins}
    if isinstance(card, AmbushCard):
        way = {"clockwise": card.ambush.clockwise, "corner": card.ambush.corner}
        return data | {"number": card.number, "ambush": True, **way}
    return data | {"ambush": True}
