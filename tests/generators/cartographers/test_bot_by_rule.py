from statistics import fmean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from layout import ROOT

from tablesetter.api.cartographers.bot import par_of, play_solo, shipped_weights
from tablesetter.api.cartographers.dealing import sheet_model
from tablesetter.api.cartographers.packs import pack_of
from tablesetter.api.games import GAMES
from tablesetter.engine.run import Run
from tablesetter.generators.cartographers.bot.features import features_by_rule
from tablesetter.generators.cartographers.bot.player import Bot
from tablesetter.generators.cartographers.bot.view import Outlook, View
from tablesetter.generators.cartographers.cards import with_cards
from tablesetter.rules.cartographers.ambush import Ambush
from tablesetter.rules.cartographers.boards import Board
from tablesetter.rules.cartographers.packs.matching import points_of
from tablesetter.rules.cartographers.packs.pack import Pack, RuleCard
from tablesetter.rules.cartographers.packs.rule import (
    CONTENTS,
    EDGE,
    JOINED,
    LINES,
    NONE,
    TERRAINS,
    Amount,
    Rule,
)
from tablesetter.rules.cartographers.played_checks import check_game
from tablesetter.rules.cartographers.scoring import score_game
from tablesetter.rules.cartographers.solo import Position
from tablesetter.rules.cartographers.solo_cards import ExploreCard, Shape
from tablesetter.rules.cartographers.spaces import Space

BASE = pack_of(Run(GAMES), ROOT / "tests/support/base-cards.yaml", only=True)
HEROES = pack_of(None, "heroes", only=True)
SIDE_A = sheet_model("", map="a")[0]
PAIR = (Space(0, 0), Space(0, 1))
NAMES = st.sampled_from(CONTENTS)
AMOUNTS = st.sampled_from(
    [Amount(), NONE, Amount(2), Amount(1, 1), Amount(0, 2), Amount(3, 4), Amount(same_as="farm")]
)
COUNTS = st.lists(st.tuples(st.sampled_from([*CONTENTS, EDGE, TERRAINS]), AMOUNTS), max_size=2)


@st.composite
def any_rule(draw):
    def seldom(values, otherwise):
        return draw(values) if draw(st.integers(0, 3)) == 3 else otherwise

    each = draw(st.sampled_from(["space", "space", "square", *LINES, *JOINED]))
    of = st.lists(NAMES, min_size=1, max_size=2, unique=True).map(tuple)
    via, linked_to = seldom(st.tuples(NAMES, NAMES), ("", ""))
    return Rule(
        points=draw(st.sampled_from([1, 3, -2])),
        each=each,
        of=seldom(of, ()) if each in LINES else draw(of),
        size=seldom(st.sampled_from([Amount(2), Amount(1, 1), Amount(3, 4)]), None),
        having=seldom(COUNTS.map(tuple), ()),
        touching=tuple(draw(COUNTS)),
        surrounded_by=seldom(of, ()),
        shape=seldom(st.just(PAIR), ()),
        via=via,
        linked_to=linked_to,
        only=seldom(st.sampled_from(["largest", "second-largest", "smallest", "best"]), ""),
        per=seldom(st.sampled_from(["space", "row", "column", "row-or-column"]), ""),
        per_touching=seldom(NAMES, ""),
    )


PUBLISHED_RULES = [r for pack in (BASE, HEROES) for c in pack.scoring_cards for r in c.rules]
ROWS = st.lists(st.text("....RMWTTVVFFSSX", min_size=6, max_size=6), min_size=5, max_size=5)


def view_of(rows):
    board = Board([row.translate(str.maketrans("TVFSX", ".....")) for row in rows])
    marks = {Space(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
    drawn = tuple(board.bits(at for at in marks if marks[at] == symbol) for symbol in "TVFSX")
    return board, View(board, Position(board.free ^ sum(drawn), drawn), Outlook())


def measured(rule, rows):
    (board, view), (_, features) = view_of(rows), features_by_rule(rule)
    if features.look_ahead:
        features.look_ahead(board, view)
    return features.measures(board, view)


@settings(max_examples=300)
@given(any_rule() | st.sampled_from(PUBLISHED_RULES), ROWS)
def test_any_rule_is_counted_as_the_scorer_counts_it_and_has_weights(rule, rows):
    (board, view), (group, features) = view_of(rows), features_by_rule(rule)
    measures = measured(rule, rows)
    assert measures["points"] == points_of([rule], board, view.layers)
    assert list(measures) == list(measured(rule, ["......"] * 5))
    assert measures.keys() <= shipped_weights().measures[group].keys()
    hints = {hint.name for hint in features.listed_hints(board, view)}
    assert hints <= shipped_weights().hints[group].keys()


LAKE = Rule(3, "cluster", ("water",), size=Amount(4), touching=(("farm", Amount()),))


@pytest.mark.parametrize(
    ("rule", "rows", "credit"),
    [
        (LAKE, ["SSS..", "F....", "....."], {"lack 1": 3}),
        (LAKE, ["SS...", ".....", "....."], {"lack 3": 3}),
        (LAKE, ["SSSM.", "FMM..", "....."], {}),
        (
            Rule(2, "row", having=(("forest", Amount(3)),)),
            ["TT...", "TVVV.", "....."],
            {"lack 1": 2, "lack 3": 2},
        ),
        (
            Rule(3, "space", ("mountain",), via="forest", linked_to="mountain"),
            ["MT..M", "....."],
            {"lack 2": 6},
        ),
        (
            Rule(4, "space", ("water",), touching=(("farm", Amount(2)),)),
            ["FS..S", "....."],
            {"lack 1": 4, "lack 1, up to 3": 4, "lack 2": 4},
        ),
    ],
)
def test_what_nearly_counts_earns_partial_credit(rule, rows, credit):
    measures = measured(rule, rows)
    assert {name: n for name, n in measures.items() if n and name.startswith("lack")} == credit


def deal(pack, seed):
    return with_cards(SIDE_A._replace(pack=pack), seed, solo=True)


def points_from(name, game):
    edicts = [edict for season in score_game(game).seasons for edict in season.edicts]
    return sum(edict.scored.points for edict in edicts if edict.name == name)


def test_a_penalty_is_avoided_and_the_same_rule_as_a_reward_is_sought():
    def spaces_earned(points):
        rule = Rule(points, "space", ("forest",), touching=((EDGE, Amount()),))
        pack = Pack((RuleCard("Rim", "forest", (rule,)),), alone=True)
        return points_from("Rim", play_solo(deal(pack, "rim"))) // points

    assert spaces_earned(-2) <= 2
    assert spaces_earned(2) >= 12


def test_a_packs_deck_ambushes_and_seasons_are_played():
    cards = tuple(
        ExploreCard(None, f"Card {number}", 2, (terrain,), (Shape(PAIR),))
        for number, terrain in enumerate(["monster", "forest", "farm", "water", "village"] * 2)
    )
    ambush = Ambush("Wolves", PAIR, True, "top-left")
    pack = Pack(explore_cards=cards, ambushes=(ambush,), season_times=(20, 12, 3, 1), alone=True)
    world = deal(pack, "deck")
    game = play_solo(world)
    assert all(len(move.spaces) == 2 for move in game.moves)
    assert {move.card for move in game.moves} == {"Wolves", *(card.name for card in cards)}
    assert list(check_game(game)) == []
    assert list(Bot(world, shipped_weights()).still_to_score(1, 5))[-1].waits == (9,)


@pytest.mark.slow
def test_the_bot_stays_strong_with_the_base_cards_as_rules():
    """The benchmark has the figure itself, some three standard errors over this floor."""
    assert fmean(par_of(deal(BASE, f"floor-{number}")) for number in range(24)) > 108
