import pytest

from tablesetter.rules.adamastor.cards import Bonus, PlayerCard, PlayerDeck, Weather
from tablesetter.rules.adamastor.game import Game, Outcome, Phase, Rulebook, Voyage
from tablesetter.rules.adamastor.maps import MapCard
from tablesetter.rules.adamastor.moves import IllegalMove, read_move, written
from tablesetter.rules.adamastor.setup import Deal
from tablesetter.rules.adamastor.turns import play

UNREST, DISEASE, FATIGUE = range(3)
WEATHER = (Weather("Storm", 0, 2, 2, 1), Weather("Sunny", 3, 0, 4, 0), Weather("Grey", 0, 0, 3, 0))


def skill(name, cost=2):
    return {"skill": name, "skill_cost": cost, "trauma": None}


def game_of(
    cards=None, sea=(". . . . D",), hands=((1, 2, 3),), traumas=(), skills=(), morale=40, **deal
):
    """A game in its first round. The row is 32, 19, 9, and the deck starts 4, 5, 6, 7, 8, 10."""
    plain = PlayerCard(0, "Card", "cloud", (0, 0, 0), 0, 2, trauma=UNREST)
    deck = [plain._replace(number=n, **(cards or {}).get(n, {})) for n in range(1, 41)]
    dealt = (32, 19, 9, *sum(hands, ()), *traumas, deal.get("preview"))
    rest = tuple(n for n in range(1, 41) if n not in dealt)[:morale]
    maps = [
        MapCard("X", "regular", tuple(tuple(r.split()) for r in rows.split("/"))) for rows in sea
    ]
    rules = Rulebook(PlayerDeck("Test", tuple(deck), WEATHER))
    game = Game(rules, Voyage(maps), Deal((32, 19, 9), hands, rest, **deal))
    game.traumas, game.skills = traumas, skills
    return after(game, "start 1-A1")


def after(game, moves):
    for text in moves.split(", "):
        move = read_move(text, game.voyage.whole)
        assert written(move, game.voyage.whole) == text
        play(game, move)
    return game


@pytest.mark.parametrize(
    ("icons", "space", "skills", "actions", "extra"),
    [
        ("sun sun sun", ".", (), 4, 0),
        ("sun sun sun", ".*", (), 4, 0),
        ("black-cloud cloud cloud", ".", (), 3, 0),
        ("black-cloud cloud sun", ".*", (), 2, 1),
        ("black-cloud sun sun", ".*", (), 3, 0),
        ("cloud cloud cloud", ".*", (), 3, 0),
        ("black-cloud black-cloud sun", ".", (), 2, 1),
        ("black-cloud black-cloud sun", ".", ("ignore-black-cloud",), 3, 0),
        ("black-cloud cloud sun", ".*", ("ignore-black-cloud",), 3, 0),
        ("sun sun sun", ".", ("extra-action",), 5, 0),
    ],
)
def test_weather(icons, space, skills, actions, extra):
    cards = {n: {"weather": icon} for n, icon in zip((32, 19, 9), icons.split(), strict=True)}
    game = game_of(cards, [f"{space} . . . D"], skills=skills)
    assert (game.actions, game.extra_cost) == (actions, extra)


def test_a_swap_sorts_the_row_and_leaves_the_weather_as_it_was():
    game = after(game_of({n: {"weather": "black-cloud"} for n in (32, 19)}), "swap 2 32")
    assert (game.row, game.hands, game.extra_cost, game.actions) == (
        (19, 9, 2),
        ((1, 3, 32),),
        1,
        1,
    )
    assert after(game, "navigate 1 3, sail 1-A2").points == 1


def test_draw_and_draw_two():
    assert after(game_of(), "draw").hands == ((1, 2, 3, 4),)
    game = after(game_of({5: {"bonus": Bonus("morale", 1)}}, skills=("draw-two",)), "draw, keep 5")
    assert (game.hands, game.deck[0], game.deck[-1], game.bonus.kind) == (((1, 2, 3, 5),), 6, 4, "")


@pytest.mark.parametrize("times", [0, 1, 2])
def test_the_navigation_skill_adds_up(times):
    assert after(game_of(skills=("navigation",) * times), "navigate 1 2").points == 4 + times


def test_points_do_not_outlast_their_action():
    assert after(game_of(), "navigate 1 2, sail 1-A2, draw").points == 0


def test_the_edge_turns_up_the_next_card_and_the_fleet_sails_on():
    game = after(
        game_of({1: {"navigation": 9}}, [". . .", ". . .", ". . D"]), "navigate 1, sail 1-A2"
    )
    assert game.sight().hidden_cards == 2
    assert after(game, "sail 1-A3").sight().hidden_cards == 1
    assert after(game, "sail 2-A2").points == 3


def test_a_hidden_half_costs_nothing_more_but_gives_its_island():
    game = after(game_of(sea=[". . .", "I2 . D"]), "navigate 1 2, sail 1-A2, sail 1-A3")
    assert (game.points, game.landing) == (0, 2)


def test_any_landing_space_wins_at_once():
    for row in "ABC":
        game = game_of({1: {"navigation": 9}}, [". . D/. . D/. . D"])
        way = "sail 1-A2" if row != "C" else "sail 1-A2, sail 1-B2"
        assert after(game, f"navigate 1, {way}, sail 1-{row}3").outcome is Outcome.WON


def ashore(bonus=None, island="I3", **options):
    cards = {5: {"bonus": bonus or Bonus()}}
    return after(game_of(cards, [f". {island} . . D"], **options), "navigate 1 2, sail 1-A2")


def test_the_rulebooks_islands_of_three_and_of_one():
    game = after(ashore(Bonus("action", 1)), "land 3, keep 5, claim 1")
    assert (game.hands, game.deck[0], game.deck[-2:], game.actions) == (((3, 5),), 7, (4, 6), 3)
    assert after(ashore(island="I1"), "land 1, keep 4").hands == ((3, 4),)


def test_the_land_card_skill_draws_one_more():
    assert after(ashore(island="I1", skills=("land-card",)), "land 2").offer == (4, 5)


def test_each_kind_of_land_bonus():
    def claimed(kind, move="claim 2", **options):
        return after(ashore(Bonus(kind, 2), **options), f"land 2, keep 5, {move}")

    assert (claimed("morale").deck[-2:], claimed("morale").discards) == ((2, 1), ())
    assert claimed("draw").hands == ((3, 5, 6, 7),)
    assert claimed("draw", "claim 1").hands == ((3, 5, 6),)
    assert claimed("navigation").points == 3
    assert claimed("heal", "heal 20, heal 22", traumas=(20, 21, 22)).traumas == (21,)


def test_an_island_serves_once_but_a_forfeited_one_can_be_used_later():
    back_again = "navigate 3 4, sail 1-A1, navigate 5 6, sail 1-A2"
    used = after(ashore(hands=((1, 2, 3, 4, 5, 6),)), f"land 1, keep 7, {back_again}")
    passed = after(ashore(hands=((1, 2, 3, 4, 5, 6),)), back_again)
    assert (used.landing, passed.landing) == (0, 3)


def event_example(unrest_in_row=0):
    """Two motivation, three disease and three fatigue in the row; four traumas beside it."""
    cards = {
        32: {"threats": (unrest_in_row, 1, 1), "motivation": 1},
        19: {"threats": (0, 1, 1), "motivation": 1},
        9: {"threats": (0, 1, 1)},
        21: {"trauma": DISEASE},
        22: {"trauma": FATIGUE},
        23: {"trauma": FATIGUE},
        1: skill("navigation"),
    }
    return after(game_of(cards, traumas=(20, 21, 22, 23)), "end, learn 1")


def test_the_rulebooks_event_phase():
    game = event_example()
    assert (game.skills, game.discards, game.removed) == (("navigation",), (6, 5, 4), ())
    assert (game.outcome, game.round) == (None, 2)


def test_two_more_unrest_icons_make_that_a_riot():
    assert (event_example(1).outcome, event_example(2).outcome) == (None, Outcome.RIOT)


def test_the_rulebooks_sunset():
    game = after(game_of(), "end")
    assert (game.traumas, game.row) == ((9,), (32, 19, 4))
    game = after(game_of({9: skill("navigation")}), "end")
    assert (game.traumas, game.discards) == ((), (9,))


def test_the_hand_is_cut_to_three_after_sunset():
    game = after(game_of(), "draw, draw, end, discard 1")
    assert (game.phase, game.traumas) == (Phase.DISCARD, (9,))
    assert (after(game, "discard 5").hands, game.round) == (((2, 3, 4),), 2)


@pytest.mark.parametrize(
    ("icons", "cost", "skills", "offered"),
    [(1, 2, (), False), (2, 2, (), True), (3, 2, (), True), (2, 3, (), False), (3, 3, (), True),
     (2, 3, ("cheaper-skills",), True), (1, 2, ("cheaper-skills",), True)],
)  # fmt: skip
def test_what_motivation_pays_for(icons, cost, skills, offered):
    game = game_of({32: {"motivation": icons}, 1: skill("draw-two", cost)}, skills=skills)
    assert (after(game, "end").phase is Phase.LEARN) == offered


def test_one_skill_a_round_which_counts_at_once():
    cards = {
        32: {"motivation": 2, "threats": (3, 3, 3)},
        1: skill("ignore-fatigue"),
        2: skill("draw-two"),
    }
    assert after(game_of(cards), "end, learn 1").round == 2
    assert after(game_of(cards), "end, decline").outcome is Outcome.RIOT


def test_unrest_replaces_the_lowest_card_before_the_later_events_are_counted():
    cards = {32: {"threats": (3, 0, 2)}, 19: {"threats": (2, 0, 0)}, 4: {"threats": (0, 0, 3)}}
    game = after(game_of(cards), "end")
    assert (game.traumas, game.discards) == ((9, 4), (7, 6, 5))


@pytest.mark.parametrize(("skills", "removed"), [((), (4, 5, 6)), (("ignore-disease",), (4, 5))])
def test_disease_removes_a_card_for_each_such_trauma(skills, removed):
    cards = {32: {"threats": (0, 3, 0)}} | {n: {"trauma": DISEASE} for n in (20, 21, 22)}
    game = after(game_of(cards, traumas=(20, 21, 22), skills=skills), "end")
    assert (game.removed, game.discards) == (removed, ())


@pytest.mark.parametrize("threat", ["unrest", "disease", "fatigue"])
def test_ignoring_any_one_icon_stops_a_bare_riot(threat):
    game = game_of({32: {"threats": (3, 3, 3)}}, skills=(f"ignore-{threat}",))
    assert after(game, "end").outcome is None


def test_an_empty_deck_loses_only_when_a_card_is_needed():
    game = after(game_of(morale=1), "end")
    assert (game.deck, game.outcome) == ((), None)
    assert after(game, "end").outcome is Outcome.MORALE
    tired = {32: {"threats": (0, 0, 3)}, 19: {"threats": (0, 0, 2)}}
    assert after(game_of(tired, morale=2), "end").outcome is Outcome.MORALE


def test_less_luck_adds_the_preview_card():
    game = after(game_of(preview=25), "end")
    assert (game.row, game.preview) == ((32, 25, 19), 4)


def test_two_players_alternate_and_pass_the_captains_token():
    game = after(
        game_of(hands=((1, 2, 3), (11, 12, 13)), captain=2), "navigate 11, navigate 1, draw"
    )
    assert game.hands == ((2, 3), (12, 13, 4))
    assert after(game, "end, draw, wait, draw").hands == ((2, 3, 6, 7), (12, 13, 4))


def test_two_players_share_what_an_island_gives():
    game = ashore(Bonus("draw", 2), hands=((1, 2, 3), (11, 12, 13)), captain=1)
    after(game, "land 2, keep 5 for 2, claim 2, keep 7, keep 6 for 2")
    assert game.hands == ((3, 7), (11, 12, 13, 5, 6))


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ("wait, wait, wait", "draw", "no action is left"),
        ("draw", "swap 7 9", "card 7 is not in the hand"),
        ("draw", "swap 1 2", "card 2 is not in the adventure row"),
        ("draw", "navigate 1 1", "different cards"),
        ("navigate 1", "sail 1-A2", "costs 3, and the points left are 2"),
        ("navigate 1 2 3", "sail 1-A3", "not a sea space beside"),
        ("navigate 1 2, sail 1-A2", "land 2", "from 1 to 1"),
        ("navigate 1 2, sail 1-A2, draw", "land 1", "has not just entered"),
        ("navigate 1 2, sail 1-A2, land 1", "end", "waiting for one of the drawn cards"),
        ("navigate 1 2, sail 1-A2, land 1", "keep 4 for 2", "no second player"),
        ("draw", "claim 1", "no land bonus"),
        ("draw", "heal 9", "no land bonus"),
        ("draw", "learn 1", "waiting for an action"),
        ("draw, end", "discard 9", "not in a hand"),
        ("draw", "sial 1-A2", 'did you mean "sail"'),
        ("draw", "swap 1", 'like "swap 12 30"'),
        ("draw", "sail 9-A1", "no space"),
    ],
)
def test_an_illegal_move_is_explained_and_changes_nothing(before, move, reason):
    game = after(game_of(sea=[". I1 . . D"]), before)
    state = dict(vars(game))
    with pytest.raises(IllegalMove, match=reason):
        after(game, move)
    assert vars(game) == state
