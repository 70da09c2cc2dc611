import pytest
from hypothesis import given
from hypothesis import strategies as st
from solo_referee import allowed, ambushed

from tablesetter.rules.cartographers.boards import Board, turnings
from tablesetter.rules.cartographers.packs.box import box_of
from tablesetter.rules.cartographers.packs.pack import NO_PACK
from tablesetter.rules.cartographers.solo import ambush_walk, choices, landing
from tablesetter.rules.cartographers.solo_cards import AMBUSH_CARDS, EXPLORE_CARDS
from tablesetter.rules.cartographers.solo_tally import Compared, EdictResult, Sample, student_t
from tablesetter.rules.cartographers.spaces import Extent, Space, regions

GRIDS = st.integers(1, 8).flatmap(
    lambda width: st.lists(
        st.lists(st.sampled_from("....RMW"), min_size=width, max_size=width).map("".join),
        min_size=1,
        max_size=8,
    )
)


def names(board, bits):
    return " ".join(map(str, board.spaces(bits)))


def lands(name, *rows):
    board = Board(rows)
    return names(board, landing(board, board.free, box_of(NO_PACK).card_named(name).ambush))


def test_each_base_ambush_starts_in_its_corner_unturned():
    rows = ["." * 11] * 11
    assert lands("Goblin Attack", *rows) == "I9 J10 K11"
    assert lands("Bugbear Assault", *rows) == "A9 A11 B9 B11"
    assert lands("Kobold Onslaught", *rows) == "I1 J1 J2 K1"
    assert lands("Gnoll Raid", *rows) == "A1 A2 B1 C1 C2"


def test_an_ambush_goes_its_way_round_then_further_in_and_is_skipped_at_last():
    assert lands("Ogre Charge", "....", "....", "....", "M...") == "C2 C3 D2 D3"
    assert lands("Ratman Strike", ".....", ".....", "....M") == "C2 C3 C4"
    assert lands("Ogre Charge", "WWWW", "W..W", "W.RW", "WWWW") == "B2 B3 C2 C3"
    assert lands("Ogre Charge", "...", ".M.", "...") == ""
    assert lands("Goblin Attack", "..", "..") == ""


@pytest.mark.parametrize("card", AMBUSH_CARDS, ids=lambda card: card.key)
def test_an_ambush_tries_every_place_once(card):
    width, height = card.ambush.span
    walk = ambush_walk(Extent(7, 12), card.ambush)
    assert len(set(walk)) == len(walk) == (8 - width) * (13 - height)


@given(GRIDS)
def test_ambushes_land_where_the_plain_rules_say(grid):
    board = Board(grid)
    for card in AMBUSH_CARDS:
        expected = ambushed(card.key, set(board.spaces(board.free)), len(grid), len(grid[0]))
        assert set(board.spaces(landing(board, board.free, card.ambush))) == expected


@given(GRIDS, st.sampled_from(EXPLORE_CARDS[2:]), st.booleans())
def test_the_choices_are_all_that_the_plain_rules_allow(grid, card, on_ruins):
    board = Board(grid)
    empty, ruins = set(board.spaces(board.free)), set(board.spaces(board.ruins))
    terrains, places = allowed(card.name, empty, ruins, on_ruins)
    found = choices(board, board.free, card, on_ruins)
    offered = {frozenset(board.spaces(at.spaces)): one.coin for one in found for at in one.places}
    assert offered == places
    assert all(list(one.terrains) == terrains for one in found)


def test_one_space_stands_in_for_a_shape_with_no_room():
    board, hamlet = Board(["R.M."]), box_of(NO_PACK).card_named("Hamlet")
    (plain,), (unmet,) = (choices(board, board.free, hamlet, ruins) for ruins in (False, True))
    assert (plain.terrains, len(plain.places), plain.coin) == (("village",), 3, False)
    assert (len(unmet.terrains), len(unmet.places), unmet.coin) == (5, 3, False)


def test_shapes_are_turned_and_mirrored():
    counts = [len(turnings(shape.spaces)) for card in EXPLORE_CARDS for shape in card.shapes]
    assert counts == [2, 4, 2, 1, 4, 8, 2, 4, 4, 4, 8, 8, 4, 2, 1]


@given(GRIDS)
def test_bits_agree_with_spaces(grid):
    board = Board(grid)
    free, whole = board.spaces(board.free), board.extent.spaces()
    found = [list(board.spaces(cluster.spaces)) for cluster in board.clusters(board.free)]
    assert sorted(found) == sorted(regions(free))
    ruins = board.spaces(board.ruins)
    rows, columns = {space.row for space in ruins}, {space.column for space in ruins}
    assert board.rows_of(board.ruins) == board.bits(s for s in whole if s.row in rows)
    assert board.columns_of(board.ruins) == board.bits(s for s in whole if s.column in columns)
    assert board.spaces(board.diagonals[0]) == (Space(len(grid) - 1, 0),)


def sample(values):
    found = Sample()
    for value in values:
        found.add(value)
    return found


@pytest.mark.parametrize(
    ("probability", "freedom", "tabled"), [(0.975, 9, 2.262), (0.975, 30, 2.042), (0.999, 9, 4.297)]
)
def test_students_t_agrees_with_its_table(probability, freedom, tabled):
    assert student_t(probability, freedom) == pytest.approx(tabled, rel=0.002)


def test_a_samples_figures():
    ten = sample(range(10, 0, -1))
    assert (ten.mean, ten.deviation) == (5.5, pytest.approx(3.02765))
    assert ten.interval() == pytest.approx((3.334, 7.666), abs=0.001)
    assert [ten.percentile(share) for share in (0, 10, 50, 90, 100)] == [1, 1, 5, 9, 10]
    assert sample(range(9)).interval() is None
    assert sample([3]).deviation is None


def test_an_edict_is_judged_by_an_interval_widened_for_all_sixteen():
    gains = sample([-2, -1, 0, 1, 2, 3, 4, 5, 6, 7])
    intervals = [gains.interval(), gains.interval(16), (-3, -1), (0, 0), None]
    verdicts = [EdictResult("", Compared(), interval).verdict for interval in intervals]
    assert verdicts == ["favoured", None, "starved", None, None]
