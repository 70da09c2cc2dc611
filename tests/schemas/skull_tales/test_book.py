"""The shipped adventures, against figures from the rulebook."""

from functools import cache

import pytest
from jsonschema import Draft202012Validator

from tablesetter import api
from tablesetter.rules.skull_tales.book import ADVENTURE_IDS

export = cache(api.skull_tales.export)
SLIPS = {
    "devils-cauldron-3": ['enemy "Boothiters" isn\'t in the summary'],
    "devils-cauldron-5": ["nothing leads to moment 1278"],
    "tlanchanas-anger-1": ['enemy "Officer" isn\'t in the summary'],
    "tlanchanas-anger-3": ["tile c1 is laid here"],
    "tlanchanas-anger-5": ["tile i7 is laid here"],
    "vanes-curse-2": ["tile i13 is laid here"],
    "story-weaver-1": [
        "difficulty 4 can be reached",
        "tile g7 never enters play",
        'enemy "Anansi Avatar" isn\'t in the summary',
    ],
    "story-weaver-2": [
        *(f"roll {roll} has no row in the Enemy Chart" for roll in (2, 1)),
        *(f"roll {roll} has no row in the second die" for roll in (3, 2, 1)),
    ],
    "story-weaver-3": ["goals 2, 3, 4 and 5 aren't in the Goal Chart"] * 2,
    "annex-3": ["nothing gives goal 4"],
}


@pytest.mark.parametrize("id", ADVENTURE_IDS)
def test_the_linter_warns_of_the_slips_of_our_source_and_of_nothing_else(id):
    found = [one for one in api.check(export(id)) if one["severity"] != "note"]
    expected = SLIPS.get(id, [])
    assert len(found) == len(expected)
    for start in expected:
        assert any(one["message"].startswith(start) for one in found)
    assert all(one["severity"] == "warning" and "our source" in one["hint"] for one in found)
    assert set(export(id).get("known_slips", ())) == {one["message"] for one in found}


def test_a_new_fault_in_an_exported_adventure_is_an_error_beside_its_slips():
    document = api.skull_tales.export("story-weaver-2")
    del document["enemy_charts"][0]["rows"][0]
    (fault,) = (one for one in api.check(document) if one["severity"] == "error")
    assert fault["message"] == "roll 6 has no row in the Enemy Chart"
    assert "our source" not in fault["hint"]


def test_every_moment_of_the_book_is_there_once():
    codes = [moment["code"] for id in ADVENTURE_IDS for moment in export(id)["moments"]]
    assert len(codes) == len(set(codes)) == 282


def test_no_story_is_shipped():
    for id in ADVENTURE_IDS:
        document = export(id)
        entries = [document, *document["moments"], *document.get("rules", ())]
        assert not [entry for entry in entries if {"premise", "story", "text"} & entry.keys()]


def test_other_validators_accept_them():
    validator = Draft202012Validator(api.schema("skull-tales-adventure"))
    assert [id for id in ADVENTURE_IDS if not validator.is_valid(export(id))] == []


def test_the_list_has_the_flags_of_the_book():
    flags = [row["flag"] for row in api.skull_tales.adventures()]
    assert flags == [export(id)["flag"] for id in ADVENTURE_IDS]
