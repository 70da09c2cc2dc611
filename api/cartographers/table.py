"""What the web app's table screen needs to know: the game, and how its players stand."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from ...generators.cartographers.cards import with_cards
from ...rules import listed, phrase, phrase_n, term
from ...rules.cartographers.components import EDICT_LETTERS
from ...rules.cartographers.event import Event
from ...rules.cartographers.packs.box import box_of
from ...rules.cartographers.played import PlayedGame
from ...rules.cartographers.ranking import ranked
from ...rules.cartographers.score_pad import Figures, Line, counted_figures, typed_figures
from ...rules.cartographers.scoring import score_game, solo_stars, solo_title
from ...rules.cartographers.world import COINS, Map
from ...schemas import Document
from ...schemas.cartographers.map_codec import map_content
from ...templates.cartographers.answers import verdict
from ...templates.cartographers.words import SEASONS
from .events import require_round
from .screen import called, cards_of, points


class Player(NamedTuple):
    name: str
    typed: Sequence[Sequence[str] | None]
    """Each season's four numbers. None where their painted map is to be counted."""
    painted: PlayedGame | None


def round_of(event: Event, number: int) -> tuple[Map, Document]:
    require_round(event, number, "round")
    world, tables = event.rounds[number - 1]
    return world, {"round": number, "rounds": len(event.rounds), "tables": tables}


def game_data(world: Map, seed: str, chosen: Sequence[str], turned: int) -> tuple[Map, Document]:
    """`chosen` are the edicts, if the sheet has none. The seed deals any cards that it lacks."""
    content = map_content(world)
    sheet = {key: content[key] for key in ("grid", "edicts", "pack") if key in content}
    edicts = world.edicts or (*chosen, *[""] * len(EDICT_LETTERS))[: len(EDICT_LETTERS)]
    box, played = box_of(world.pack), world._replace(edicts=edicts)
    names = [card.name if (card := box.scoring_card(name)) else name for name in edicts]
    return played, {
        "sheet": sheet,
        "edicts": names,
        "cards": cards_of(world),
        "letters": {season.name: season.edicts for season in box.seasons},
        "hasOrder": bool(world.card_order),
        "calling": called(with_cards(played, seed, card_order=True), turned),
    }


def scores_data(world: Map, players: Sequence[Player], is_over: bool) -> Document:
    games = [_at_this_table(player.painted, world) for player in players]
    seasons = [list(_seasons(*one)) for one in zip(players, games, strict=True)]
    lines = [
        Line(player.name, tuple(figures for figures, _ in own))
        for player, own in zip(players, seasons, strict=True)
    ]
    places = ranked(line for line in lines if any(line.seasons))
    is_sound = not any(wrong for own in seasons for _, wrong in own)
    return {
        "players": [
            {
                "seasons": {
                    name: {"parts": figures, "total": figures and figures.total, "wrong": wrong}
                    for name, (figures, wrong) in zip(SEASONS, own, strict=True)
                },
                "total": line.total if any(line.seasons) else None,
                "monsters": line.monsters,
                "place": next((place for place, one in places if one is line and is_sound), None),
                "points": game and points(game),
            }
            for line, own, game in zip(lines, seasons, games, strict=True)
        ],
        "verdict": _verdict(world, lines, is_over) if is_sound and places else "",
        "remarks": [
            *_slips(lines, seasons),
            *_gaps(lines if is_sound else (), is_over),
            *_lost_coins(lines),
            *_without_edicts(world, players),
        ],
    }


def _at_this_table(game: PlayedGame | None, world: Map) -> PlayedGame | None:
    """A player's own map may have been mended, but the edicts are the table's."""
    return game and game._replace(start=world._replace(grid=game.start.grid))


def _seasons(player: Player, game: PlayedGame | None) -> Iterator[tuple[Figures | None, list[int]]]:
    counted = {one.season: counted_figures(one) for one in score_game(game).seasons} if game else {}
    for season, texts in zip(SEASONS, player.typed, strict=True):
        yield (counted.get(season), []) if texts is None else typed_figures(texts)


def _verdict(world: Map, lines: Sequence[Line], is_over: bool) -> str:
    if lines[1:]:
        return verdict(ranked(line for line in lines if any(line.seasons)), is_over)
    total, stars = lines[0].total, solo_stars(world)
    if stars is None or not all(lines[0].seasons):
        return phrase("Total: {total}", total=total)
    return phrase(
        "Solo rating: {total} - {stars} stars = {rating}, {title}",
        total=total,
        stars=stars,
        rating=total - stars,
        title=term(solo_title(total - stars)),
    )


def _slips(
    lines: Sequence[Line], seasons: Sequence[Sequence[tuple[Figures | None, list[int]]]]
) -> Iterator[str]:
    for line, own in zip(lines, seasons, strict=True):
        for season, (_, wrong) in zip(SEASONS.values(), own, strict=True):
            if wrong:
                yield phrase(
                    "{season}, {name}: use whole numbers, and at most {most} coins.",
                    season=term(season),
                    name=line.name,
                    most=COINS,
                )


def _gaps(lines: Sequence[Line], is_over: bool) -> Iterator[str]:
    """A season that is passed over would cost somebody the game."""
    begun = [n for line in lines for n, figures in enumerate(line.seasons) if figures]
    for index, season in enumerate(SEASONS.values()):
        lacking = [line.name for line in lines if not line.seasons[index]]
        if lacking and (is_over or index < max(begun, default=0)):
            yield phrase(
                "{season} has no score for {names}.", season=term(season), names=listed(lacking)
            )


def _lost_coins(lines: Sequence[Line]) -> Iterator[str]:
    """A map painted for a dispute begins with none, and people type only a season's new ones."""
    for line in lines:
        scored = zip(SEASONS.values(), line.seasons, strict=True)
        coins = [(season, figures.coins) for season, figures in scored if figures]
        for (_, before), (season, now) in pairwise(coins):
            if now < before:
                yield phrase(
                    "{season}, {name}: fewer coins than before. "
                    "A coin scores in every season, unless it was spent.",
                    season=term(season),
                    name=line.name,
                )


def _without_edicts(world: Map, players: Sequence[Player]) -> Iterator[str]:
    box = box_of(world.pack)
    counted = {
        letter
        for player in players
        for season, texts in zip(box.seasons, player.typed, strict=True)
        for letter in (season.edicts if texts is None else "")
    }
    edicts = zip(EDICT_LETTERS, world.edicts, strict=True)
    if unknown := [at for at, name in edicts if at in counted and not box.scoring_card(name)]:
        yield phrase_n(
            "Edict {letters} is not known, so a painted map gets nothing for it.",
            "Edicts {letters} are not known, so a painted map gets nothing for them.",
            len(unknown),
            letters=listed(unknown),
        )
