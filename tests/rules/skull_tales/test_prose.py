"""What the linter makes of an author's own sentences."""

import pytest
import yaml

from tablesetter import api
from tablesetter.schemas.skull_tales.prose import Codes

STARTER = api.starter("skull-tales-adventure")


@pytest.mark.parametrize(
    ("text", "known", "found"),
    [
        ("Fight (read 104) or talk (read 105).", [104, 105], (104, 105)),
        ("Read 104 or 105, and 10 Coins are yours.", [10, 104, 105], (104, 105)),
        ("Turn to 7.", [7], (7,)),
        ("Read **123456** now.", [123456], (123456,)),
        ("See §12, then go to #14.", [12, 14], (12, 14)),
        ("Read 140.", [104], (140,)),
        ("Read 4000 and weep.", [], (4000,)),
        ("Read 2 cards, then turn to 90 degrees.", [2, 90], ()),
        ("The flag will go to 12.", [4100], ()),
        ("You see 2 ships.", [2], ()),
    ],
)
def test_a_code_of_any_length_is_told_from_other_numbers(text, known, found):
    assert Codes(known).within(text) == found


@pytest.mark.parametrize("digits", ["7", "64", "364", "3640001"])
def test_a_chain_of_moments_holds_with_codes_of_any_length(digits):
    text = STARTER.replace("3640", digits).replace("2-1 | nothing", f"2-1 | read {digits}")
    assert api.check(yaml.safe_load(text)) == []


def hints(**moment):
    document = yaml.safe_load(STARTER)
    document["moments"][2] |= moment
    return [
        found["hint"].split('"')[1] if found["code"] == "effect-not-declared" else found["message"]
        for found in api.check(document)
    ]


@pytest.mark.parametrize(
    ("text", "declared"),
    [
        ("Raise the difficulty by two.", "harder: 2"),
        ("Difficulty +1", "harder: 1"),
        ("Whoever digs **gains Goal 1**.", "gives: 1"),
        ("Place tile c3 apart.", "places: c3"),
        ("Shuffle tokens g5 and g6 into the pile.", "adds: g5 g6"),
        ("Place a Ghost and two Bounty Hunters here.", "enemies: 1 Ghost and 2 Bounty Hunters"),
        ("The adventure ends.", "ends: true"),
    ],
)
def test_an_effect_in_prose_is_noted_until_it_is_declared(text, declared):
    assert hints(text=text) == [declared]
    mended = yaml.safe_load(declared) | ({"gives": [1, 2]} if "gives" in declared else {})
    assert declared not in hints(text=text, **mended)


@pytest.mark.parametrize(
    "text",
    [
        "Do not increase the difficulty.",
        "Increase the difficulty of the roll by 1.",
        "When the adventure ends, gain 5 Fame.",
        "Place 2 tokens on your card.",
        "Gain Goal 2.",
    ],
)
def test_other_sentences_are_left_alone(text):
    assert hints(text=text) == []


def test_prose_is_held_against_the_box():
    assert hints(text="Place 12 Ghosts on tile i99.") == [
        "enemies: 12 Ghosts",
        "the text places 12 Ghosts, and the box holds 4",
        'the text names "tile i99", which is not in the box',
    ]
