import importlib.util
import json
import random
from collections import Counter, defaultdict
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st
from layout import ROOT

from tablesetter.api.cartographers.bot import WEIGHTS_FILE, par_of, play_solo, shipped_weights
from tablesetter.api.cartographers.dealing import sheet_model
from tablesetter.generators.cartographers.bot.features import FEATURES
from tablesetter.generators.cartographers.bot.player import Bot, Evaluator
from tablesetter.generators.cartographers.bot.view import Outlook, View
from tablesetter.generators.cartographers.bot.weights import POINT
from tablesetter.rules.cartographers.boards import Board
from tablesetter.rules.cartographers.drawn_map import DrawnMap
from tablesetter.rules.cartographers.edicts import (
    SCORING_CARDS,
    Scored,
    monster_penalty,
    mountain_coins,
)
from tablesetter.rules.cartographers.packs.box import box_of
from tablesetter.rules.cartographers.packs.pack import NO_PACK
from tablesetter.rules.cartographers.scoring import score_game
from tablesetter.rules.cartographers.solo import DrawnShape, Position, play
from tablesetter.rules.cartographers.solo_cards import EXPLORE_CARDS, time_of
from tablesetter.rules.cartographers.world import Map

EDICTS_A_TO_D = ("Treetower", "Canal Lake", "Wildholds", "Borderlands")
DRAWN_MAPS = st.integers(1, 7).flatmap(
    lambda width: st.lists(
        st.lists(st.sampled_from("..RMWTTVVVFSXfs"), min_size=width, max_size=width).map("".join),
        min_size=1,
        max_size=7,
    )
)


def solo(seed, **options):
    return sheet_model(seed, solo=True, **options)[0]


@given(DRAWN_MAPS)
def test_the_bot_counts_points_as_the_scorer_does(rows):
    """A small letter is drawn on ruins."""
    grid = tuple(row.translate(str.maketrans("TVFSXfs", ".....RR")) for row in rows)
    board, land = Board(grid), DrawnMap(Map(grid), [row.upper() for row in rows])
    drawn = (land.forests, land.villages, land.farms, land.waters, land.monsters)
    view = View(board, Position(board.bits(land.empty), (*map(board.bits, drawn),)), Outlook())
    expected = {name: card.score(land).points for name, card in SCORING_CARDS.items()}
    upkeep = min(14, mountain_coins(land).points) - monster_penalty(land).points
    expected |= {"coins and monsters": upkeep, "room": 0}
    weights = shipped_weights()
    for group, features in FEATURES.items():
        measures = features.measures(board, view)
        assert measures["points"] == expected[group], group
        assert measures.keys() == weights.measures[group].keys()
        assert features.hints(board, view).keys() == weights.hints[group].keys()


def views_in_a_random_game(seed):
    world = solo(seed, map="a")._replace(edicts=("Lost Barony",) * 4)
    bot, luck, views = Bot(world, shipped_weights()), random.Random(seed), []

    def one_of(items):
        return items[int(luck.random() * len(items))]

    def choose(turn):
        views.append((bot.board, Evaluator(bot, turn).now))
        terrains, places, coin = one_of(turn.choices)
        return DrawnShape(one_of(terrains), one_of(places).spaces, coin)

    play(bot.board, world, choose)
    return views


def test_each_name_keeps_its_meaning(snapshot):
    """A weight was fitted to what its name counted. No two sums are alike, so a swap shows."""
    sums = defaultdict(Counter)
    views = [one for number in range(8) for one in views_in_a_random_game(f"names-{number}")]
    for number, (board, view) in enumerate(views, 1):
        for group, features in FEATURES.items():
            measures = features.measures(board, view).items()
            sums[group].update({name: number * count for name, count in measures})
            hints = features.hints(board, view).items()
            sums[f"{group}, hints"].update(
                {name: sum(board.indices(bits & view.empty)) for name, bits in hints}
            )
    for group, named in sums.items():
        assert len(set(named.values())) == len(named), (group, named)
    assert {group: dict(named) for group, named in sums.items()} == snapshot


def test_an_edict_matters_only_for_the_seasons_that_still_score_it():
    bot = Bot(solo("waits")._replace(edicts=EDICTS_A_TO_D), shipped_weights())
    assert {one.group: one.waits for one in bot.still_to_score(2, 3)} == {
        "Treetower": (9,),
        "Wildholds": (3,),
        "Borderlands": (3, 9),
        "coins and monsters": (3, 9),
        "room": (9,),
    }
    for one in bot.still_to_score(3, 0):
        assert {name: w for name, w in one.weights.measures.items() if w} == {"points": POINT}


def test_a_new_scoring_card_is_played_for_its_points(monkeypatch):
    def lakes(land):
        return Scored(5 * len(land.waters))

    card = SCORING_CARDS["Canal Lake"]._replace(name="Lakes", score=lakes)
    monkeypatch.setitem(SCORING_CARDS, "Lakes", card)
    world = solo("new-card", map="a")._replace(edicts=("Lakes", *EDICTS_A_TO_D[::2], "Borderlands"))
    game = play_solo(world)
    assert score_game(game).seasons[-1].edicts[-1][2].points >= 5 * 20


@pytest.mark.slow
def test_a_short_fit_keeps_settled_weights_and_learns_a_missing_one():
    spec = importlib.util.spec_from_file_location("fit", ROOT / "benchmarks/cartographers_fit.py")
    fit = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(fit)
    content, before = json.loads(WEIGHTS_FILE.read_bytes()), shipped_weights().measures
    assert fit.text_of(content) == WEIGHTS_FILE.read_text("utf-8")
    del content["measures"]["room"]["free ruins"]
    fit.fit_round(content, NO_PACK, range(1, 2))
    assert any(content["measures"]["room"].pop("free ruins"))
    changes = [
        abs(new - old)
        for group, rows in content["measures"].items()
        for name, row in rows.items()
        for new, old in zip(row, before[group][name], strict=True)
    ]
    assert max(changes) <= POINT // 100


def with_other_cards_after(world, season, count):
    """The season goes on with cards that it did not have, and later ones are another game's."""
    kept = list(world.card_order[season][:count])
    others = [card.name for card in EXPLORE_CARDS if card.name not in kept]
    others.sort(key=lambda name: name in world.card_order[season])
    while time_of(map(box_of(NO_PACK).card_named, kept)) < (8, 8, 7, 6)[season]:
        kept.append(others.pop(0))
    later = [
        tuple(name for name in cards if name not in world.ambushes)
        for cards in solo("another").card_order[season + 1 :]
    ]
    return world._replace(card_order=(*world.card_order[:season], tuple(kept), *later))


@pytest.mark.parametrize(("season", "count"), [(0, 1), (0, 4), (1, 3), (2, 2), (3, 2)])
def test_later_cards_do_not_change_a_move(season, count):
    world = solo(f"blind-{season}-{count}", map="a")
    seen = sum(map(len, world.card_order[:season])) + count
    moves = play_solo(world).moves
    other_moves = play_solo(with_other_cards_after(world, season, count)).moves
    assert moves[:seen] == other_moves[:seen]
    assert moves[seen].card != other_moves[seen].card


@pytest.mark.slow
def test_the_bot_stays_strong():
    """A floor some two standard errors under its mean. The benchmark has the figure itself."""
    assert fmean(par_of(solo(f"floor-{number}", map="a")) for number in range(60)) > 120
