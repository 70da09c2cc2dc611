import pytest

from tablesetter import api
from tablesetter.rules.skull_tales.duel import Duel, destiny_points


@pytest.mark.parametrize(
    ("cost", "points"), [(95, 0), (90, 0), (89, 0), (88, 1), (87, 1), (86, 2), (84, 3), (60, 3)]
)
def test_destiny_points(cost, points):
    assert destiny_points(cost) == points


def test_the_cheapest_party_goes_first_and_the_lot_settles_ties():
    assert Duel(1, 3, (84, 90, 77)).order() == [3, 1, 2]
    assert Duel(1, 3, (80, 80, 90), tie_break=(3, 2, 1)).order() == [2, 1, 3]


def test_scenario_three_adds_two_destiny_points():
    assert Duel(3, 2, (84, 90)).destiny() == [5, 2]


def test_enemies_follow_the_number_of_players():
    duels = [Duel(2, players) for players in (2, 3, 4)]
    assert ["Darkclaw" in duel.extra_enemies for duel in duels] == [False, True, True]
    assert [duel.stronger_enemies for duel in duels] == [False, False, True]


@pytest.mark.parametrize(
    ("extra", "code"),
    [
        ({"party_costs": [80, 81, 82]}, "party-count"),
        ({"tie_break": [1, 1]}, "party-count"),
        ({"hands": [[{"name": n} for n in "abc"], [{"name": n} for n in "de"]]}, "draft-hands"),
        ({"hands": [[{"name": n} for n in "abc"], [{"name": n} for n in "dea"]]}, "duplicate-name"),
    ],
)
def test_an_edited_duel_is_checked(extra, code):
    document = {"kind": "skull-tales-pvp", "scenario": 1, "players": 2} | extra
    assert [found["code"] for found in api.check(document)] == [code]


def ranking(enemy, *rows):
    keys = ("name", "nature", "behavior", "threat")
    own = {"enemies": [dict(zip(keys, row, strict=True)) for row in rows]} if rows else None
    found = api.skull_tales.exchange(enemy, enemies=own)
    return [(row["name"], row["game"]) for row in found["replacements"]]


def test_behavior_counts_before_threat():
    assert ranking("officers") == [
        ("Bounty Hunter", "balanced"),
        ("Redcoat", "easier"),
        ("Buccaneer", "balanced"),
        ("Cannibal", "balanced"),
        ("Amazon", "harder"),
    ]


def test_nature_counts_before_behavior():
    ranked = ranking("Amazon", ("Twin", "creature", "savage", 3))
    assert (ranked[0], ranked[-1]) == (("Cannibal", "easier"), ("Twin", "balanced"))


def test_a_row_that_our_source_lacks_is_asked_for_and_can_be_supplied():
    with pytest.raises(api.Refusal, match="our source lacks the row for Mummy"):
        ranking("mummies")
    rows = ("Mummy", "Supernatural", "guardian", 3), ("Wisp", "supernatural", "harasser", 1)
    assert ranking("mummies", *rows)[0] == ("Wisp", "easier")


def test_a_row_that_contradicts_the_book_is_noted():
    row = {"name": "Redcoat", "nature": "human", "behavior": "soldier", "threat": 1}
    document = {"kind": "skull-tales-enemies", "enemies": [row]}
    assert api.check(document) == []
    row["threat"] = 3
    assert [found["code"] for found in api.check(document)] == ["row-replaced"]
