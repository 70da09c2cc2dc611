"""A playtest's figures, as the data that `-f json` prints."""

from ...formats.readings import Document
from ...rules.adamastor.game import Outcome
from ...rules.adamastor.tally import CardTally, Playtest, confidence_interval


def figures(playtest: Playtest) -> Document:
    def rounded(mean: float | None) -> float | None:
        return mean and round(mean, 2)

    tally = playtest.tally
    wins, lengths = tally.count(Outcome.WON), tally.lengths()
    return {
        "games": tally.games,
        "wins": wins,
        "win_rate": round(wins / tally.games, 4),
        "interval": [round(end, 4) for end in confidence_interval(wins, tally.games)],
        "defeats": {cause.value: tally.count(cause) for cause in (Outcome.RIOT, Outcome.MORALE)},
        "rounds": {
            "mean": rounded(tally.mean_rounds()),
            "mean_of_wins": rounded(tally.mean_rounds(Outcome.WON)),
            "games": {str(rounds): lengths[rounds] for rounds in sorted(lengths)},
        },
        "seed": playtest.seed,
        "voyages": str(playtest.voyages.in_words),
        "deck": playtest.deck,
        "bot": playtest.bot,
        "players": playtest.players,
        "less_luck": playtest.less_luck,
        "not_simulated": list(playtest.unsimulated),
        "cards": [_card_figures(card) for card in tally.cards.values() if card.games],
    }


def _card_figures(tally: CardTally) -> Document:
    rows, columns = range(tally.card.height), range(tally.card.width)
    return {
        "id": tally.card.id,
        "games": tally.games,
        "wins": tally.wins,
        "visits": [[tally.visits[column, row] for column in columns] for row in rows],
        "losses": [[tally.losses[column, row] for column in columns] for row in rows],
    }
