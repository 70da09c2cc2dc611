"""Every figure that the box gives, written out a second time from the rulebook and the cards."""

from tablesetter.generators.cartographers.cards import SEEDED_STACKS
from tablesetter.rules.cartographers import world
from tablesetter.rules.cartographers.components import PUBLISHED_MAPS, SEASONS, SOLO_TITLES, STACKS
from tablesetter.rules.cartographers.edicts import SCORING_CARDS, scoring_card
from tablesetter.rules.cartographers.solo_cards import AMBUSH_CARDS, EXPLORE_CARDS
from tablesetter.rules.cartographers.spaces import SIDE


def picture(spaces):
    rows, columns = (range(max(axis) + 1) for axis in zip(*spaces, strict=True))
    return "/".join("".join("#" if (r, c) in spaces else "." for c in columns) for r in rows)


def test_the_scoring_cards():
    assert [(c.number, c.name, c.stack, c.stars) for c in SCORING_CARDS.values()] == [
        (26, "Sentinel Wood", "forest", 25),
        (27, "Greenbough", "forest", 22),
        (28, "Treetower", "forest", 17),
        (29, "Stoneside Forest", "forest", 18),
        (30, "Canal Lake", "farm and water", 24),
        (31, "Mages Valley", "farm and water", 22),
        (32, "The Golden Granary", "farm and water", 20),
        (33, "Shoreside Expanse", "farm and water", 27),
        (34, "Wildholds", "village", 16),
        (35, "Great City", "village", 16),
        (36, "Greengold Plains", "village", 21),
        (37, "Shieldgate", "village", 20),
        (38, "Borderlands", "space", 24),
        (39, "Lost Barony", "space", 24),
        (40, "The Broken Road", "space", 24),
        (41, "The Cauldrons", "space", 20),
    ]
    assert {scoring_card(name).name for name in ("40", "broken road")} == {"The Broken Road"}


def test_seeds_draw_each_card_from_its_own_stack():
    drawn = [{SCORING_CARDS[name].stack for name in names} for names in SEEDED_STACKS]
    assert drawn == [{stack} for stack in STACKS]


def test_the_explore_cards():
    def facts(card):
        shapes = (picture(one.spaces) + ("$" if one.coin else "") for one in card.shapes)
        return " ".join([str(card.number), card.name, str(card.time), *card.terrains, *shapes])

    assert list(map(facts, EXPLORE_CARDS)) == [
        "5 Temple Ruins 0",
        "6 Outpost Ruins 0",
        "7 Great River 1 water ###$ ..#/.##/##.",
        "8 Farmland 1 farm ##$ .#./###/.#.",
        "9 Hamlet 1 village #./##$ ###/##.",
        "10 Forgotten Forest 1 forest #./.#$ #./##/.#",
        "11 Hinterland Stream 2 farm water ###/#../#..",
        "12 Homestead 2 village farm #./##/#.",
        "13 Orchard 2 forest farm ###/..#",
        "14 Treetop Village 2 forest village ..##/###.",
        "15 Marshlands 2 forest water #../###/#..",
        "16 Fishing Village 2 village water ####",
        "17 Rift Lands 0 forest village farm water monster #",
    ]


def test_the_ambushes():
    assert [
        (c.number, c.name, picture(c.ambush.monsters), c.ambush.clockwise, c.ambush.corner)
        for c in AMBUSH_CARDS
    ] == [
        (1, "Goblin Attack", "#../.#./..#", False, "bottom-right"),
        (2, "Bugbear Assault", "#.#/#.#", True, "top-right"),
        (3, "Kobold Onslaught", "#./##/#.", True, "bottom-left"),
        (4, "Gnoll Raid", "##/#./##", False, "top-left"),
        (None, "Flayer Incursion", "#./##", False, "top-right"),
        (None, "Insectoid Invasion", ".#/##/#.", True, "top-left"),
        (None, "Ratman Strike", "###", True, "bottom-right"),
        (None, "Ogre Charge", "##/##", False, "bottom-left"),
    ]


def test_the_seasons_and_the_solo_titles():
    assert SEASONS == (
        ("spring", "AB", 8),
        ("summer", "BC", 8),
        ("fall", "CD", 7),
        ("winter", "DA", 6),
    )
    assert {title.split()[0]: least for least, title in SOLO_TITLES} == {
        "Legendary": 30, "Master": 20, "Journeyman": 10, "Apprentice": 0,
        "Amateur": -5, "Inept": -10, "Dimwitted": -20, "Oblivious": -30,
    }  # fmt: skip


def test_the_sheets():
    counts = (SIDE, world.MOUNTAINS, world.RUINS, world.WASTELAND, world.COINS)
    assert counts == (11, 5, 6, 7, 14)
    assert PUBLISHED_MAPS == {
        "a": {"M": "B4 C9 F6 I3 J8", "R": "B6 C2 C10 I2 I10 J6"},
        "b": {"M": "B9 C4 H6 I10 J3", "R": "B7 C3 E7 G2 H9 J4", "W": "D6 E5 E6 F5 F6 F7 G6"},
    }
