"""A game's score as plain text, and as the data that `-f json` prints."""

from collections.abc import Sequence

from ...formats.readings import Document
from ...rules.cartographers.edicts import SCORING_CARDS, monster_penalty, mountain_coins
from ...rules.cartographers.played import PlayedGame
from ...rules.cartographers.scoring import GameScore, SeasonScore, score_game, solo_title
from .map_codec import grid_lines


def score_data(score: GameScore) -> Document:
    rating, cards = score.rating, score.cards
    return {
        "seasons": [_season_data(season) for season in score.seasons],
        "total": score.total,
        "monsters": sum(season.monsters for season in score.seasons),
        "stars": score.stars,
        "rating": rating,
        "title": None if rating is None else solo_title(rating),
        "cards": {name: scored.points for name, scored in cards.items()},
        "spaces": {name: list(map(str, scored.spaces)) for name, scored in cards.items()},
    }


def _season_data(season: SeasonScore) -> Document:
    return {
        "season": season.season,
        "edicts": {name: scored and scored.points for _, name, scored in season.edicts},
        "coins": season.coins,
        "monsters": season.monsters,
        "total": season.total,
    }


def game_text(game: PlayedGame) -> str:
    return "\n".join([*grid_lines(game.last_drawn), "", score_text(score_game(game))])


def score_text(score: GameScore) -> str:
    """Without edicts there is no total to speak of, so every card is listed."""
    if not any(season.edicts for season in score.seasons):
        return "\n".join(_every_card(score))
    lines = _aligned([_season_row(season) for season in score.seasons])
    lines.append(f"Total: {score.total}")
    if score.rating is not None:
        sum_ = f"{score.total} - {score.stars} stars = {score.rating}"
        lines.append(f"Solo rating: {sum_}, {solo_title(score.rating)}")
    return "\n".join(lines)


def _season_row(season: SeasonScore) -> list[str]:
    cells = [season.season.capitalize(), ""]
    for letter, name, scored in season.edicts:
        cells += [f"{letter} {name}", str(scored.points) if scored else "?"]
    lost = str(-season.monsters)
    return [*cells, "coins", str(season.coins), "monsters", lost, "=", str(season.total)]


def _every_card(score: GameScore) -> list[str]:
    cells = [
        [f"{SCORING_CARDS[name].number} {name}", str(scored.points)]
        for name, scored in score.cards.items()
    ]
    cells.append(["Coins from mountains", str(mountain_coins(score.land).points)])
    cells.append(["Monsters", str(-monster_penalty(score.land).points)])
    return ["What each card scores on this map:", *_aligned(cells)]


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Each row is pairs of a label and a figure."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join(
            f"{row[n]:<{widths[n]}} {row[n + 1]:>{widths[n + 1]}}" for n in range(0, len(row), 2)
        )
        for row in rows
    ]
