"""A game's score: season by season, in total, and as a solo rating."""

from typing import NamedTuple

from .components import EDICT_LETTERS, SEASON_NAMES, SEASONS, SOLO_TITLES
from .drawn_map import DrawnMap
from .edicts import Scored, monster_penalty, mountain_coins
from .packs.box import box_of
from .packs.pack import Pack
from .played import PlayedGame, SeasonEnd
from .world import COINS, Map


class EdictScore(NamedTuple):
    letter: str
    name: str
    scored: Scored | None
    """None for a card that is neither in the box nor in the pack."""


class SeasonScore(NamedTuple):
    season: str
    land: DrawnMap
    edicts: tuple[EdictScore, ...]
    coins: int
    """From shapes and from mountains, less those spent."""
    monsters: int
    """What is lost, as a positive number."""

    @property
    def total(self) -> int:
        earned = sum(edict.scored.points for edict in self.edicts if edict.scored)
        return earned + self.coins - self.monsters


class GameScore(NamedTuple):
    seasons: tuple[SeasonScore, ...]
    land: DrawnMap
    """The last map."""
    stars: int | None
    """None unless all four seasons were played with four cards whose stars are known."""
    pack: Pack

    @property
    def total(self) -> int:
        return sum(season.total for season in self.seasons)

    @property
    def monsters(self) -> int:
        return sum(season.monsters for season in self.seasons)

    @property
    def rating(self) -> int | None:
        return None if self.stars is None else self.total - self.stars

    @property
    def cards(self) -> dict[str, Scored]:
        """What each card of the box and the pack would score on the last map."""
        cards = box_of(self.pack).scoring_cards
        return {name: card.score(self.land) for name, card in cards.items()}


class PlayerScore(NamedTuple):
    """One of several players. There is no solo rating among them."""

    name: str
    seasons: tuple[SeasonScore, ...]
    total: int
    monsters: int


def score_player(name: str, game: PlayedGame) -> PlayerScore:
    score = score_game(game)
    return PlayerScore(name, score.seasons, total=score.total, monsters=score.monsters)


def score_game(game: PlayedGame) -> GameScore:
    seasons = tuple(score_season(game.start, end) for end in game.seasons)
    is_over = tuple(end.season for end in game.seasons) == SEASON_NAMES
    land = seasons[-1].land if seasons else DrawnMap(game.start, ())
    return GameScore(seasons, land, solo_stars(game.start) if is_over else None, game.start.pack)


def score_season(start: Map, end: SeasonEnd) -> SeasonScore:
    land = DrawnMap(start, end.drawn)
    letters = SEASONS[SEASON_NAMES.index(end.season)].edicts if start.edicts else ""

    def edict(letter: str) -> EdictScore:
        name = start.edicts[EDICT_LETTERS.index(letter)]
        if card := box_of(start.pack).scoring_card(name):
            return EdictScore(letter, card.name, card.score(land))
        return EdictScore(letter, name, None)

    coins = max(0, coins_earned(land, end) - end.spent)
    edicts = tuple(map(edict, letters))
    return SeasonScore(end.season, land, edicts, coins, monster_penalty(land).points)


def coins_earned(land: DrawnMap, end: SeasonEnd) -> int:
    return min(COINS, end.coins + mountain_coins(land).points)


def solo_stars(world: Map) -> int | None:
    cards = map(box_of(world.pack).scoring_card, world.edicts)
    stars = [card.stars for card in cards if card and card.stars is not None]
    return sum(stars) if len(stars) == len(EDICT_LETTERS) else None


def solo_title(rating: int) -> str:
    return next((title for least, title in SOLO_TITLES if rating >= least), SOLO_TITLES[-1][1])
