from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tablesetter.generators import Dice
from tablesetter.generators.adamastor.bot import Bot
from tablesetter.generators.adamastor.deals import deal_cards
from tablesetter.generators.adamastor.playtest import BOTS, Plan, play_seed
from tablesetter.generators.adamastor.solver import winnable_deal
from tablesetter.generators.adamastor.voyages import chart_voyage
from tablesetter.rules import Refusal
from tablesetter.rules.adamastor.cards import (
    BONUS_KINDS,
    SKILLS,
    Bonus,
    PlayerCard,
    PlayerDeck,
    Weather,
)
from tablesetter.rules.adamastor.game import Game, Outcome, Rulebook, Voyage
from tablesetter.rules.adamastor.maps import TERRAIN_NAMES, MapCard
from tablesetter.rules.adamastor.moves import Move
from tablesetter.rules.adamastor.replay import replay
from tablesetter.rules.adamastor.setup import Deal, Setup
from tablesetter.rules.adamastor.turns import play
from tablesetter.schemas.adamastor.shipped import our_deck

OURS = Rulebook(our_deck())


def wild_deck(dice):
    """Any deck that the schema allows, however silly."""

    def card(number):
        threats = tuple(dice.weighted([(0, 12), (1, 5), (3, 1)]) for _ in range(3))
        bonus = Bonus(dice.pick([*BONUS_KINDS, "text"]), dice.roll(9))
        weather = dice.pick(["sun", "cloud", "black-cloud"])
        made = PlayerCard(number, "Card", weather, threats, dice.below(3), dice.below(top), bonus)
        if dice.chance(1, 2):
            return made._replace(trauma=dice.below(3))
        return made._replace(skill=dice.pick(list(SKILLS)), skill_cost=dice.between(2, 3))

    top = dice.pick([1, 3, 3, 4, 10])
    weather = [Weather("W", 0, black, dice.below(7), dice.below(4)) for black in (2, 0)]
    return PlayerDeck("Wild", tuple(map(card, range(1, 41))), tuple(weather))


def wild_voyage(dice):
    afloat = [token for token in TERRAIN_NAMES if token not in "LDS"]

    def card(last):
        rows = [[dice.pick(afloat) + "*" * dice.below(2) for _ in range(5)] for _ in range(3)]
        rows[0][2], rows[1][3] = "L", "D" if last else rows[1][3]
        return MapCard("X", "regular", tuple(map(tuple, rows)))

    return [card(n == 3) for n in range(4)]


@pytest.mark.slow
@settings(max_examples=120)
@given(
    st.integers(0, 9999),
    st.sampled_from(list(BOTS)),
    st.integers(1, 2),
    st.booleans(),
    st.booleans(),
)
def test_every_game_ends_and_no_card_is_lost_or_doubled(number, bot, players, less_luck, is_wild):
    seed, dice = str(number), Dice(str(number))
    rules = Rulebook(wild_deck(dice)) if is_wild else OURS
    cards = wild_voyage(dice) if is_wild else chart_voyage(seed, "regular")
    game, player = Game(rules, Voyage(cards), deal_cards(seed, players, less_luck)), BOTS[bot](seed)
    for _ in range(5000):
        play(game, player(game.sight()))
        piles = (game.deck, game.row, game.held, game.discards, game.removed, game.traumas)
        everywhere = [*sum(piles, ()), *game.learnt, *game.offer, *filter(None, [game.preview])]
        assert sorted(everywhere) == list(range(1, 41))
        if game.outcome:
            return
    pytest.fail("the game went on for 5,000 moves")


@pytest.mark.parametrize("seed", list("abcdef"))
def test_hidden_cards_do_not_change_the_bots_move(seed):
    cards, bot, dice = chart_voyage(seed, "hard"), Bot(), Dice(seed, "other")
    game = Game(OURS, Voyage(cards), deal_cards(seed, less_luck=seed < "c"))
    while not game.outcome:
        other, shown = game.copy(), len(game.sea.cards)
        other.deck = tuple(dice.shuffled(game.deck))
        other.voyage = Voyage([*cards[:shown], *chart_voyage("elsewhere", "hard")[shown:]])
        other.sea = other.voyage.showing(shown)
        move = bot(game.sight())
        assert Bot()(other.sight()) == move
        play(game, move)


def test_the_planner_beats_greed_and_greed_beats_chance():
    def wins(bot):
        games = map(partial(play_seed, Plan(our_deck(), bot, "easy")), map(str, range(100)))
        return sum(record.outcome is Outcome.WON for _, record in games)

    assert wins("planner") > 60 > 30 > wins("greedy") > wins("random")


@pytest.mark.parametrize(
    ("difficulty", "players", "less_luck"),
    [("easy", 1, True), ("regular", 2, False), ("hard", 1, False)],
)
def test_a_winnable_deal_is_won_by_its_moves(difficulty, players, less_luck):
    cards = chart_voyage("won", difficulty)
    deal, proof = winnable_deal("won", cards, our_deck(), players, less_luck)
    assert replay(Setup(cards, deal), our_deck(), proof.moves).is_won
    assert not replay(Setup(cards, deal), our_deck(), proof.moves[:-1]).is_won


def test_a_hopeless_deck_is_refused():
    becalmed = our_deck()._replace(weather=(Weather("Calm", 0, 0, 0, 0),))
    with pytest.raises(Refusal, match="no win was found in 30 shuffles"):
        winnable_deal("x", chart_voyage("x", "easy"), becalmed, 1, False)


@pytest.mark.parametrize(("threats", "is_held"), [((3, 3, 3), True), ((0, 0, 0), False)])
def test_the_bot_holds_back_the_one_card_that_stops_a_riot_that_the_preview_shows(threats, is_held):
    plain = PlayerCard(0, "Card", "cloud", (0, 0, 0), 0, 2, skill="land-card", skill_cost=3)
    icons = {1: (0, 0, 0), 2: (3, 3, 3), 3: (3, 3, 3), 20: threats}
    cards = [plain._replace(number=n, threats=icons.get(n, (0, 0, 0))) for n in range(1, 41)]
    rules = Rulebook(PlayerDeck("Test", tuple(cards), (Weather("Any", 0, 0, 1, 0),)))
    sea = Voyage([MapCard("X", "destination", ((*"." * 12, "D"),))])
    game = Game(rules, sea, Deal((40, 39, 38), ((1, 2, 3),), tuple(range(4, 20)), preview=20))
    bot = Bot()
    play(game, bot(game.sight()))
    assert bot(game.sight()) == Move("navigate", (2, 3) if is_held else (2, 3, 1))
