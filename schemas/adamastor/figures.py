"""A playtest's figures, as data and as text."""

from ...formats.readings import Document
from ...rules import counted, listed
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
        "voyages": playtest.voyages.in_words,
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


def figures_text(playtest: Playtest) -> str:
    tally = playtest.tally
    games, lengths = tally.games, tally.lengths()
    low, high = confidence_interval(tally.count(Outcome.WON), games)
    labels = {Outcome.WON: "Won", Outcome.RIOT: "Lost to a riot", Outcome.MORALE: "Out of morale"}
    lines = [f"{counted(games, 'game')} on {playtest.conditions}."]
    lines += [
        f"{label:<15}{tally.count(o):>7,}{tally.count(o) / games:>8.1%}"
        for o, label in labels.items()
    ]
    lines[1] += f"   (95% interval {low:.1%} to {high:.1%})"
    of_wins = tally.mean_rounds(Outcome.WON)
    lines.append(
        f"Rounds: {tally.mean_rounds():.1f} on average, from {min(lengths)} to {max(lengths)}"
        + (f"; a win took {of_wins:.1f}." if of_wins else ".")
    )
    if drawn := [card for card in tally.cards.values() if 0 < card.games < games]:
        drawn.sort(key=lambda card: card.wins / card.games)
        rates = (f"{card.card.id} {card.wins / card.games:.0%}" for card in drawn)
        lines.append(f"Won with each card, hardest first: {listed(rates, most=20)}.")
    return "\n".join([*lines, playtest.caveat]).strip()
