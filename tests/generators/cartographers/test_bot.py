from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablesetter.api.cartographers.options import sheet_model
from tablesetter.generators.cartographers.bot import par_of, play_solo
from tablesetter.generators.cartographers.bot_aims import CONCERNS, FITTED, waits_of
from tablesetter.generators.cartographers.bot_view import Outlook, look
from tablesetter.generators.cartographers.bot_weights import HINTS, MEASURES, POINT
from tablesetter.rules.cartographers.boards import Board
from tablesetter.rules.cartographers.drawn_map import DrawnMap
from tablesetter.rules.cartographers.edicts import SCORING_CARDS, monster_penalty, mountain_coins
from tablesetter.rules.cartographers.solo_cards import EXPLORE_CARDS, card_named, time_of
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
    view = look(board, Outlook([], 0, [], 0), board.bits(land.empty), [*map(board.bits, drawn)], 0)
    expected = {name: card.score(land).points for name, card in SCORING_CARDS.items()}
    upkeep = min(14, mountain_coins(land).points) - monster_penalty(land).points
    expected |= {"coins and monsters": upkeep, "room": 0}
    for name, concern in CONCERNS.items():
        measures = concern.measures(board, view)
        assert measures[0] == expected[name], name
        assert len(measures) == len(MEASURES[name])
        assert len(concern.hints(board, view)) == len(HINTS[name])


def test_an_edict_matters_only_for_the_seasons_that_still_score_it():
    waits = [waits for _, waits in waits_of(EDICTS_A_TO_D, 2, 3)]
    assert waits == [(9,), (), (3,), (3, 9), (3, 9), (9,)]
    last_card = FITTED.aims(EDICTS_A_TO_D, 3, 0)
    assert [aim.weights[0] for aim in last_card] == [POINT] * 4
    assert not any(weight for aim in last_card for weight in aim.weights[1:])


def with_other_cards_after(world, season, count):
    """The season goes on with cards that it did not have, and later ones are another game's."""
    kept = list(world.card_order[season][:count])
    others = [card.name for card in EXPLORE_CARDS if card.name not in kept]
    others.sort(key=lambda name: name in world.card_order[season])
    while time_of(map(card_named, kept)) < (8, 8, 7, 6)[season]:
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
