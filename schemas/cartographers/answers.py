"""A game's score and a playtest's figures, as the data that `-f json` prints."""

from collections.abc import Sequence

from ...formats.readings import Document
from ...rules.cartographers.packs.trials import Trial
from ...rules.cartographers.scoring import GameScore, PlayerScore, SeasonScore, solo_title
from ...rules.cartographers.solo_tally import Compared, Interval, Playtest


def score_data(score: GameScore) -> Document:
    rating, cards = score.rating, score.cards
    return {
        "seasons": [_season_data(season) for season in score.seasons],
        "total": score.total,
        "monsters": score.monsters,
        "stars": score.stars,
        "rating": rating,
        "title": None if rating is None else solo_title(rating),
        "cards": {name: scored.points for name, scored in cards.items()},
        "spaces": {name: list(map(str, scored.spaces)) for name, scored in cards.items()},
    }


def players_data(players: Sequence[tuple[int, PlayerScore]]) -> Document:
    return {
        "players": [
            {
                "name": player.name,
                "place": place,
                "total": player.total,
                "monsters": player.monsters,
                "seasons": [_season_data(season) for season in player.seasons],
            }
            for place, player in players
        ]
    }


def _season_data(season: SeasonScore) -> Document:
    return {
        "season": season.season,
        "edicts": {name: scored and scored.points for _, name, scored in season.edicts},
        "coins": season.coins,
        "monsters": season.monsters,
        "total": season.total,
    }


def _rounded(value: float) -> float:
    return round(value, 2) + 0.0  # Never -0.0.


def _ends(interval: Interval | None) -> list[float] | None:
    return None if interval is None else [_rounded(end) for end in interval]


def _compared(figure: Compared) -> Document:
    return {"mean": _rounded(figure.here.mean), "side_a": _rounded(figure.side_a.mean)}


def _trial_data(trial: Trial) -> Document:
    points = trial.points
    return {
        "stack": trial.card.stack.replace(" ", "-"),
        "games": points.size,
        "mean": _rounded(points.mean) if points.size else None,
        "interval": _ends(points.interval()),
        "deviation": points.deviation and _rounded(points.deviation),
        "unaimed": trial.unaimed and _rounded(trial.unaimed),
        "verdicts": trial.verdicts if trial.is_judged else None,
        "stars": trial.card.stars,
        "fair_stars": trial.fair_stars,
        "published": {
            name: {"mean": mean, "deviation": deviation, "unaimed": unaimed, "stars": stars}
            for name, _, stars, mean, deviation, unaimed in trial.peers
        },
    }


def playtest_data(playtest: Playtest, trials: Sequence[Trial]) -> Document:
    totals, difference = playtest.total.here, playtest.total.difference
    return {
        "games": playtest.games,
        "mean": _rounded(totals.mean),
        "interval": _ends(totals.interval()),
        "deviation": totals.deviation and _rounded(totals.deviation),
        "percentiles": {str(share): totals.percentile(share) for share in (0, 10, 50, 90, 100)},
        "side_a": {
            "mean": _rounded(playtest.total.side_a.mean),
            "difference": _rounded(difference.mean),
            "interval": _ends(difference.interval()),
        },
        "coins": _compared(playtest.coins),
        "monsters": _compared(playtest.monsters),
        "no_room": _compared(playtest.no_room),
        "edicts": {
            edict.name: {
                "games": edict.points.here.size,
                **_compared(edict.points),
                "difference": _rounded(edict.points.difference.mean),
                "interval": _ends(edict.interval),
            }
            for edict in playtest.edict_results()
        },
        "favoured": playtest.edicts_judged("favoured"),
        "starved": playtest.edicts_judged("starved"),
        "cards": {trial.card.name: _trial_data(trial) for trial in trials},
        "seed": playtest.seed,
        "grid": list(playtest.world.grid),
    }
