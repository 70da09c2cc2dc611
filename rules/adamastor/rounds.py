"""What happens by itself between one round's actions and the next: events, sunset and sunrise."""

from .game import Game, Outcome, Phase
from .setup import HAND

EVENT_ICONS = 5
RIOT_ICONS = 3
TIRED_LOSS = 3


def sunrise(game: Game) -> None:
    game.round += 1
    if game.round > 1:
        drawn = _needed(game, 1)
        if game.outcome:
            return
        if game.preview:
            drawn, game.preview = (game.preview,), drawn[0]
        game.add_to_row(drawn)
        game.captain = (game.captain + 1) % len(game.hands)
    weather = game.rules.weather(game.row, game.sea.clouded[game.fleet], game.skills)
    game.actions = weather.actions + game.skills.count("extra-action")
    game.extra_cost, game.turn, game.phase = weather.extra_cost, game.captain, Phase.ACTIONS
    game.tell("sunrise", weather=weather)


def bad_events(game: Game) -> None:
    """The four that follow Learn a Skill, each counted afresh, and then sunset."""
    threats = game.threats
    if threats[0] >= EVENT_ICONS:
        _unrest(game)
        threats = game.threats  # No other event changes the icons.
    if threats[1] >= EVENT_ICONS and not game.outcome:
        _disease(game)
    if threats[2] >= EVENT_ICONS and not game.outcome:
        _fatigue(game)
    if min(threats) >= RIOT_ICONS and not game.outcome:
        game.finish(Outcome.RIOT)
    if game.outcome:
        return
    _lowest_leaves(game, "sunset")
    close_round(game)


def close_round(game: Game) -> None:
    if any(len(hand) > HAND for hand in game.hands):
        game.phase = Phase.DISCARD
    else:
        sunrise(game)


def _unrest(game: Game) -> None:
    _lowest_leaves(game, "unrest")
    if drawn := _needed(game, 1):
        game.add_to_row(drawn)
        game.tell("refill", card=drawn[0])


def _disease(game: Game) -> None:
    # An ignored icon is best taken off a trauma, where it also saves morale.
    sick = max(0, game.rules.burden(game.traumas, game.skills)[1])
    game.tell("disease", morale=sick)
    game.removed += _needed(game, sick)


def _fatigue(game: Game) -> None:
    game.tell("fatigue", morale=TIRED_LOSS)
    game.discard(_needed(game, TIRED_LOSS))


def _lowest_leaves(game: Game, occasion: str) -> None:
    lowest, game.row = game.row[-1], game.row[:-1]
    if game.rules.cards[lowest].trauma is None:
        game.discard((lowest,))
    else:
        game.traumas += (lowest,)
    game.tell(occasion, card=lowest)


def _needed(game: Game, count: int) -> tuple[int, ...]:
    """Cards that must come off the deck. If there are too few, the game is lost."""
    if len(game.deck) < count:
        game.finish(Outcome.MORALE)
    return game.take(count)
