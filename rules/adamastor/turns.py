"""Plays one move. An illegal one is refused before anything has changed.

A land bonus and unspent navigation points are chances: they lapse when the player does something
else, which is how a bonus is forfeited in whole or in part.
"""

from collections.abc import Callable, Collection

from .. import msg, phrase
from .cards import BONUS_KINDS
from .game import NO_BONUS, Game, Outcome, Phase
from .maps import DESTINATION, ISLANDS
from .moves import IllegalMove, Move
from .rounds import bad_events, close_round, sunrise
from .setup import HAND


def play(game: Game, move: Move) -> None:
    phases, perform = _MOVES[move.verb]
    if game.phase not in phases:
        raise IllegalMove(game.phase.value)
    perform(game, move)


def _require_among(
    cards: Collection[int], pile: Collection[int], fault: str, **values: int
) -> None:
    for card in cards:
        if card not in pile:
            raise IllegalMove(phrase(fault, card=card, **values))


def _require_in_hand(game: Game, cards: Collection[int]) -> None:
    fault = (
        msg("card {card} is not in player {player}'s hand")
        if game.hands[1:]
        else msg("card {card} is not in the hand")
    )
    _require_among(cards, game.hands[game.turn], fault, player=game.turn + 1)


def _spend_action(game: Game) -> None:
    if not game.actions:
        raise IllegalMove(phrase("no action is left this round"))
    game.actions -= 1
    game.actor, game.turn = game.turn, (game.turn + 1) % len(game.hands)
    game.points, game.landing, game.bonus = 0, 0, NO_BONUS
    if game.hands[1:]:
        game.tell("turn", player=game.actor + 1)


def _start(game: Game, move: Move) -> None:
    if move.what[0] not in game.sea.starts:
        raise IllegalMove(phrase("the fleet cannot start there"))
    game.tell("start", space=move.what[0])
    _arrive(game, move.what[0])
    if not game.outcome:
        sunrise(game)


def _arrive(game: Game, space: int) -> None:
    sea, game.fleet = game.sea, space
    if sea.terrain[space] != DESTINATION and space // sea.rows == sea.columns - 1:
        game.sea = game.voyage.showing(min(len(sea.cards) + 1, len(game.voyage.cards)))
        if game.sea is not sea:
            game.tell("reveal", number=len(game.sea.cards))
    if game.sea.terrain[space] == DESTINATION:
        game.finish(Outcome.WON)


def _draw(game: Game, _: Move) -> None:
    if not game.deck:
        raise IllegalMove(phrase("the deck is empty"))
    _spend_action(game)
    drawn = game.take(2 if "draw-two" in game.skills else 1)
    game.tell("draw", cards=drawn)
    if drawn[1:]:
        game.offer, game.is_ashore, game.phase = drawn, False, Phase.KEEP
    else:
        game.give(game.actor, drawn)


def _swap(game: Game, move: Move) -> None:
    given, taken = move.what
    _require_in_hand(game, (given,))
    _require_among((taken,), game.row, msg("card {card} is not in the adventure row"))
    _spend_action(game)
    game.release((given,))
    game.give(game.actor, (taken,))
    game.row = tuple([number for number in game.row if number != taken])
    game.add_to_row((given,))
    game.tell("swap", given=given, taken=taken)


def _navigate(game: Game, move: Move) -> None:
    _require_in_hand(game, move.what)
    if not move.what or len(set(move.what)) < len(move.what):
        raise IllegalMove(phrase("navigating takes one or more different cards"))
    _spend_action(game)
    game.release(move.what)
    game.discard(move.what)
    values = [game.rules.cards[number].navigation for number in move.what]
    game.points = sum(values) + game.skills.count("navigation")
    game.tell("navigate", cards=move.what, points=game.points)


def _sail(game: Game, move: Move) -> None:
    (space,) = move.what
    cost = game.sea.step_cost(game.fleet, space)
    if not cost:
        raise IllegalMove(
            phrase(
                "that is not a sea space beside the fleet at {space}",
                space=game.sea.name(game.fleet),
            )
        )
    cost += game.extra_cost
    if cost > game.points:
        raise IllegalMove(
            phrase(
                "the space costs {cost}, and the points left are {points}",
                cost=cost,
                points=game.points,
            )
        )
    game.points -= cost
    game.tell("sail", space=space, cost=cost)
    _arrive(game, space)
    is_spent = space in game.visited and not game.lands_again
    numeral = 0 if is_spent else ISLANDS.get(game.sea.terrain[space], 0)
    game.landing = numeral and numeral + game.skills.count("land-card")
    game.bonus = NO_BONUS


def _land(game: Game, move: Move) -> None:
    most = min(game.landing, len(game.deck))
    if not game.landing:
        raise IllegalMove(phrase("the fleet has not just entered an island with a bonus to take"))
    if not 0 < move.what[0] <= most:
        raise IllegalMove(
            phrase("from 1 to {most} cards can be drawn here", most=most)
            if most
            else phrase("the deck is empty")
        )
    game.visited += (game.fleet,)
    game.offer, game.landing = game.take(move.what[0]), 0
    game.is_ashore, game.phase = True, Phase.KEEP
    game.tell("land", cards=game.offer)


def _keep(game: Game, move: Move) -> None:
    player = game.actor if move.player is None else move.player
    _require_among(move.what, game.offer, msg("card {card} is not among the cards drawn"))
    if player >= len(game.hands):
        raise IllegalMove(phrase("there is no second player"))
    game.give(player, move.what)
    game.offer = tuple([number for number in game.offer if number != move.what[0]])
    game.tell("give" if game.hands[1:] else "keep", card=move.what[0], player=player + 1)
    if game.phase is Phase.KEEP:
        game.deck, game.offer = game.deck + game.offer, ()
        bonus = game.rules.cards[move.what[0]].bonus
        game.bonus = bonus if game.is_ashore and bonus.kind in BONUS_KINDS else NO_BONUS
    if not game.offer:
        game.phase = Phase.ACTIONS


def _claim(game: Game, move: Move) -> None:
    kind, (amount,) = game.bonus.kind, move.what
    if kind in ("", "heal"):
        raise IllegalMove(
            phrase('there is no land bonus to claim; use "heal"')
            if kind
            else phrase("there is no land bonus to claim")
        )
    if not 0 < amount <= game.bonus.amount:
        raise IllegalMove(phrase("the land bonus is at most {amount}", amount=game.bonus.amount))
    if kind == "draw" and amount > len(game.deck):
        raise IllegalMove(phrase("the deck has too few cards"))
    game.tell("bonus", bonus=game.bonus._replace(amount=amount))
    game.bonus = NO_BONUS
    if kind == "morale":
        game.deck, game.discards = game.deck + game.discards[:amount], game.discards[amount:]
    elif kind == "action":
        game.actions += amount
    elif kind == "navigation":
        game.points += amount
    else:
        _draw_bonus(game, game.take(amount))


def _draw_bonus(game: Game, drawn: tuple[int, ...]) -> None:
    game.tell("draw", cards=drawn)
    if game.hands[1:]:
        game.offer, game.phase = drawn, Phase.SHARE
    else:
        game.give(0, drawn)


def _heal(game: Game, move: Move) -> None:
    if game.bonus.kind != "heal":
        raise IllegalMove(phrase("no land bonus allows a trauma to be discarded"))
    _require_among(move.what, game.traumas, msg("card {card} is not a trauma"))
    game.traumas = tuple([number for number in game.traumas if number != move.what[0]])
    game.discard(move.what)
    left = game.bonus.amount - 1
    game.bonus = game.bonus._replace(amount=left) if left else NO_BONUS
    game.tell("heal", card=move.what[0])


def _wait(game: Game, _: Move) -> None:
    _spend_action(game)
    game.tell("wait")


def _end(game: Game, _: Move) -> None:
    game.actions, game.points, game.landing, game.bonus = 0, 0, 0, NO_BONUS
    if game.rules.learnable(game.row, game.held, game.skills):
        game.phase = Phase.LEARN
    else:
        bad_events(game)


def _learn(game: Game, move: Move) -> None:
    learnable = game.rules.learnable(game.row, game.held, game.skills)
    _require_among(
        move.what,
        learnable,
        msg("card {card} is not a skill in hand that the motivation icons pay for"),
    )
    game.release(move.what)
    game.learnt += move.what
    game.skills += (game.rules.cards[move.what[0]].skill,)
    game.tell("learn", skill=game.skills[-1], card=move.what[0])
    bad_events(game)


def _discard(game: Game, move: Move) -> None:
    overfull = [number for hand in game.hands if len(hand) > HAND for number in hand]
    _require_among(
        move.what, overfull, msg("card {card} is not in a hand of more than {n} cards"), n=HAND
    )
    game.release(move.what)
    game.discard(move.what)
    game.tell("discard", card=move.what[0])
    close_round(game)


_ACTING = (Phase.ACTIONS,)
_MOVES: dict[str, tuple[tuple[Phase, ...], Callable[[Game, Move], None]]] = {
    "start": ((Phase.START,), _start),
    "draw": (_ACTING, _draw),
    "swap": (_ACTING, _swap),
    "navigate": (_ACTING, _navigate),
    "sail": (_ACTING, _sail),
    "land": (_ACTING, _land),
    "keep": ((Phase.KEEP, Phase.SHARE), _keep),
    "claim": (_ACTING, _claim),
    "heal": (_ACTING, _heal),
    "wait": (_ACTING, _wait),
    "end": (_ACTING, _end),
    "learn": ((Phase.LEARN,), _learn),
    "decline": ((Phase.LEARN,), lambda game, _: bad_events(game)),
    "discard": ((Phase.DISCARD,), _discard),
}
