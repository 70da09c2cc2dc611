"""The bot's rates of exchange, all in navigation points."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Weights:
    """Fitted to the win rate. `benchmarks/adamastor_games.py --fit` fits any of them again."""

    pace: float = 6.5
    """Points sailed in a round."""
    morale: float = 0.66
    """A card of the deck, when the deck is just large enough."""
    kept_point: float = 0.7
    kept_card: float = 0.32
    defeat: float = 57
    riot_next: float = 6.2
    riot_later: float = 2.4
    events_next: float = 0.66
    events_later: float = 0.45
    trauma: float = 0.14
    action: float = 5.1
    storm: float = 2.3
    island: float = 3.8
    island_card: float = 0.58
    cloud: float = 0.71
    beyond_edge: float = 1.3
    step: float = 0.15
    skill_navigation: float = 0.78
    skill_action: float = 3.1
    skill_draw: float = 0.72
    skill_ignore: float = 0.64
    skill_other: float = 0.23
    # These count only in Less Luck, where the next round's row is known.
    riot_foreseen: float = 7.2
    rescue: float = 3.3
    action_foreseen: float = 4.1
    sunset_foreseen: float = 0.74
    skill_foreseen: float = 0.43
